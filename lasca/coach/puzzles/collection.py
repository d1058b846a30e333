"""The puzzles that ship, and which of them comes next."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from zlib import crc32

from lasca.coach.puzzles.progress import Progress
from lasca.coach.puzzles.puzzle import Puzzle

DATA = Path(__file__).with_name("puzzles.tsv")
DAILY_RATINGS = range(900, 1700)
# These rating points are added to a puzzle's distance: up to VARIETY at random, because the nearest
# puzzles tend to be alike, and SKIPPED so that a skipped puzzle does not come back soon.
VARIETY, SKIPPED = 120, 400


@cache
def puzzles() -> dict[str, Puzzle]:
    """Read all the puzzles, by id and easiest first."""
    rows = DATA.read_text(encoding="utf-8").splitlines()
    return {puzzle.id: puzzle for puzzle in map(Puzzle.from_row, rows)}


def of_the_day(day: int) -> Puzzle:
    """Choose a day's puzzle, by cycling through all those of middling difficulty."""
    fit = _daily_puzzles()
    return fit[day % len(fit)]


def with_theme(theme: str) -> list[Puzzle]:
    """List the puzzles with a theme, or all of them if the theme is empty."""
    return [puzzle for puzzle in puzzles().values() if not theme or theme in puzzle.themes]


def nearest_new(among: Iterable[Puzzle], progress: Progress, rating: int) -> Puzzle | None:
    """Choose an untried puzzle near a rating. It stays the same until a result or a skip."""
    met, skipped = progress.met, set(progress.skipped)

    def distance(puzzle: Puzzle) -> int:
        chance = shuffled(puzzle, len(met)) % VARIETY
        return abs(puzzle.rating - rating) + chance + SKIPPED * (puzzle.id in skipped)

    return min((puzzle for puzzle in among if puzzle.id not in met), key=distance, default=None)


def shuffled(puzzle: Puzzle, seed: int) -> int:
    """A key that sorts the puzzles in another order for each seed."""
    return crc32(f"{seed}{puzzle.id}".encode()[::-1]) * 0x9E3779B1 >> 16 & 0xFFFF_FFFF


@cache
def _daily_puzzles() -> list[Puzzle]:
    fit = [puzzle for puzzle in puzzles().values() if puzzle.rating in DAILY_RATINGS]
    return sorted(fit, key=lambda puzzle: shuffled(puzzle, 0))
