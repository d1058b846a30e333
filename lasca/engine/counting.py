"""A beginner's evaluation: count the free men. It is a network too, of one neuron a side."""

import zlib
from functools import cache

from lasca.engine.columns import BLACK, EMPTY, OFFICER
from lasca.engine.features import ALL_ROWS, OWN_STEP, TOPS
from lasca.engine.network import Network

_SOLDIER, _OFFICER = 120, 200
_ADVANCE = 8  # For each rank that a soldier commander has gained.


def counting_weights() -> bytes:
    """Weights that only count men. They see no more than the top three of a column."""
    weights = bytearray([128]) * (2 * ALL_ROWS)
    for top in range(4, TOPS):
        owner, men, worth = top & BLACK, top, 0
        while men > EMPTY and men & BLACK == owner:
            worth += _OFFICER if men & OFFICER else _SOLDIER
            men >>= 2
        for square in range(25):
            ranks = 0 if top & OFFICER else 2 * (24 - square if owner else square) // 7
            # The board and its mirror image each bring half.
            weights[2 * (25 * top + square) + owner] += (worth + _ADVANCE * ranks) // (2 * OWN_STEP)
    return zlib.compress(weights, 1)


@cache
def counting() -> Network:
    return Network(counting_weights())
