"""The evaluation: a network with one hidden layer, computed on one big integer.

A position's *total* is the sum of one integer for each column. From its low end it holds the
position's key, the hidden layer as White sees the board, and the same as Black sees it. Each
neuron has two 16-bit lanes in a layer, one for the board and one for its mirror image. The output
weights are folded in: the first half of the neurons count for the side to move, the rest against.
"""

import zlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from lasca.engine.columns import EMPTY, recoloured
from lasca.engine.features import ALL_ROWS, BIAS, OWN_STEP, SHARED_STEP, features, shared
from lasca.engine.memo import Memo
from lasca.engine.routes import mirrored

WEIGHTS = Path(__file__).with_name("network.bin")
KEY = (1 << 60) - 1  # Its lowest bit is left for the side to move.
_KEY_LANES = 5  # The key needs four lanes, and the fifth takes the carry.

# From a total and the side to move to a score.
Evaluate = Callable[[int, int], int]


def column_key(square: int, column: int) -> int:
    mixed = (column << 5 | square) * 0x9E3779B97F4A7C15 % (1 << 64)
    mixed = (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93 % (1 << 64)
    return (mixed ^ mixed >> 32) & KEY - 1


def _in_lanes(value: int, count: int) -> int:
    return int.from_bytes(value.to_bytes(2, "little") * count, "little")


class Network:
    """The network's weights, from a zlib stream of one byte each, row by row, with 128 for 0."""

    def __init__(self, packed: bytes) -> None:
        self._bytes = zlib.decompress(packed)
        self.neurons = len(self._bytes) // ALL_ROWS
        self._zeros = _in_lanes(128, 2 * self.neurons) // 0x10001
        self._layer_bits = 32 * self.neurons
        self._weights, self._shared = Memo(self._unpack, 4096), Memo(self._stored, ALL_ROWS)
        # By square and column: what it adds to the total.
        self.rows = [Memo(partial(self._row, square), 512) for square in range(25)]
        # Half a lane is added to each, so that its top bit says whether the neuron fires.
        layer = self._weights[BIAS] * 0x10001 + _in_lanes(0x8000, 2 * self.neurons)
        self.bias = (layer << self._layer_bits | layer) << 16 * _KEY_LANES
        self.evaluate = self._evaluator()

    def _stored(self, row: int) -> int:
        """A row's weights in every other lane, which leaves room for the mirror image."""
        lanes = bytearray(4 * self.neurons)
        lanes[::4] = self._bytes[row * self.neurons : (row + 1) * self.neurons]
        return int.from_bytes(lanes, "little") - self._zeros

    def _unpack(self, row: int) -> int:
        inherited = sum([self._shared[other] for other in shared(row) if other])
        return OWN_STEP * self._stored(row) + SHARED_STEP * inherited

    def _layer(self, square: int, column: int) -> int:
        (top, shape, crew), weights = features(square, column), self._weights
        across = mirrored(square) - square  # Rows for one kind of column run square by square.
        direct, mirror = weights[top], weights[top + across]
        if shape:
            direct += weights[shape] + weights[crew]
            mirror += weights[shape + across] + weights[crew]
        return direct + (mirror << 16)

    def _row(self, square: int, column: int) -> int:
        if column == EMPTY:
            return 0
        white, black = self._layer(square, column), self._layer(24 - square, recoloured(column))
        return ((black << self._layer_bits) + white << 16 * _KEY_LANES) + column_key(square, column)

    def _evaluator(self) -> Evaluate:
        tops = _in_lanes(0x8000, 2 * self.neurons) << 16 * _KEY_LANES
        black, middle = self._layer_bits, 16 * (_KEY_LANES + self.neurons)
        first_half = (1 << middle) - 1

        def evaluate(total: int, side: int) -> int:
            if side:
                total >>= black
            firing = total & tops
            active = total & firing - (firing >> 15)
            # 2**16 is 1 modulo 2**16 - 1, so the remainder is the sum of the lanes.
            score = ((active & first_half) - (active >> middle)) % 0xFFFF
            return score if score < 0x8000 else score - 0xFFFF

        return evaluate


@cache
def shipped() -> Network:
    return Network(WEIGHTS.read_bytes())
