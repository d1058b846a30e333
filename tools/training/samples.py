"""Positions to learn from, each seen by the side to move, and the files that hold them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from lasca.engine.columns import EMPTY
from tools.native.board import Record, compiled, int64, seen_by_mover

LOGIT = 256  # The score that training takes for odds of e to 1.
MEN, NO_MAN = 22, 255
SAMPLE = np.dtype(
    [
        ("men", "u1", MEN),  # Four times the square, plus the man. Each column from its top.
        ("score", "i2"),  # What the search said.
        ("outlook", "f4"),  # The chances that the next few searches gave, the nearest most.
        ("side", "i1"),
    ],
    align=True,
)
# NumPy copies plain bytes far faster than records.
RAW = np.dtype((np.void, SAMPLE.itemsize))


@compiled
def record(state: Record, sample: Record) -> None:
    sample.men[:] = NO_MAN
    count = 0
    for at in range(25):
        square, column = seen_by_mover(state, at)
        while column != EMPTY:
            sample.men[count] = square << 2 | column & 3
            column >>= 2
            count += 1
    sample.side = state.side


@compiled
def read_column(sample: Record, start: int) -> tuple[int, int, int]:
    """The square and column whose commander is at this index, and the index of the next."""
    square, column, end = int64(sample.men[start] >> 2), 0, start
    while end < MEN and sample.men[end] >> 2 == square:
        column |= int64(sample.men[end] & 3) << 2 * (end - start)
        end += 1
    return square, column | EMPTY << 2 * (end - start), end


def save(path: Path, array: np.ndarray) -> None:
    """Save the array whole or not at all, so that a run can be interrupted at any time."""
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        np.save(file, array)
    unfinished.replace(path)


def load(paths: Sequence[Path]) -> np.ndarray:
    return np.concatenate([np.load(path, mmap_mode="r").view(RAW) for path in paths]).view(SAMPLE)
