"""A compiled search of every move for short wins. `verify` proves them again without it."""

import numpy as np

from lasca.rules.node import Node
from lasca.rules.position import Position
from tools.native.board import STATE, Record, compiled, int64, key_of, list_routes, play
from tools.native.machine import ROOT
from tools.native.player import set_node

_SLOTS, _NEVER = 1 << 12, 100
# For a position: the most moves known to be too few to win, and the fewest known to be enough.
_ENTRY = np.dtype([("key", "i8"), ("too_few", "i4"), ("enough", "i4")])
_SEARCH = np.dtype(
    [("stack", STATE, 32), ("line", "i8", ROOT + 1), ("table", _ENTRY, _SLOTS), ("budget", "i8")]
)


@compiled
def _wins(search: Record, ply: int, moves: int) -> bool:
    state, after = search.stack[ply], search.stack[ply + 1]
    key = key_of(state)
    entry = search.table[key & _SLOTS - 1]
    too_few, enough = (entry.too_few, entry.enough) if entry.key == key else (0, _NEVER)
    if not too_few < moves < enough:
        return moves >= enough
    search.budget -= 1
    if search.budget < 0:
        return False
    wins = False
    for tried in range(list_routes(state)):
        play(state, state.routes[tried], after)
        wins = True
        for reply in range(list_routes(after)):
            if moves > 1:
                play(after, after.routes[reply], search.stack[ply + 2])
            if moves == 1 or not _wins(search, ply + 2, moves - 1):
                wins = False
                break
        if wins:
            break
    entry.key = key
    entry.too_few, entry.enough = (too_few, moves) if wins else (moves, enough)
    return wins


@compiled
def _quickest(searches: np.ndarray, most: int) -> int:
    search = searches[0]  # Python passes an array far faster than a record.
    for slot in range(_SLOTS):
        search.table[slot].key = -1
    for moves in range(1, most + 1):
        if _wins(search, int64(0), moves):  # A literal would compile twice.
            return moves
    return 0


class ShortWinFinder:
    """Proves short wins. Each search starts afresh, with a `budget` of the winner's turns."""

    def __init__(self, budget: int) -> None:
        self._search, self._budget = np.zeros(1, _SEARCH)[0], budget

    def quickest(self, position: Position, most: int) -> int | None:
        """The fewest moves that force a win: 0 if more than `most`, None if the budget ran out."""
        set_node(self._search, Node(position))
        self._search["budget"] = self._budget
        moves = int(_quickest(self._search.base, most))
        return None if self._search["budget"] < 0 else moves
