"""Where the player left off studying.

A loose game is one on the analysis board that is not in the library. Each tab has a bookmark and a
loose game of its own. The shared store has the latest of any tab, which is what a new tab opens.
"""

from dataclasses import asdict, dataclass, replace
from typing import NamedTuple, Self

from lasca.notation import pdn
from lasca.rules.game import Game
from lasca.rules.node import Node
from lasca.storage.store import Entry, Store, field

STAGED = "staged"  # The part of the route that has this tab take the game just staged.
LINE_COUNTS = range(1, 6)
_BOOKMARK = "study"
_LOOSE = "study.loose"


class Place(NamedTuple):
    """A node, in a form that can be stored."""

    plies: int = 0
    turns: tuple[tuple[int, int], ...] = ()  # After so many plies, this variation was taken.

    @classmethod
    def of(cls, node: Node) -> Self:
        turns = tuple(
            (at.parent.depth, at.parent.children.index(at))
            for at in node.line()
            if at.parent and at.parent.children[0] is not at
        )
        return cls(node.depth, turns)

    @classmethod
    def from_entry(cls, entry: Entry) -> Self:
        turns = tuple((int(plies), int(turn)) for plies, turn in entry["turns"])
        return cls(field(entry, "plies", int), turns)

    def find(self, game: Game) -> Node:
        """The node, or as near as the game now goes."""
        node, turns = game.root, dict(self.turns)
        for plies in range(self.plies):
            if not 0 <= (turn := turns.get(plies, 0)) < len(node.children):
                break
            node = node.children[turn]
        return node


_START = Place()


@dataclass(frozen=True)
class Bookmark:
    """The game and the move on the analysis board, and how the board is set."""

    game: str = ""  # An id in the library, or nothing for the loose game.
    place: Place = _START
    flipped: bool = False
    engine: bool = False
    book: bool = True
    length: int | None = None  # The plies that the main line had, to tell if play has gone on.
    lines: int = 3  # How many the engine shows.

    def write(self, store: Store) -> None:
        entry = asdict(self) | self.place._asdict()
        del entry["place"]
        if store.read(_BOOKMARK, _bookmark) != self:
            store.write(_BOOKMARK, entry)


def bookmark(*stores: Store) -> Bookmark:
    """The bookmark of the first store that has one."""
    found = (store.read(_BOOKMARK, _bookmark) for store in stores)
    return next(filter(None, found), Bookmark())


def mark(store: Store, tab_store: Store, game_id: str, node: Node, flipped: bool) -> None:
    """Have this tab's analysis board open the game at this node."""
    _moved(bookmark(tab_store, store), game_id, node, flipped).write(tab_store)


def stage(store: Store, game: Game, node: Node | None = None, flipped: bool = False) -> str:
    """Give the route that shows a game which is not in the library. Go there at once."""
    put_loose(store, pdn.write(game))
    fresh(bookmark(store), game, "", node or game.root, flipped).write(store)
    return f"/analysis/{STAGED}"


def stage_received(store: Store, game: Game) -> str:
    """Stage a game from elsewhere: at its start if it has notes to read, and else at its end."""
    return stage(store, game, game.root if has_notes(game) else game.end)


def fresh(old: Bookmark, game: Game, game_id: str, node: Node, flipped: bool) -> Bookmark:
    """The bookmark for a newly opened game. If it has notes, the book and the engine are off."""
    is_bare = not has_notes(game)
    return replace(_moved(old, game_id, node, flipped), book=is_bare, engine=old.engine and is_bare)


def has_notes(game: Game) -> bool:
    return any(
        node.comment or node.lead_in or node.marks or node.arrows or node.rings or node.children[1:]
        for node in game.root.tree()
    )


def take_staged(store: Store, tab_store: Store) -> None:
    drop_loose(tab_store)
    bookmark(store).write(tab_store)


def loose_game(store: Store, tab_store: Store) -> Game:
    """The game that was last on the analysis board without being in the library."""
    if game := tab_store.read(_LOOSE, _game):
        return game
    game = store.read(_LOOSE, _game) or Game()
    put_loose(tab_store, pdn.write(game))
    return game


def put_loose(store: Store, text: str) -> None:
    store.read(_LOOSE, dict)
    store.write(_LOOSE, {"pdn": text})


def drop_loose(store: Store) -> None:
    store.remove(_LOOSE)


def _moved(old: Bookmark, game_id: str, node: Node, flipped: bool) -> Bookmark:
    return replace(old, game=game_id, place=Place.of(node), flipped=flipped, length=None)


def _game(entry: Entry) -> Game:
    return pdn.read(field(entry, "pdn", str))


def _bookmark(entry: Entry) -> Bookmark:
    return Bookmark(
        field(entry, "game", str),
        Place.from_entry(entry),
        field(entry, "flipped", bool),
        field(entry, "engine", bool),
        bool(entry.get("book", True)),
        entry.get("length"),
        int(entry["lines"]) if entry.get("lines") in LINE_COUNTS else Bookmark.lines,
    )
