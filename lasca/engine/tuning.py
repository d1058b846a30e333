"""The search's adjustable numbers. Change one only if it wins a match."""

from typing import NamedTuple


class Tuning(NamedTuple):
    window: int = 35  # How far from the last depth's score the next is first looked for.
    futile_depth: int = 2  # Up to this depth, steps are skipped in a position that looks bad...
    futile_margin: int = 45  # ...by this much for each ply of depth.
    late_depth: int = 3  # From this depth, steps that come late are searched a ply less...
    late_after: int = 2  # ...once this many have been tried.


TUNING = Tuning()
