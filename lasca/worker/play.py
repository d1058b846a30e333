"""The jobs of a game against the computer."""

from collections.abc import Generator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from lasca.engine.analysis import Limit
from lasca.engine.clock import seconds_for_move
from lasca.engine.levels import ALL_LEVELS
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.worker.job import Job

if TYPE_CHECKING:
    from lasca.engine.opponent import Computer


@dataclass(frozen=True)
class ChooseMove(Job[bool, str]):
    """Chooses a level's move. It reports once, as it starts to think."""

    level: int
    seed: int
    seconds_left: float | None = None
    increment: float = 0
    thinking: float = 0  # Seconds a move, in a game with no clock.

    def run(self, node: Node) -> Generator[bool | None, None, str]:
        yield True
        limit = Limit(seconds=self.thinking) if self.thinking else None
        if self.seconds_left is not None:
            limit = Limit(seconds=seconds_for_move(self.seconds_left, self.increment))
        return str(
            (yield from _computer().choose(node, ALL_LEVELS[self.level - 1], self.seed, limit))
        )


@dataclass(frozen=True)
class Hint(Job[None, list[Any]]):
    """Finds a good move, and answers with an `Advice`."""

    def run(self, node: Node) -> Generator[None, None, list[Any]]:
        from lasca.coach.review import tactics

        move = yield from _computer().hint(node)
        return (yield from tactics.advice(node, move)).to_json()


@dataclass(frozen=True)
class FindBlunder(Job[None, list[Any] | None]):
    """Finds the `Gain` that a move needlessly allows, if there is one."""

    move: str

    def run(self, node: Node) -> Generator[None, None, list[Any] | None]:
        from lasca.coach.review import tactics

        gain = yield from tactics.blunder(node, Move.parse(self.move))
        return gain.to_json() if gain else None


@dataclass(frozen=True)
class WeighDraw(Job[None, bool]):
    """Decides whether the computer accepts a draw."""

    color: str
    level: int

    def run(self, node: Node) -> Generator[None, None, bool]:
        return (
            yield from _computer().accepts_draw(node, Color(self.color), ALL_LEVELS[self.level - 1])
        )


@cache
def _computer() -> "Computer":
    """The one computer for all jobs, so that the champion remembers its last search."""
    from lasca.engine.opponent import Computer

    return Computer()
