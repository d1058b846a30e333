"""The editor's position, with the earlier ones that Undo goes back to."""

from typing import NamedTuple

from lasca.rules import fen
from lasca.storage.store import Entry, Store, field

_KEY = "editor"
_POSITIONS_KEPT = 50


class Drafts(NamedTuple):
    fens: list[str]  # The one on the board is last. A position need not be possible.
    flipped: bool


def read(store: Store) -> Drafts:
    return store.read(_KEY, _drafts) or Drafts([fen.START], False)


def write(store: Store, drafts: Drafts) -> None:
    store.write(_KEY, {"drafts": drafts.fens[-_POSITIONS_KEPT:], "flipped": drafts.flipped})


def set_up(store: Store, position: str, flipped: bool) -> str | None:
    """Put a FEN on the editor's board. Return the one that it replaces (never the start)."""
    fens = read(store).fens
    write(store, Drafts(fens if fens[-1] == position else [*fens, position], flipped))
    return None if fens[-1] in (position, fen.START) else fens[-1]


def _drafts(entry: Entry) -> Drafts:
    first, *rest = (fen.write(*fen.read(text)) for text in field(entry, "drafts", list))
    return Drafts([first, *rest], field(entry, "flipped", bool))


def _merged(ours: Entry, theirs: Entry) -> Entry:
    """Add the backup's position to the drafts, where one Undo reaches it."""
    *earlier, present = fens = _drafts(ours).fens
    other = _drafts(theirs).fens[-1]
    return ours if other in fens else ours | {"drafts": [*earlier, other, present]}


MERGES = {_KEY: _merged}
