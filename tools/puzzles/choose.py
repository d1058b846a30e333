"""Which moments become puzzles: the most striking first, and none like another."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Collection

from lasca.coach.puzzles.answers import along
from lasca.coach.puzzles.puzzle import ADVANTAGE, WIN, Puzzle, id_of
from lasca.coach.review.material import must_capture
from tools.puzzles.likeness import likeness
from tools.puzzles.mine import Candidate

# From each of these ratings to the next, how many new puzzles are wanted.
BANDS = {0: 330, 800: 380, 1100: 380, 1400: 400, 1800: 420}
ADVANTAGES_TRIED = 1020  # Each needs many deep searches.
PLAIN_CAPTURES = 0.2  # Their share is limited, because a capture is what anyone tries first.
ADVANTAGE_BEST, ADVANTAGE_SECOND = 430, 120  # These are loose, since the search is a quick one.
PLIES_APART = 8  # Between two puzzles from one game that have the same goal.

Compose = Callable[[Candidate], Puzzle | None]


def chosen(kept: list[Puzzle], candidates: list[Candidate], compose: Compose) -> list[Puzzle]:
    """Add new puzzles to the kept ones, trying first those whose second-best move is worst."""
    selection = _Selection(kept, candidates)
    fit = [candidate for candidate in candidates if candidate.wins_in or _is_clear(candidate)]
    fit.sort(key=lambda candidate: candidate.second)
    for candidate in fit:
        puzzle = (
            compose(candidate) if candidate.is_attack and selection.is_apart(candidate) else None
        )
        if puzzle and "one-handed attack" in puzzle.themes:
            selection.add(puzzle, candidate)
    # Most are easy, so prefer those that a quick search misses, and then those begun by a step.
    advantages = [candidate for candidate in fit if not candidate.wins_in]
    advantages.sort(
        key=lambda candidate: (not candidate.is_hidden, must_capture(candidate.position))
    )
    selection.fill(advantages[:ADVANTAGES_TRIED], compose, BANDS)
    # The hard ones are scarce, so no easier one from the same moment may take their place.
    wins = [candidate for candidate in fit if candidate.wins_in]
    hard = [candidate for candidate in wins if candidate.is_hidden or candidate.wins_in > 4]
    selection.fill(hard, compose, [max(BANDS)])
    selection.fill(wins, compose, BANDS)
    return selection.puzzles


def _is_clear(candidate: Candidate) -> bool:
    return candidate.best > ADVANTAGE_BEST and candidate.second < ADVANTAGE_SECOND


class _Selection:
    def __init__(self, kept: list[Puzzle], candidates: list[Candidate]) -> None:
        self.puzzles = list(kept)  # Links and progress name them, so none is ever dropped.
        self._bands = Counter[int]()
        self._plies = defaultdict[tuple[int, str], list[int]](list)
        self._ids = {puzzle.id for puzzle in kept}
        self._seen = {position for puzzle in kept for position in _met(puzzle)}
        self._plain = sum(map(_is_plain, kept))
        for candidate in candidates:  # An earlier run may have chosen from the same games.
            if id_of(candidate.position) in self._ids:
                self._plies[_source(candidate)].append(candidate.ply)

    def fill(self, ranked: list[Candidate], compose: Compose, bands: Collection[int]) -> None:
        for candidate in ranked:
            if not (unfilled := [band for band in bands if self._bands[band] < BANDS[band]]):
                return
            puzzle = compose(candidate) if self.is_apart(candidate) else None
            if puzzle and _band(puzzle) in unfilled:
                self.add(puzzle, candidate)

    def is_apart(self, candidate: Candidate) -> bool:
        return all(
            abs(candidate.ply - ply) >= PLIES_APART for ply in self._plies[_source(candidate)]
        )

    def add(self, puzzle: Puzzle, candidate: Candidate) -> None:
        """Add the puzzle, unless it repeats another's position or is a plain capture too many."""
        met, plain = _met(puzzle), _is_plain(puzzle)
        if met & self._seen or puzzle.id in self._ids:
            return
        if plain and self._plain > PLAIN_CAPTURES * len(self.puzzles):
            return
        self.puzzles.append(puzzle)
        self._bands[_band(puzzle)] += 1
        self._plies[_source(candidate)].append(candidate.ply)
        self._ids.add(puzzle.id)
        self._seen |= met
        self._plain += plain


def _source(candidate: Candidate) -> tuple[int, str]:
    return candidate.game, WIN if candidate.wins_in else ADVANTAGE


def _band(puzzle: Puzzle) -> int:
    return list(BANDS)[bisect(list(BANDS), puzzle.rating) - 1]


def _met(puzzle: Puzzle) -> set[str]:
    return set(map(likeness, along(puzzle.position, puzzle.solution)))


def _is_plain(puzzle: Puzzle) -> bool:
    return puzzle.solution[0].is_capture and "sacrifice" not in puzzle.themes
