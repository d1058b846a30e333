"""The puzzles that ship, and the puzzle of the day."""

from functools import cache
from pathlib import Path
from zlib import crc32

from lasca.coach.puzzles.puzzle import Puzzle

DATA = Path(__file__).with_name("puzzles.tsv")
DAILY_RATINGS = range(900, 1900)


@cache
def puzzles() -> dict[str, Puzzle]:
    """By id, easiest first."""
    rows = DATA.read_text(encoding="utf-8").splitlines()
    return {puzzle.id: puzzle for puzzle in map(Puzzle.from_row, rows)}


def of_the_day(day: int) -> Puzzle:
    """The same for everyone, and none comes again until all of middling difficulty have."""
    fit = [name for name, puzzle in puzzles().items() if puzzle.rating in DAILY_RATINGS]
    fit.sort(key=lambda name: crc32(name.encode()))
    return puzzles()[fit[day % len(fit)]]
