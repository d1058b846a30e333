"""The place at which a tab left a drill, so that Back finds it as it was."""

from functools import reduce
from typing import NamedTuple

from lasca.rules.node import Node
from lasca.storage.store import Entry, Store, field

_KEY = "train.left"


class DrillPlace(NamedTuple):
    node: Node
    is_solved: bool
    won: dict[Node, int | None]  # The turns that are proved won, each with its length if known.


def leave_drill(tab_store: Store, route: str, left: DrillPlace) -> None:
    """Store the place at which this tab leaves a drill, for `return_to_drill`."""
    won = [(node.depth, left.won[node]) for node in left.node.line() if node in left.won]
    moves = list(map(str, left.node.moves()))
    tab_store.write(_KEY, {"route": route, "moves": moves, "solved": left.is_solved, "won": won})


def return_to_drill(tab_store: Store, route: str, root: Node) -> DrillPlace | None:
    """Give, once, the place at which the drill at this route was left."""

    def place(entry: Entry) -> DrillPlace | None:
        if entry["route"] != route:
            return None
        node = reduce(Node.play, field(entry, "moves", list), root)
        won = {node.line()[depth]: moves and int(moves) for depth, moves in entry.get("won", ())}
        return DrillPlace(node, field(entry, "solved", bool), won)

    found = tab_store.read(_KEY, place)
    tab_store.remove(_KEY)
    return found
