"""The puzzles, for programs. docs/puzzles-api.md says what is public."""

from datetime import date

from lasca.coach.puzzles import collection
from lasca.coach.puzzles.puzzle import Puzzle
from lasca.coach.puzzles.themes import THEMES
from lasca.message import Message, OneOf
from lasca.rules.errors import LascaError, quoted

__all__ = ["THEMES", "Puzzle", "by_id", "find", "of_the_day"]


def find(theme: str | None = None) -> list[Puzzle]:
    """Every puzzle, or those with one theme, easiest first."""
    if theme is not None and theme not in THEMES:
        places = {"themes": OneOf(map(repr, THEMES)), "text": quoted(str(theme))}
        raise LascaError(Message("A theme is {themes}, not {text}.", **places))
    return collection.with_theme(theme or "")


def by_id(puzzle_id: str) -> Puzzle:
    if puzzle := collection.puzzles().get(puzzle_id):
        return puzzle
    raise LascaError(Message("No puzzle has the id {text}.", text=quoted(str(puzzle_id))))


def of_the_day(day: date) -> Puzzle:
    return collection.of_the_day(day.toordinal() - date(1970, 1, 1).toordinal())
