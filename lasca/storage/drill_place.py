"""A tab's place in a drill, so that Back or a reload finds the drill as it was."""

from functools import reduce
from typing import NamedTuple

from lasca.rules.node import Node
from lasca.storage.store import Entry, Store, field

_KEY = "train.left"


class DrillPlace(NamedTuple):
    node: Node
    is_solved: bool
    is_flawless: bool  # No turn so far has gone wrong.
    is_helped: bool  # This very turn has had a hint or a wrong move.
    won: dict[Node, int | None]  # The turns that are proved won, each with its length if known.


def write(tab_store: Store, route: str, place: DrillPlace) -> None:
    entry = {
        "route": route,
        "moves": list(map(str, place.node.moves())),
        "solved": place.is_solved,
        "flawless": place.is_flawless,
        "helped": place.is_helped,
        "won": [(node.depth, place.won[node]) for node in place.node.line() if node in place.won],
    }
    tab_store.write(_KEY, entry)


def read(tab_store: Store, route: str, root: Node) -> DrillPlace | None:
    """The place in the drill at this route, if that is the one which is under way."""

    def place(entry: Entry) -> DrillPlace | None:
        if entry["route"] != route:
            return None
        node = reduce(Node.play, field(entry, "moves", list), root)
        won = {node.line()[depth]: moves and int(moves) for depth, moves in entry.get("won", ())}
        is_flawless, is_helped = bool(entry.get("flawless")), bool(entry.get("helped", True))
        return DrillPlace(node, field(entry, "solved", bool), is_flawless, is_helped, won)

    return tab_store.read(_KEY, place)


def forget(tab_store: Store) -> None:
    tab_store.remove(_KEY)
