"""A position in the form that the search uses, and how moves change it."""

from functools import cache, lru_cache, partial
from operator import itemgetter
from typing import NamedTuple

from lasca.engine.columns import BLACK, EMPTY, OFFICER, encode
from lasca.engine.memo import Memo
from lasca.engine.network import KEY, Network
from lasca.engine.routes import FAR_RANK, PATHS, STEP_COUNT, Routes, captures, jumped, steps
from lasca.rules.board import SQUARES, Color
from lasca.rules.node import Node

_JUMPED = list(map(jumped, PATHS))
# By route: picks the capturing column and its victims from a board.
_INVOLVED = [itemgetter(path[0], *over) for path, over in zip(PATHS, _JUMPED, strict=True)]
# The squares with their new columns, then the changes to each side, to the officers and to the sum.
_Capture = tuple[tuple[tuple[int, int], ...], int, int, int, int]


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
        self._captures = lru_cache(8192)(self._capture)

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
        """Play a capture, and give the first five fields of the next state."""
        placed, gained, lost, ranks, change = self._captures(route, *_INVOLVED[route](columns))
        columns = columns[:]
        for square, column in placed:
            columns[square] = column
        return columns, foe ^ lost, own ^ gained, officers ^ ranks, total + change

    def _step(self, origin: int, target: int, column: int) -> tuple[int, int, int]:
        """The column as it arrives, and the changes to the officers and to the sum."""
        after = _arriving(column, target)
        ranks = bool(column & OFFICER) << origin | bool(after & OFFICER) << target
        return after, ranks, self._rows[target][after] - self._rows[origin][column]

    def _capture(self, route: int, column: int, *victims: int) -> _Capture:
        origin, target, rows = PATHS[route][0], PATHS[route][-1], self._rows
        gained, lost, left = 1 << origin ^ 1 << target, 0, []
        ranks, change = bool(column & OFFICER) << origin, -rows[origin][column]
        for square, victim in zip(_JUMPED[route], victims, strict=True):
            rest, bit = victim >> 2, 1 << square
            left.append((square, rest))
            # Adding three more than the man at the stop bit also moves that bit up.
            column += 3 + (victim & 3) << column.bit_length() - 1
            change += rows[square][rest] - rows[square][victim]
            if rest == EMPTY:
                lost ^= bit
            elif (rest ^ victim) & BLACK:
                gained, lost = gained ^ bit, lost ^ bit
            if (rest ^ victim) & OFFICER:
                ranks ^= bit
        column = _arriving(column, target)
        ranks ^= bool(column & OFFICER) << target
        return (*left, (target, column)), gained, lost, ranks, change + rows[target][column]


def _arriving(column: int, square: int) -> int:
    return column | OFFICER if 1 << square & FAR_RANK[column & BLACK] else column


@cache
def mover_for(network: Network) -> Mover:
    return Mover(network)
