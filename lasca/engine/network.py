"""The evaluation, as a sum of one integer for each column."""

import random
from functools import cache, partial

from lasca.engine.columns import BLACK, EMPTY, OFFICER
from lasca.engine.memo import Memo

# The low bits of a sum name the position. The lowest is left for the side to move.
KEY = (1 << 60) - 1
_KEY_ROOM = 80
_chance = random.Random(1911)
_SQUARE_KEYS = [_chance.getrandbits(64) | 1 for _ in range(25)]


def _key(square: int, column: int) -> int:
    mixed = column * _SQUARE_KEYS[square] % (1 << 64)
    return (mixed ^ mixed >> 31) * 0x9E3779B97F4A7C15 >> 20 & KEY - 1


class Network:
    def __init__(self) -> None:
        self.bias = 0
        self.rows = [Memo(partial(self._row, square), 512) for square in range(25)]

    def _row(self, square: int, column: int) -> int:
        if column == EMPTY:
            return 0
        worth, men = 0, column
        while men != EMPTY and men & BLACK == column & BLACK:
            worth += 225 if men & OFFICER else 150
            men >>= 2
        return ((-worth if column & BLACK else worth) << _KEY_ROOM) + _key(square, column)

    def evaluate(self, total: int, side: int) -> int:
        return -(total >> _KEY_ROOM) if side else total >> _KEY_ROOM


@cache
def shipped() -> Network:
    return Network()
