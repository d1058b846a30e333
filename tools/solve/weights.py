"""The parameters of the network for the size of proofs, and the file that holds them.

The file is xz of 16-bit little-endian integers, in the order of `Parameters` in c/fitting.h.
"""

import lzma
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

FILE = Path(__file__).with_name("sizes.bin")
HALF, WIDTH, NARROW, HEADS = 256, 512, 16, 8
WIDE = (16 * 32 + 64 * 32 + 801 + 5 * 256) * WIDTH
COUNT = WIDE + HEADS * NARROW * (HALF + 2)
# The wide layer is nearly all of the file, so it is stored more coarsely.
_UNITS = np.where(np.arange(COUNT) < WIDE, 64, 1024).astype(np.float32)

Parameters = NDArray[np.float32]


def untrained(seed: int) -> Parameters:
    parameters = np.random.default_rng(seed).normal(0, 0.06, COUNT).astype(np.float32)
    parameters[512 * WIDTH : WIDE] = 0  # Only the rows that every column uses start with noise.
    biases, outputs = parameters[-2 * HEADS * NARROW :].reshape(2, HEADS, NARROW)
    biases[:], outputs[:] = 0.2, np.resize([0.4, -0.4], NARROW)
    biases[:, 0], outputs[:, 0] = 4, 1
    return parameters


def read(path: Path = FILE) -> Parameters:
    stored = np.frombuffer(lzma.decompress(path.read_bytes()), "<i2")
    return np.asarray(stored / _UNITS, np.float32)


def write(parameters: Parameters, path: Path = FILE) -> None:
    stored = np.rint(parameters * _UNITS).astype("<i2").tobytes()
    pairs = [{"id": lzma.FILTER_LZMA2, "preset": 6, "lc": 0, "lp": 1, "pb": 1}]
    path.write_bytes(lzma.compress(stored, filters=pairs))
