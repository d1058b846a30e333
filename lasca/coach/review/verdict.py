"""What a review holds for each move, and the figures that sum it up."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from lasca.engine.analysis import Line
from lasca.engine.chances import DECIDED
from lasca.rules.board import Color
from lasca.rules.node import Node


class Grade(StrEnum):
    FORCED = "forced"
    BOOK = "book"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Credit(StrEnum):
    ONLY_MOVE = "only move"
    SACRIFICE = "sacrifice"


# The least winning chances that a move of each bad grade gives away, worst first.
LOSSES = {Grade.BLUNDER: 0.25, Grade.MISTAKE: 0.14, Grade.INACCURACY: 0.07}
HOPELESS = 0.05
# Each time that a move gives away this much more, its accuracy is halved.
_HALVING_LOSS = 0.12
_TURNING_POINTS = 3
# As PDN numbers them.
_MARKS = {
    Credit.ONLY_MOVE: 1,
    Credit.SACRIFICE: 1,
    Grade.MISTAKE: 2,
    Grade.BLUNDER: 4,
    Grade.INACCURACY: 6,
}


@dataclass(frozen=True, slots=True)
class Verdict:
    """Both lines start from the position before the move, and are judged for the mover."""

    played: Line
    rival: Line | None  # The best of the other moves, if there was a choice.
    grade: Grade
    credit: Credit | None = None

    @property
    def best(self) -> Line:
        return self.rival if self.rival and self.rival.score > self.played.score else self.played

    @property
    def loss(self) -> float:
        """The winning chances given away. A book move is charged with none."""
        return 0 if self.grade is Grade.BOOK else self.best.chances - self.played.chances

    @property
    def is_bad(self) -> bool:
        return self.grade in LOSSES

    @property
    def mark(self) -> int | None:
        return _MARKS.get(self.credit or self.grade)


# By the node that each move leads to.
Review = Mapping[Node, Verdict]


def grade(played: Line, rival: Line) -> Grade:
    if played.score >= rival.score:
        return Grade.BEST
    if played.score < -DECIDED and rival.chances >= HOPELESS:
        return Grade.BLUNDER
    loss = rival.chances - played.chances
    return next((bad for bad, least in LOSSES.items() if loss >= least), Grade.GOOD)


def moves_of(review: Review, color: Color) -> list[Verdict]:
    return [verdict for node, verdict in review.items() if node.position.turn is not color]


def accuracy(verdicts: Iterable[Verdict]) -> float | None:
    """From 0 to 100, over the moves that were a choice. None if none was."""
    losses = [verdict.loss for verdict in verdicts if verdict.grade is not Grade.FORCED]
    each = [100 * 0.5 ** (loss / _HALVING_LOSS) for loss in losses]
    return math.fsum(each) / len(each) if each else None


def turning_points(review: Review) -> list[Node]:
    """The costliest mistakes and blunders, in the order of play."""
    grave = [node for node in review if review[node].grade in (Grade.MISTAKE, Grade.BLUNDER)]
    costliest = sorted(grave, key=lambda node: -review[node].loss)[:_TURNING_POINTS]
    return sorted(costliest, key=lambda node: node.ply)


def white_chances(node: Node, verdict: Verdict) -> float:
    """After the move that leads to the node."""
    chances = verdict.played.chances
    return chances if node.position.turn is Color.BLACK else 1 - chances
