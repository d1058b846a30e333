"""The comment that is being typed in a tab, so that a reload does not lose it."""

from typing import NamedTuple

from lasca.rules.move import Move
from lasca.storage.store import Entry, Store, field

_KEY = "study.comment"


class TypedComment(NamedTuple):
    game_id: str
    moves: tuple[Move, ...]  # They lead to the node, even if another tab has deleted it.
    comment: str
    lead_in: str
    mark: int  # Zero for none.


def load(tab_store: Store) -> TypedComment | None:
    def parse(entry: Entry) -> TypedComment:
        return TypedComment(
            field(entry, "game_id", str),
            tuple(map(Move.parse, field(entry, "moves", list))),
            field(entry, "comment", str),
            field(entry, "lead_in", str),
            field(entry, "mark", int),
        )

    return tab_store.read(_KEY, parse)


def keep(tab_store: Store, typed: TypedComment) -> None:
    tab_store.write(_KEY, typed._asdict() | {"moves": [str(move) for move in typed.moves]})


def drop(tab_store: Store) -> None:
    tab_store.remove(_KEY)
