"""Which moments become puzzles: the most striking first, and none like another."""

from collections import Counter
from collections.abc import Callable
from operator import attrgetter

from lasca.coach.puzzles.answers import along
from lasca.coach.puzzles.puzzle import ADVANTAGE, WIN, Puzzle
from lasca.engine import chances
from tools.puzzles.likeness import likeness
from tools.puzzles.mine import Candidate

# By the solver's moves. Short wins are for beginners.
WINS_WANTED = {1: 20, 2: 70, 3: 80, 4: 70, 5: 60, 6: 45, 7: 25}
PLAIN_CAPTURES = 0.2  # Their share at most: a capture is the first thing that anyone tries.
ADVANTAGE_BEST, ADVANTAGE_SECOND = 430, 120  # At a glance, so with room for error.

Compose = Callable[[Candidate], Puzzle | None]


def chosen(
    kept: list[Puzzle],
    candidates: list[Candidate],
    attacks: list[Candidate],
    win: Compose,
    advantage: Compose,
) -> list[Puzzle]:
    """Those come first in which any other move lets the most slip."""
    shelf, second_best = _Shelf(kept), attrgetter("second")
    for candidate in sorted(attacks, key=second_best):
        goal, compose = (WIN, win) if _is_decided(candidate) else (ADVANTAGE, advantage)
        puzzle = None if (candidate.game, goal) in shelf.games else compose(candidate)
        if puzzle and "one-handed attack" in puzzle.themes:
            shelf.add(puzzle, candidate.game)
    ranked = sorted(candidates, key=second_best)
    _add_wins(shelf, ranked, win)
    _add_advantages(shelf, ranked, advantage)
    return shelf.puzzles


def _add_wins(shelf: "_Shelf", ranked: list[Candidate], compose: Compose) -> None:
    found = Counter[int]()
    for candidate in filter(_is_decided, ranked):
        length = (chances.WIN - candidate.best) // 2 + 1
        if found[length] >= WINS_WANTED.get(length, 0) or (candidate.game, WIN) in shelf.games:
            continue
        if (puzzle := compose(candidate)) and shelf.add(puzzle, candidate.game):
            found[puzzle.length] += 1


def _add_advantages(shelf: "_Shelf", ranked: list[Candidate], compose: Compose) -> None:
    for candidate in ranked:
        clear = candidate.best > ADVANTAGE_BEST and candidate.second < ADVANTAGE_SECOND
        if not clear or _is_decided(candidate) or (candidate.game, ADVANTAGE) in shelf.games:
            continue
        if puzzle := compose(candidate):
            shelf.add(puzzle, candidate.game)


def _is_decided(candidate: Candidate) -> bool:
    return candidate.best > chances.DECIDED


class _Shelf:
    def __init__(self, kept: list[Puzzle]) -> None:
        self.puzzles = list(kept)  # Links and progress name them, so none is ever dropped.
        self.games: set[tuple[int, str]] = set()
        self._seen = {position for puzzle in kept for position in _met(puzzle)}
        self._plain = sum(map(_is_plain, kept))

    def add(self, puzzle: Puzzle, game: int) -> bool:
        """False if its solution meets another's, or if there are enough plain captures."""
        met, plain = _met(puzzle), _is_plain(puzzle)
        if met & self._seen or (plain and self._plain > PLAIN_CAPTURES * len(self.puzzles)):
            return False
        self.puzzles.append(puzzle)
        self.games.add((game, puzzle.goal))
        self._seen |= met
        self._plain += plain
        return True


def _met(puzzle: Puzzle) -> set[str]:
    return set(map(likeness, along(puzzle.position, puzzle.solution)))


def _is_plain(puzzle: Puzzle) -> bool:
    return puzzle.solution[0].is_capture and "sacrifice" not in puzzle.themes
