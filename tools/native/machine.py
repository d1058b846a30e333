"""All that one compiled engine knows, in a single record, and its evaluation."""

import zlib

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from lasca.engine.analysis import MAX_DEPTH
from lasca.engine.columns import EMPTY
from lasca.engine.features import ALL_ROWS, BIAS, OWN_STEP, ROWS, SHARED_STEP, features, shared
from lasca.engine.network import KEY
from lasca.engine.routes import PATHS, mirrored
from lasca.engine.search import MAX_PLY, SETTLED_BITS, TABLE_BITS
from lasca.engine.tuning import TUNING, Tuning
from tools.native.board import MAX_ROUTES, STATE, Record, compiled, stop_bit

NEURONS = 128  # A constant, so that the loops over them unroll.
ROOT = 128  # The root's index in `line`. The game's earlier keys come before it.
_CACHED_ROWS = 1 << 13

_ENTRY = np.dtype(
    [
        ("key", "i8"),
        *[(name, "i2") for name in ("depth", "least", "most", "route", "scored", "count")],
        ("moves", "i4", MAX_ROUTES),  # The scored ones, then the routes of the rest.
    ],
    align=True,
)
_SETTLED = np.dtype([("key", "i8"), ("score", "i4"), ("captures", "i4")], align=True)
# No new depth is begun after `enough` nodes, and the search is cut short at `budget`.
_SETTINGS = ("slots", "budget", "enough", "last_depth", "sight", "noise", "salt", *Tuning._fields)
_RESULTS = ("nodes", "stopped", "score")
MACHINE = np.dtype(
    [
        ("weights", "i2", (ROWS, NEURONS)),
        ("rows", "i2", (_CACHED_ROWS, 2 * NEURONS)),
        ("layers", "i2", (2, 2 * NEURONS)),  # By side to move...
        ("summed", "i8", (2, 25)),  # ...for these columns.
        ("row_tags", "i8", _CACHED_ROWS),
        ("table", _ENTRY, 1 << TABLE_BITS),
        ("settled", _SETTLED, 1 << SETTLED_BITS),
        ("stack", STATE, MAX_PLY + 64),
        ("line", "i8", ROOT + MAX_PLY + 1),
        ("listed", "i4", (MAX_PLY, MAX_ROUTES)),
        ("ordered", "i4", (MAX_PLY, MAX_ROUTES)),
        ("histories", "i8", (2, len(PATHS))),
        *[(name, "i8") for name in _SETTINGS + _RESULTS],
    ],
    align=True,
)
compiled_features, compiled_mirrored = compiled(features), compiled(mirrored)
# By row, the shared rows that it adds. The first after ROWS stays zero and stands for none.
SHARED = np.array([[other or ROWS for other in shared(row)] for row in range(ROWS)])


def unpack(network: bytes) -> np.ndarray:
    """The stored weights by row. A smaller network gets idle neurons in each half."""
    halves = np.frombuffer(zlib.decompress(network), np.uint8).reshape(ALL_ROWS, 2, -1)
    stored = np.zeros((ALL_ROWS, 2, NEURONS // 2), np.int16)
    stored[:, :, : halves.shape[2]] = halves - np.int16(128)
    return stored.reshape(ALL_ROWS, NEURONS)


def new_machine(network: bytes, budget: int, table_bits: int, tuning: Tuning = TUNING) -> Record:
    stored = unpack(network)
    machine = np.zeros(1, MACHINE)[0]
    weights = machine["weights"]
    weights[:] = OWN_STEP * stored[:ROWS] + SHARED_STEP * stored[SHARED].sum(axis=1)
    machine["layers"], machine["summed"] = weights[BIAS].repeat(2), EMPTY
    weights[BIAS] = 0
    settings = {
        "slots": (1 << table_bits) - 1,
        "budget": budget,
        "enough": budget,
        "last_depth": MAX_DEPTH,
        "sight": MAX_PLY,
    }
    for name, value in (settings | tuning._asdict()).items():
        machine[name] = value
    return machine


@compiled
def _fill_row(machine: Record, slot: int, square: int, column: int) -> None:
    weights = machine.weights
    for image in range(2):
        top, shape, crew = compiled_features(compiled_mirrored(square) if image else square, column)
        for at in range(NEURONS):
            machine.rows[slot, 2 * at + image] = (
                weights[top, at] + weights[shape, at] + weights[crew, at]
            )


@compiled
def _slot_of(machine: Record, side: int, square: int, column: int) -> int:
    """Where the cache has what this column adds to the side's layer."""
    if side:
        square, column = 24 - square, column ^ stop_bit(column) // 3
    tag = column << 5 | square
    slot = tag * 0x2545F4914F6CDD1D >> 40 & _CACHED_ROWS - 1
    if machine.row_tags[slot] != tag:
        machine.row_tags[slot] = tag
        _fill_row(machine, slot, square, column)
    return slot


@compiled
def evaluate(machine: Record, state: Record) -> int:
    """The network's score for the side to move.

    Only the columns that differ from the side's last evaluated position are summed.
    """
    layer, summed, zero = machine.layers[state.side], machine.summed[state.side], np.int16(0)
    changed = 0
    for square in range(25):
        changed |= (summed[square] != state.columns[square]) << square
    while changed:
        square = trailing_zeros(changed)
        changed &= changed - 1
        if summed[square] != EMPTY:
            row = machine.rows[_slot_of(machine, state.side, square, summed[square])]
            for lane in range(2 * NEURONS):
                layer[lane] -= row[lane]
        summed[square] = state.columns[square]
        if summed[square] != EMPTY:
            row = machine.rows[_slot_of(machine, state.side, square, summed[square])]
            for lane in range(2 * NEURONS):
                layer[lane] += row[lane]
    score = zero
    for lane in range(NEURONS):
        score = np.int16(score + max(layer[lane], zero) - max(layer[NEURONS + lane], zero))
    chance = (state.keys & KEY) * machine.salt >> 40
    return score + (((chance & 1023) - (chance >> 10 & 1023)) * machine.noise >> 10)
