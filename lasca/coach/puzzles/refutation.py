"""What becomes of a move that a puzzle does not accept."""

from typing import NamedTuple

from lasca.coach.puzzles.answers import Line, along
from lasca.coach.puzzles.puzzle import Puzzle
from lasca.coach.review.material import lead, must_capture
from lasca.rules.move import Move


class Refutation(NamedTuple):
    """The reply to a wrong move, and the result of the stored line that follows it."""

    reply: Move
    is_near: bool  # The move is good, though not the best.
    loses_game: bool
    men_lost: int  # By how much the solver's lead in free men falls, or else 0.


def refutation(puzzle: Puzzle, tried: Line) -> Refutation:
    """Refute the last of these moves."""
    line, solver = puzzle.answers.rebuttal(tried), puzzle.position.turn
    positions = along(puzzle.position, line)
    before, end = positions[len(tried) - 1], positions[-1]
    return Refutation(
        line[len(tried)],
        is_near=line in puzzle.answers.near,
        loses_game=end.turn is solver and not end.legal_moves(),
        men_lost=0 if must_capture(end) else max(0, lead(before, solver) - lead(end, solver)),
    )
