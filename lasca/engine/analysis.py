"""What a search is asked for, and what it finds."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from lasca.engine.chances import winning_chances
from lasca.rules.move import Move

MAX_DEPTH = 99
UNLIMITED = 1 << 62


@dataclass(frozen=True, slots=True)
class Limit:
    """When a search ends: at the first of these, or when all of its lines are proved."""

    nodes: int = UNLIMITED
    seconds: float = math.inf
    depth: int = MAX_DEPTH
    stopped: Callable[[], bool] = lambda: False  # Asked at every pause.


@dataclass(frozen=True, slots=True)
class Line:
    """A move and the play expected after it, judged for the side that makes the move."""

    moves: tuple[Move, ...]
    score: int
    # The winner's moves to the end, negative if this side loses. It is None unless proved exactly.
    wins_in: int | None = None

    @property
    def chances(self) -> float:
        """The share of the points to expect, from 0 to 1, a draw counting half."""
        return winning_chances(self.score)


@dataclass(frozen=True, slots=True)
class Analysis:
    """The best lines that a search has found, and the effort that it took."""

    lines: tuple[Line, ...]  # Best first. Empty if there is no legal move.
    depth: int
    nodes: int
    seconds: float

    @property
    def move(self) -> Move | None:
        return self.lines[0].moves[0] if self.lines else None
