"""Days, counted from 1 January 1970. A day begins at the solver's local midnight."""

import time
from collections.abc import Collection

_SECONDS = 24 * 60 * 60


def day_of(now: float) -> int:
    return _local(now) // _SECONDS


def seconds_to_midnight(now: float) -> int:
    return _SECONDS - _local(now) % _SECONDS


def weekday(day: int) -> int:
    """Give the day of the week, with 0 for Monday."""
    return (day + 3) % 7


def in_a_row(solved: Collection[int], today: int) -> int:
    """Count the days solved in a row, up to today or, if today's is still to do, yesterday."""
    last, count = today if today in solved else today - 1, 0
    while last - count in solved:
        count += 1
    return count


def _local(now: float) -> int:
    return int(now) + time.localtime(now).tm_gmtoff
