"""The compiled engine and levels, as players of a match."""

from functools import lru_cache

import numpy as np

from lasca.engine.book import shipped_book
from lasca.engine.columns import EMPTY, encode
from lasca.engine.counting import counting_weights
from lasca.engine.levels import Level
from lasca.engine.network import WEIGHTS
from lasca.engine.opponent import form, table_bits
from lasca.engine.routes import to_move
from lasca.engine.search import TABLE_BITS
from lasca.engine.tuning import TUNING, Tuning
from lasca.rules.board import SQUARES, Color
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position
from tools.native.board import Record, compiled, key_of, put
from tools.native.machine import ROOT, new_machine
from tools.native.search import think


@compiled
def forget(machine: Record) -> None:
    for slot in range(machine.slots + 1):
        machine.table[slot].key = -1
    for slot in range(min(machine.slots + 1, len(machine.settled))):
        machine.settled[slot].key = -1
    machine.histories[:] = 0


# Python passes the array that holds the machine: passing the record itself takes a millisecond.
@compiled
def _forget(machines: np.ndarray) -> None:
    forget(machines[0])


@compiled
def _think(machines: np.ndarray) -> int:
    return think(machines[0])


@compiled
def _set_up(machines: np.ndarray, columns: np.ndarray, side: int, quiet: int, back: int) -> None:
    machine = machines[0]
    state = machine.stack[0]
    state.own = state.foe = state.officers = state.keys = 0
    state.side, state.quiet = side, quiet
    for square in range(25):
        state.columns[square] = EMPTY
        put(state, square, columns[square])
    machine.line[ROOT - back] = key_of(state)


@lru_cache(2 * ROOT)
def _columns(position: Position) -> np.ndarray:
    return np.array([encode(position.columns.get(square, "")) for square in SQUARES])


def set_node(machine: Record, node: Node) -> None:
    for back, at in reversed(list(enumerate(node.repeatable()))[:ROOT]):
        side = int(at.position.turn is Color.BLACK)
        _set_up(machine.base, _columns(at.position), side, at.quiet_plies, back)


class NativeEngine:
    """Plays as `lasca engine` does with `go nodes`, except that it does not prove its wins."""

    def __init__(self, nodes: int, network: bytes | None = None, tuning: Tuning = TUNING) -> None:
        self.machine = new_machine(network or WEIGHTS.read_bytes(), nodes, TABLE_BITS, tuning)
        _forget(self.machine.base)

    def new_game(self, seed: int) -> None:
        _forget(self.machine.base)

    def choose(self, node: Node) -> Move:
        set_node(self.machine, node)
        return to_move(_think(self.machine.base))


class NativeLevel(NativeEngine):
    """Plays as `Opponent` does, on a device quick enough never to run out of time."""

    def __init__(self, level: Level) -> None:
        super().__init__(level.nodes, counting_weights() if level.counts_men else None)
        self._level, self._seed, machine = level, 0, self.machine
        machine["slots"] = (1 << table_bits(level.nodes)) - 1
        machine["sight"], machine["last_depth"] = (
            level.sight,
            min(level.sight, machine["last_depth"]),
        )

    def new_game(self, seed: int) -> None:
        self._seed = seed
        self.machine["noise"], self.machine["salt"] = form(self._level, seed)

    def choose(self, node: Node) -> Move:
        margin = self._level.book_margin
        if margin and (move := shipped_book().choose(node.position, margin, self._seed)):
            return move
        _forget(self.machine.base)
        return super().choose(node)
