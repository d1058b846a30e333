"""A review's digest: the few facts that the Progress and My mistakes screens need."""

from enum import StrEnum
from typing import NamedTuple

from lasca.coach.puzzles.puzzle import id_of
from lasca.coach.review.gain import Aim
from lasca.coach.review.reason import Cause, Reason
from lasca.coach.review.verdict import Review, Verdict, accuracy, mover, moves_of
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position

OPENING_PLIES = 12
ENDING_COLUMNS = 8  # The ending has begun when the board holds no more columns than this.


class Fault(StrEnum):
    """The kind of a mistake, by the reason that the review proved."""

    DEFEAT = "defeat"  # It lets the other side force a win.
    MEN = "men"
    OFFICERS = "officers"
    COLUMNS = "columns"
    SPACE = "space"  # It runs out of safe moves.
    MISSED = "chances"  # A better move would have forced a win or a gain.
    OTHER = "other"


class Stage(StrEnum):
    OPENING = "opening"
    MIDDLE = "middle"
    ENDING = "ending"


_ALLOWED = {
    Aim.WIN: Fault.DEFEAT,
    Aim.MEN: Fault.MEN,
    Aim.OFFICER: Fault.OFFICERS,
    Aim.CAPTIVE: Fault.OFFICERS,
    Aim.COLUMN: Fault.COLUMNS,
    Aim.BREAK: Fault.COLUMNS,
    Aim.SQUEEZE: Fault.SPACE,
}


class Mistake(NamedTuple):
    """A move that was graded a mistake or a blunder."""

    ply: int  # Its number in the main line, from 1, as in `/review/ID/PLY`.
    side: Color
    loss: int  # The winning chances that it gave away, in per cent.
    fault: Fault
    stage: Stage
    position: str  # The id of the position before it.
    played: Move
    answers: tuple[Move, ...]  # Every move about as good as the best, best first.

    @property
    def habit(self) -> str:
        """A key for this move in this position, by which a repeated mistake is recognised."""
        return f"{self.position}-{self.played}"


def accuracy_of(review: Review, side: Color) -> int | None:
    figure = accuracy(moves_of(review, side))
    return None if figure is None else round(figure)


def choices_of(review: Review, side: Color) -> int:
    return sum(verdict.rival is not None for verdict in moves_of(review, side))


def mistakes_in(review: Review) -> list[Mistake]:
    """List both sides' mistakes and blunders, in the order of play."""
    return [
        Mistake(
            node.depth,
            mover(node),
            round(100 * verdict.loss),
            _fault(verdict.reason),
            _stage(node.parent),
            id_of(node.parent.position),
            verdict.played.moves[0],
            _answers(node.parent.position, verdict),
        )
        for node, verdict in sorted(review.items(), key=lambda item: item[0].depth)
        if node.parent and verdict.is_grave
    ]


def _fault(reason: Reason | None) -> Fault:
    match reason:
        case Reason(Cause.ALLOWS | Cause.COSTS, gain=gain) if gain:
            return _ALLOWED[gain.aim]
        case Reason(Cause.MISSES):
            return Fault.MISSED
        case Reason(Cause.CRAMPS):
            return Fault.SPACE
    return Fault.OTHER


def _stage(before: Node) -> Stage:
    if len(before.position.columns) <= ENDING_COLUMNS:
        return Stage.ENDING
    return Stage.OPENING if before.ply < OPENING_PLIES else Stage.MIDDLE


def _answers(position: Position, verdict: Verdict) -> tuple[Move, ...]:
    """Give the moves that correct a mistake.

    An older stored review has no answers. With only two legal moves, the best is the one answer.
    """
    if not verdict.answers and len(position.legal_moves()) == 2:
        return verdict.best.moves[:1]
    return verdict.answers
