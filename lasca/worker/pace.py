"""Spacing out a job's reports, each of which makes the page redraw."""

import time

_SECONDS_BETWEEN_REPORTS = 0.3


class Pace:
    def __init__(self) -> None:
        self._next = 0.0

    def is_due(self) -> bool:
        """Whether it is time for a report. The first is due at once."""
        if time.monotonic() < self._next:
            return False
        self._next = time.monotonic() + _SECONDS_BETWEEN_REPORTS
        return True
