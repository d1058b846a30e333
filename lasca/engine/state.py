"""A position in the form that the search uses, and how moves change it."""

from functools import cache, partial
from typing import NamedTuple

from lasca.engine.columns import BLACK, EMPTY, OFFICER, encode
from lasca.engine.memo import Memo
from lasca.engine.network import KEY, Network
from lasca.engine.routes import FAR_RANK, PATHS, STEP_COUNT, Routes, captures, leapt, steps
from lasca.rules.board import SQUARES, Color
from lasca.rules.node import Node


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
                Memo(partial(self._step, origin, target), 256),
            )
            for origin, target in PATHS[:STEP_COUNT]
        ]
        beheaded = [Memo(partial(self._behead, square), 512) for square in range(25)]
        self._leaps = {
            route: (
                path[0],
                path[-1],
                1 << path[0],
                1 << path[-1],
                [(at, beheaded[at]) for at in leapt(path)],
            )
            for route, path in enumerate(PATHS)
            if route >= STEP_COUNT
        }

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
        origin, target, origin_bit, target_bit, victims = self._leaps[route]
        columns = columns[:]
        column = before = columns[origin]
        for square, beheaded in victims:
            columns[square], prisoner, lost, freed, ranks, change = beheaded[columns[square]]
            column += prisoner << column.bit_length() - 1
            foe ^= lost
            own ^= freed
            officers ^= ranks
            total += change
        if column & OFFICER:
            officers ^= origin_bit ^ target_bit
        elif target_bit & FAR_RANK[column & BLACK]:
            officers ^= target_bit
            column |= OFFICER
        columns[target] = column
        rows = self._rows
        total += rows[target][column] - rows[origin][before]
        return columns, foe, own ^ origin_bit ^ target_bit, officers, total

    def _step(self, origin: int, target: int, column: int) -> tuple[int, int, int]:
        """The column as it arrives, and the changes to the officers and to the sum."""
        after = column | OFFICER if 1 << target & FAR_RANK[column & BLACK] else column
        ranks = bool(column & OFFICER) << origin | bool(after & OFFICER) << target
        return after, ranks, self._rows[target][after] - self._rows[origin][column]

    def _behead(self, square: int, column: int) -> tuple[int, int, int, int, int, int]:
        """What is left of a leapt column, its commander, and the changes to the rest of the state.

        The commander is given so that adding it at a column's stop bit also moves that bit up.
        """
        rest, bit = column >> 2, 1 << square
        freed = bit if rest != EMPTY and (rest ^ column) & BLACK else 0
        lost = bit if rest == EMPTY else freed
        ranks = bit if (rest ^ column) & OFFICER else 0
        change = self._rows[square][rest] - self._rows[square][column]
        return rest, 3 + (column & 3), lost, freed, ranks, change


@cache
def mover_for(network: Network) -> Mover:
    return Mover(network)
