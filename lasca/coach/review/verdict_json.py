"""A verdict as JSON, for the worker's messages and for the store."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from lasca.coach.review.gain import read_moves, write_moves
from lasca.coach.review.reason import Reason
from lasca.coach.review.verdict import LOSSES, Credit, Grade, Verdict, grade
from lasca.engine.analysis import Line
from lasca.engine.chances import DECIDED, SCALE
from lasca.rules.move import Move
from lasca.rules.position import Position


def write_verdict(verdict: Verdict) -> list[Any]:
    """Write a pair: the grade with its lines, and the reason with the answers, if it has one."""
    plies = None if verdict.lacks_reason else 1  # Finding a reason needs the whole lines.
    lines = [[write_moves(x.moves[:plies]), x.score] for x in (verdict.played, verdict.rival) if x]
    note = verdict.reason and [verdict.reason.to_json(), write_moves(verdict.answers)]
    return [[verdict.grade, verdict.credit, *lines], note]


def read_verdict(pair: Iterable[Any], before: Position, scale: float = SCALE) -> Verdict:
    """Read a verdict, and raise an error if its moves do not fit this position.

    `scale` is the `SCALE` of the engine that wrote the scores.
    """
    (name, credit, *lines), note = pair
    played, *rivals = (Line(read_moves(moves), _rescaled(score, scale)) for moves, score in lines)
    reason, answers = (Reason.from_json(note[0]), read_moves(note[1])) if note else (None, ())
    verdict = Verdict(
        played, next(iter(rivals), None), Grade(name), credit and Credit(credit), reason, answers
    )
    # Earlier releases stored a costly move as a book move if its opening has a name.
    if verdict.grade is Grade.BOOK and (by_cost := grade(played, *rivals)) in LOSSES:
        verdict = replace(verdict, grade=by_cost)
    if (verdict.rival is None) != (verdict.grade is Grade.FORCED):
        raise ValueError("Only a forced move has no rival.")
    shown = [reason.line, reason.other_line] if reason else []
    for moves in [played.moves, *(x.moves for x in rivals), *shown, *((m,) for m in answers)]:
        _check_legal(before, moves)
    return verdict


def _rescaled(score: int, scale: float) -> int:
    return int(score) if abs(score) > DECIDED else round(score * SCALE / scale)


def _check_legal(position: Position, moves: tuple[Move, ...]) -> None:
    if not moves:
        raise ValueError("A line has no moves.")
    for move in moves:
        position = position.play(move)
