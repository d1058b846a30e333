"""The engine's public face."""

import math

from lasca.engine.analysis import MAX_DEPTH, UNLIMITED, Analysis, Limit, Line
from lasca.engine.analyst import Analyst
from lasca.engine.opponent import finish
from lasca.rules.errors import LascaError
from lasca.rules.game import Game
from lasca.rules.node import Node
from lasca.rules.position import Position

__all__ = ["Analysis", "Engine", "Line"]


class Engine:
    """Analyses at full strength, and remembers what it found from one call to the next."""

    def __init__(self) -> None:
        self._analyst = Analyst()

    def analyse(
        self,
        subject: Game | Position,
        *,
        nodes: int | None = None,
        seconds: float | None = None,
        depth: int | None = None,
        lines: int = 1,
    ) -> Analysis:
        """The best lines, found within the first limit reached, or in a second if none is given.

        A game is analysed at its end, and its history counts for the draw rules.
        """
        if not isinstance(subject, Game | Position):
            raise TypeError(
                f"The engine analyses a Game or a Position, not {type(subject).__name__}."
            )
        for name, count in {"nodes": nodes, "depth": depth, "lines": lines}.items():
            if count is not None and not (isinstance(count, int) and count > 0):
                raise LascaError(f"{name} must be a whole number above 0, not {count!r}.")
        if seconds is None:
            seconds = math.inf if nodes or depth else 1
        elif not seconds > 0:
            raise LascaError(f"seconds must be above 0, not {seconds!r}.")
        node = subject.end if isinstance(subject, Game) else Node(subject)
        limit = Limit(nodes or UNLIMITED, seconds, depth or MAX_DEPTH)
        return finish(self._analyst.analyse(node, limit, lines))
