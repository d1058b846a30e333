"""What a solver has done, and the rating that follows from it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from lasca.coach.puzzles.puzzle import Puzzle

FIRST_RATING = 700
# The most that one puzzle can move the rating: much at first, and less as it settles.
FIRST_SWING, LEAST_SWING, SETTLING = 160, 32, 8


class Result(StrEnum):
    SOLVED = "solved"
    MISSED = "missed"
    HINTED = "hinted"  # Not yet finished, so it can still become a miss.
    HELPED = "helped"  # Solved after a hint, or left and taken up again in My mistakes.


class Attempt(NamedTuple):
    """A solver's first try at a puzzle."""

    time: int
    result: Result
    difficulty: int | None  # The puzzle's rating at the time, or None for an unrated attempt.

    @property
    def is_rated(self) -> bool:
        return self.difficulty is not None and self.result in (Result.SOLVED, Result.MISSED)


@dataclass
class Progress:
    """A solver's results.

    The rating is worked out from the attempts, so that two devices' results can be joined.
    Progress stored without attempts gives the rating and the streak to start from.
    """

    start_rating: int = FIRST_RATING
    start_streak: int = 0
    best_streak: int = 0
    solved: list[str] = field(default_factory=list)  # Solved without help, at any try.
    missed: list[str] = field(default_factory=list)  # Not yet solved unaided, oldest first.
    skipped: list[str] = field(default_factory=list)
    attempts: dict[str, Attempt] = field(default_factory=dict)  # By puzzle, oldest first.

    @property
    def met(self) -> set[str]:
        return {*self.solved, *self.missed}

    @property
    def met_before_start(self) -> set[str]:
        return self.met - self.attempts.keys()

    @property
    def rating(self) -> int:
        return self.ratings()[-1]

    def ratings(self) -> list[int]:
        """List the rating at the start, and after each attempt that counted."""
        ratings = [self.start_rating]
        for met, attempt in enumerate(self.attempts.values(), len(self.met_before_start)):
            if attempt.is_rated and attempt.difficulty is not None:
                swing = max(LEAST_SWING, FIRST_SWING - SETTLING * met)
                expected = 1 / (1 + 10 ** ((attempt.difficulty - ratings[-1]) / 400))
                score = attempt.result is Result.SOLVED
                ratings.append(ratings[-1] + round(swing * (score - expected)))
        return ratings

    def streaks(self) -> list[int]:
        """New puzzles solved in a row: at the start, and after each attempt that counted."""
        streaks = [self.start_streak]
        for attempt in self.attempts.values():
            if attempt.is_rated:
                streaks.append(streaks[-1] + 1 if attempt.result is Result.SOLVED else 0)
        return streaks

    def has_open_hint(self, puzzle: Puzzle) -> bool:
        return puzzle.id in self.attempts and self.attempts[puzzle.id].result is Result.HINTED

    def would_count(self, puzzle: Puzzle) -> bool:
        return puzzle.id not in self.met or self.has_open_hint(puzzle)

    def note(self, puzzle: Puzzle, result: Result, now: float, rated: bool = True) -> None:
        if self.would_count(puzzle):
            hinted = self.attempts.pop(puzzle.id, None)
            first = Result.HELPED if hinted and result is Result.SOLVED else result
            # Times must rise strictly, so that sorting by time keeps the attempts in order.
            time = max([int(now), *(attempt.time + 1 for attempt in self.attempts.values())])
            self.attempts[puzzle.id] = Attempt(time, first, puzzle.rating if rated else None)
            self.best_streak = max(self.best_streak, self.streaks()[-1])
        self.skipped = _without(self.skipped, puzzle)
        if puzzle.id not in self.solved:
            self.missed = _without(self.missed, puzzle)
            (self.solved if result is Result.SOLVED else self.missed).append(puzzle.id)

    def close_hint(self, puzzle: Puzzle) -> None:
        """End a first try that was left after a hint, so that it can no longer be a miss."""
        if self.has_open_hint(puzzle):
            self.attempts[puzzle.id] = self.attempts[puzzle.id]._replace(result=Result.HELPED)

    def skip(self, puzzle: Puzzle) -> None:
        """Put off a new puzzle, at no cost."""
        if puzzle.id not in (*self.met, *self.skipped):
            self.skipped.append(puzzle.id)

    def merged(self, other: "Progress") -> "Progress":
        """Join two devices' results, as if all had been done on one, in order of time."""
        base = max(self, other, key=lambda one: (len(one.met_before_start), one.start_rating))
        counted, attempts = base.met_before_start, dict[str, Attempt]()
        both = [*self.attempts.items(), *other.attempts.items()]
        for name, attempt in sorted(both, key=lambda item: (item[1].time, item[0])):
            if name in attempts and attempts[name].result is Result.HINTED:
                del attempts[name]
            if name not in counted:
                attempts.setdefault(name, attempt)
        solved = _joined(self.solved, other.solved, but=set())
        missed = _joined(self.missed, other.missed, but=set(solved))
        skipped = _joined(self.skipped, other.skipped, but={*solved, *missed})
        merged = Progress(
            base.start_rating, base.start_streak, 0, solved, missed, skipped, attempts
        )
        merged.best_streak = max(self.best_streak, other.best_streak, *merged.streaks())
        return merged


def _without(names: list[str], puzzle: Puzzle) -> list[str]:
    return [name for name in names if name != puzzle.id]


def _joined(first: list[str], second: list[str], but: set[str]) -> list[str]:
    return [name for name in dict.fromkeys(first + second) if name not in but]
