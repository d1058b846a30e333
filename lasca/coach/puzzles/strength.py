"""How a solver does with each theme."""

from typing import NamedTuple

from lasca.coach.puzzles.collection import puzzles
from lasca.coach.puzzles.progress import Progress, Result
from lasca.coach.puzzles.themes import THEMES

FEWEST_TO_RATE = 3


class Strength(NamedTuple):
    tried: int
    solved: int  # Solved without help at the first try.
    rating: int | None  # None while too few have been tried.


def strengths(progress: Progress) -> dict[str, Strength]:
    """Rate each theme: the mean difficulty, plus 400 if all were solved and minus 400 if none."""
    at_first_go = set(progress.solved) - {
        name for name, attempt in progress.attempts.items() if attempt.result is not Result.SOLVED
    }
    met = [puzzles()[name] for name in progress.met if name in puzzles()]

    def strength(theme: str) -> Strength:
        tried = [puzzle for puzzle in met if theme in puzzle.themes]
        solved = sum(puzzle.id in at_first_go for puzzle in tried)
        if len(tried) < FEWEST_TO_RATE:
            return Strength(len(tried), solved, None)
        total = sum(puzzle.rating - 400 for puzzle in tried) + 800 * solved
        return Strength(len(tried), solved, round(total // len(tried), -1))

    return {theme: strength(theme) for theme in THEMES}
