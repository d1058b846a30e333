"""What a score means. Scores are seen from the side to move."""

import math

WIN = 30_000  # Less one for each ply that the win takes.
DECIDED = WIN - 1000
FAR_AHEAD = 2000  # From this score on, a proof of the win is worth looking for.
SCALE = 305  # Fitted by tools/curve.py.


def winning_chances(score: int) -> float:
    """The share of the points to expect, from 0 to 1, a draw counting half."""
    if abs(score) > DECIDED:
        return float(score > 0)
    return 1 / (1 + math.exp(-score / SCALE))
