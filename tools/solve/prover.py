"""The compiled prover. A process has one, since its graph and its network are C globals."""

import ctypes
from ctypes import c_bool, c_double, c_int32, c_int64, c_uint64, c_void_p
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lasca import Color, Position
from lasca.engine.columns import encode, recoloured
from lasca.proof.proof import Proof
from lasca.rules.board import SQUARES
from tools.solve import weights
from tools.solve.compiled import compiled
from tools.solve.tuning import TUNING, Tuning

WON, LOST = -30000, 30000  # As in c/search.h.


class Report(NamedTuple):
    nodes: int
    cost: int  # What the search thinks is left to do, or WON, or LOST.
    size: int  # The logarithm of the proof's likely size.
    is_full: bool  # The graph has no room for more.


@cache
def library() -> ctypes.CDLL:
    loaded = ctypes.CDLL(str(compiled("prover.c", "-shared", "-fPIC")))
    loaded.start.restype = loaded.save.restype = c_bool
    loaded.perft.restype, loaded.fit.restype = c_int64, c_double
    return loaded


def packed(position: Position, winner: Color) -> ctypes.Array[c_uint64]:
    """A position as the C code takes it, with the winner moving up the board."""
    columns = [encode(position.columns.get(square, "")) for square in SQUARES]
    if winner is Color.BLACK:
        columns = [recoloured(column) for column in reversed(columns)]
    return (c_uint64 * 26)(*columns, position.turn is not winner)


def prepare(parameters: weights.Parameters, tuning: Tuning = TUNING) -> None:
    """Give this process's prover its network and its numbers."""
    library().use_parameters(c_void_p(parameters.ctypes.data))
    library().use_tuning((c_int32 * len(tuning))(*tuning))


class Attempt:
    """A search for one side's win. Starting another ends it.

    A graph of `bits` takes 47 * 2**bits bytes when it is full.
    """

    def __init__(self, position: Position, winner: Color, bits: int) -> None:
        self.position, self.winner = position, winner
        if not library().start(bits):
            raise MemoryError(f"There is no room for a graph of {bits} bits.")

    def advance(self, until: int) -> Report:
        """Search until it is settled, the graph is full, or so many nodes are spent in all."""
        report = (c_int64 * 4)()
        library().advance(packed(self.position, self.winner), c_int64(until), report)
        return Report(report[0], report[1], report[2], bool(report[3]))

    def look_up(self, position: Position) -> Report:
        """What the search has found of any position, with the nodes spent below that one."""
        report = (c_int64 * 4)()
        library().look_up(packed(position, self.winner), report)
        return Report(report[0], report[1], report[2], bool(report[3]))

    def save(self, path: Path) -> None:
        """Write the proof, once the search has won."""
        path.write_text("".join(Proof(self.winner, self.position, {}).lines()), newline="\n")
        is_turned = self.winner is Color.BLACK
        if not library().save(packed(self.position, self.winner), is_turned, bytes(path)):
            raise OSError(f"The proof could not all be written to {path}.")
