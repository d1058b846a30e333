"""What becomes of a move that a puzzle does not accept."""

from typing import NamedTuple

from lasca.coach.puzzles.answers import Line, along
from lasca.coach.puzzles.puzzle import Puzzle
from lasca.coach.review.material import lead, must_capture
from lasca.rules.move import Move
from lasca.rules.position import Position


class Refutation(NamedTuple):
    """All but `is_near` tell of the one line that is played out."""

    reply: Move
    end: Position
    is_near: bool  # The move is good, though not the best.
    loses_game: bool
    loses_men: bool


def refutation(puzzle: Puzzle, tried: Line) -> Refutation:
    """Of the last of these moves."""
    line, solver = puzzle.answers.rebuttal(tried), puzzle.position.turn
    positions = along(puzzle.position, line)
    before, end = positions[len(tried) - 1], positions[-1]
    return Refutation(
        line[len(tried)],
        end,
        is_near=line in puzzle.answers.near,
        loses_game=end.turn is solver and not end.legal_moves(),
        loses_men=not must_capture(end) and lead(end, solver) < lead(before, solver),
    )
