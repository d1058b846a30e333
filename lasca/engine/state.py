"""A position in the form that the search uses, and how moves change it."""

from functools import cache, partial
from typing import NamedTuple

from lasca.engine.columns import BLACK, EMPTY, OFFICER, encode
from lasca.engine.memo import Memo
from lasca.engine.network import KEY, Network
from lasca.engine.routes import FAR_RANK, PATHS, STEP_COUNT, Routes, captures, leapt, steps
from lasca.rules.board import SQUARES, Color
from lasca.rules.node import Node

_COLUMN_BITS, _ROUTE_BITS = 45, len(PATHS).bit_length()
_LEAPT = list(map(leapt, PATHS))


class State(NamedTuple):
    columns: list[int]  # By square. What stands at an empty square's index means nothing.
    own: int  # The squares of the side to move.
    foe: int
    officers: int
    total: int  # The network's sum over the columns.
    side: int
    quiet: int  # Plies since the last capture or soldier move.

    @property
    def key(self) -> int:
        return self.total & KEY | self.side

    def routes(self) -> Routes:
        board = self.own, self.foe, self.officers, self.side
        return captures(*board) or steps(*board)


class Mover:
    """Plays moves, and remembers what each does to the network's sum."""

    def __init__(self, network: Network) -> None:
        self.network, self._rows = network, network.rows
        # By route: origin, target, both as bits, and by column the outcome of `_step`.
        self.steps = [
            (
                origin,
                target,
                1 << origin | 1 << target,
                Memo(partial(self._step, origin, target), 128),
            )
            for origin, target in PATHS[:STEP_COUNT]
        ]
        # By route: the origin, the target, and the leapt square if there is only one.
        self._leaps = [
            (path[0], path[-1], (path[0] + path[1]) // 2 if len(path) == 2 else 0) for path in PATHS
        ]
        self._single_leaps = Memo(self._single_leap, 8192)

    def state(self, node: Node) -> State:
        columns, owned, officers, total = [EMPTY] * 25, [0, 0], 0, self.network.bias
        for name, men in node.position.columns.items():
            square, column = SQUARES.index(name), encode(men)
            columns[square] = column
            owned[column & BLACK] |= 1 << square
            officers |= bool(column & OFFICER) << square
            total += self._rows[square][column]
        side = int(node.position.turn is Color.BLACK)
        return State(columns, owned[side], owned[1 - side], officers, total, side, node.quiet_plies)

    def play(self, state: State, route: int) -> State:
        columns, own, foe, officers, total, side, quiet = state
        if route >= STEP_COUNT:
            return State(*self.capture(columns, own, foe, officers, total, route), 1 - side, 0)
        origin, target, bits, outcomes = self.steps[route]
        columns = columns[:]
        columns[target], ranks, change = outcomes[columns[origin]]
        quiet = quiet + 1 if ranks == bits else 0
        return State(columns, foe, own ^ bits, officers ^ ranks, total + change, 1 - side, quiet)

    def capture(
        self, columns: list[int], own: int, foe: int, officers: int, total: int, route: int
    ) -> tuple[list[int], int, int, int, int]:
        """The first five fields of the next state."""
        origin, target, over = self._leaps[route]
        columns = columns[:]
        if over:
            leap = (columns[origin] << _COLUMN_BITS | columns[over]) << _ROUTE_BITS | route
            columns[target], columns[over], gained, lost, ranks, change = self._single_leaps[leap]
        else:
            gained, lost, ranks, change = self._leap(columns, route)
        return columns, foe ^ lost, own ^ gained, officers ^ ranks, total + change

    def _step(self, origin: int, target: int, column: int) -> tuple[int, int, int]:
        """The column as it arrives, and the changes to the officers and to the sum."""
        after = _arriving(column, target)
        ranks = bool(column & OFFICER) << origin | bool(after & OFFICER) << target
        return after, ranks, self._rows[target][after] - self._rows[origin][column]

    def _single_leap(self, leap: int) -> tuple[int, int, int, int, int, int]:
        """The two columns that one leap leaves, and its changes."""
        both, route = divmod(leap, 1 << _ROUTE_BITS)
        origin, target, over = self._leaps[route]
        columns = [EMPTY] * 25
        columns[origin], columns[over] = divmod(both, 1 << _COLUMN_BITS)
        changes = self._leap(columns, route)
        return columns[target], columns[over], *changes

    def _leap(self, columns: list[int], route: int) -> tuple[int, int, int, int]:
        """Capture in place. Gives the changes to each side, to the officers and to the sum."""
        origin, target, _ = self._leaps[route]
        column, rows = columns[origin], self._rows
        gained, lost = 1 << origin ^ 1 << target, 0
        ranks, change = bool(column & OFFICER) << origin, -rows[origin][column]
        for square in _LEAPT[route]:
            victim, bit = columns[square], 1 << square
            rest = columns[square] = victim >> 2
            # Adding three more than the man at the stop bit also moves that bit up.
            column += 3 + (victim & 3) << column.bit_length() - 1
            change += rows[square][rest] - rows[square][victim]
            if rest == EMPTY:
                lost ^= bit
            elif (rest ^ victim) & BLACK:
                gained, lost = gained ^ bit, lost ^ bit
            if (rest ^ victim) & OFFICER:
                ranks ^= bit
        column = columns[target] = _arriving(column, target)
        return gained, lost, ranks ^ bool(column & OFFICER) << target, change + rows[target][column]


def _arriving(column: int, square: int) -> int:
    return column | OFFICER if 1 << square & FAR_RANK[column & BLACK] else column


@cache
def mover_for(network: Network) -> Mover:
    return Mover(network)
