"""How long to think in a timed game."""

_MOVES_EXPECTED = 25
_LAG = 0.03  # Seconds that a reply takes to reach the clock.


def seconds_for_move(left: float, increment: float = 0, moves_to_go: int | None = None) -> float:
    share = left / min(moves_to_go or _MOVES_EXPECTED, _MOVES_EXPECTED) + 0.8 * increment
    return max(0.001, min(share, 0.6 * left) - _LAG)
