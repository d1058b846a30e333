"""What a review holds for each move, and the figures that sum it up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from lasca.coach.review.reason import Reason
from lasca.engine.analysis import Line
from lasca.engine.chances import DECIDED
from lasca.rules.board import Color
from lasca.rules.move import Move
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
ABOUT_AS_GOOD = 0.04  # The most that an acceptable answer gives away.
# Each time that a move gives away this much more, its accuracy is halved.
_HALVING_LOSS = 0.15
_LEAST_WEIGHT = 0.001  # Without it, a game that is decided from its start would have no accuracy.
_TURNING_POINTS = 3
# The marks !, ?, ?? and ?!, by their numbers in PDN.
_MARKS = {
    Credit.ONLY_MOVE: 1,
    Credit.SACRIFICE: 1,
    Grade.MISTAKE: 2,
    Grade.BLUNDER: 4,
    Grade.INACCURACY: 6,
}


@dataclass(frozen=True, slots=True)
class Verdict:
    """The judgement of a move. Both lines start before it, and are scored for the mover."""

    played: Line
    rival: Line | None  # The best of the other moves, if there was a choice.
    grade: Grade
    credit: Credit | None = None
    reason: Reason | None = None  # For a move with a mark.
    answers: tuple[Move, ...] = ()  # The best move and, after a grave error, any about as good.

    @property
    def best(self) -> Line:
        return self.rival if self.rival and self.rival.score > self.played.score else self.played

    @property
    def loss(self) -> float:
        """The winning chances given away."""
        return self.best.chances - self.played.chances

    @property
    def is_bad(self) -> bool:
        return self.grade in LOSSES

    @property
    def is_grave(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)

    @property
    def mark(self) -> int | None:
        return _MARKS.get(self.credit or self.grade)

    @property
    def lacks_reason(self) -> bool:
        """Whether it has a mark but no reason, as a verdict stored by an earlier release may."""
        return bool(self.mark) and not self.reason


# A review holds each move's verdict, under the node that the move leads to.
Review = Mapping[Node, Verdict]


def grade(played: Line, rival: Line) -> Grade:
    if played.score >= rival.score:
        return Grade.BEST
    if played.score < -DECIDED and rival.chances >= HOPELESS:
        return Grade.BLUNDER
    loss = rival.chances - played.chances
    return next((bad for bad, least in LOSSES.items() if loss >= least), Grade.GOOD)


def mover(node: Node) -> Color:
    """The side whose move leads to the node."""
    return node.position.turn.opponent


def moves_of(review: Review, color: Color) -> list[Verdict]:
    return [verdict for node, verdict in review.items() if mover(node) is color]


def accuracy(verdicts: Iterable[Verdict]) -> float | None:
    """Work out the accuracy, from 0 to 100, of the moves that were a choice, if any was.

    A move weighs as much as was at stake, since in a decided game almost any move is as good as
    the best, and a plain mean would flatter.
    """
    total = weights = 0.0
    for verdict in verdicts:
        if verdict.rival:
            chances = verdict.best.chances
            weight = max(chances * (1 - chances) + verdict.loss, _LEAST_WEIGHT)
            total += weight * 0.5 ** (verdict.loss / _HALVING_LOSS)
            weights += weight
    return 100 * (total / weights) if weights else None


def turning_points(review: Review, including: Node | None = None) -> list[Node]:
    """The costliest mistakes and blunders, in the order of play."""
    grave = [node for node in review if review[node].is_grave or node is including]
    grave.sort(key=lambda node: (node is not including, -review[node].loss))
    return sorted(grave[:_TURNING_POINTS], key=lambda node: node.ply)


def white_chances(node: Node, verdict: Verdict) -> float:
    """Give White's chances after the move that leads to the node."""
    chances = verdict.played.chances
    return chances if mover(node) is Color.WHITE else 1 - chances
