"""When a mistake comes back: after gaps that grow each time it is solved, until it is known."""

from enum import StrEnum
from typing import NamedTuple

from lasca.coach.puzzles.days import day_of

GAPS = (1, 4, 21)  # Days.


class Try(StrEnum):
    SOLVED = "solved"  # With no hint and no wrong move.
    FAILED = "failed"
    SHOWN = "shown"  # The player asked for the solution.
    SKIPPED = "skipped"


class Card(NamedTuple):
    """When one mistake is to be practised next. An untried mistake has the card `NEW`."""

    time: int  # The time of the last try that counted. Of two devices' cards, the later is kept.
    last: Try | None
    gap: int  # The present interval between tries, in days.
    due: int | None  # The day on which it comes back, or None once it is known.

    def is_due(self, today: int) -> bool:
        return self.due is not None and self.due <= today

    def is_fresh_in_mind(self, today: int) -> bool:
        """Whether it was failed or shown today, so that solving it now would prove nothing."""
        return self.last in (Try.FAILED, Try.SHOWN) and not self.is_due(today)

    def was_shown(self, today: int) -> bool:
        """Whether its solution was shown today."""
        return self.last is Try.SHOWN and not self.is_due(today)

    def after(self, last: Try, now: float) -> "Card":
        """Give the card after a try. Before it is due, a try can only set it back."""
        today, time = day_of(now), max(int(now), self.time + 1)
        if last in (Try.FAILED, Try.SHOWN):
            return self if self.was_shown(today) else Card(time, last, GAPS[0], today + GAPS[0])
        if not self.is_due(today):
            return self
        if last is Try.SKIPPED:
            return Card(time, last, self.gap, today + 1)
        if gap := next((gap for gap in GAPS if gap > self.gap), None):
            return Card(time, last, gap, today + gap)
        return Card(time, last, self.gap, None)


NEW = Card(0, None, 0, 0)
KNOWN = Card(0, Try.SOLVED, GAPS[-1], None)
