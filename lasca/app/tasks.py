"""What the page may ask of the engine.

Each task is a generator. It yields None to give way or a value to report progress, and returns
its answer. Arguments, progress and answers all travel as JSON.
"""

from collections.abc import Generator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from lasca.engine.analysis import Limit
from lasca.engine.clock import seconds_for_move
from lasca.engine.levels import LEVELS
from lasca.engine.opponent import Opponent
from lasca.rules.board import Color
from lasca.rules.node import Node

if TYPE_CHECKING:
    from lasca.app.study.jobs import StudyJobs


class Tasks:
    def __init__(self) -> None:
        self._opponent = Opponent()

    def move(
        self, node: Node, level: int, seed: int, clock: tuple[float, float] | None
    ) -> Generator[str | None, None, str]:
        yield "thinking"  # The computer's clock runs from here, not while its worker starts.
        limit = Limit(seconds=seconds_for_move(*clock)) if clock else None
        return str((yield from self._opponent.choose(node, LEVELS[level - 1], seed, limit)))

    def hint(self, node: Node) -> Generator[None, None, str]:
        return str((yield from self._opponent.hint(node)))

    def accepts_draw(self, node: Node, color: str, level: int) -> Generator[None, None, bool]:
        return (yield from self._opponent.accepts_draw(node, Color(color), LEVELS[level - 1]))

    def analyse(self, node: Node) -> Generator[Any, None, Any]:
        return self._study.analyse(node)

    def review(self, node: Node) -> Generator[Any, None, Any]:
        return self._study.review(node)

    def attempt(self, node: Node, move: str, best: str) -> Generator[None, None, Any]:
        return self._study.attempt(node, move, best)

    @cached_property
    def _study(self) -> "StudyJobs":
        from lasca.app.study.jobs import StudyJobs

        return StudyJobs()
