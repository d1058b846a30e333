"""Which levels have been beaten. It outlasts the games that did it."""

from typing import NamedTuple

from lasca.match.saved import UNAIDED, SavedGame
from lasca.match.start import Start
from lasca.rules.outcome import Termination
from lasca.storage.game_entry import Standing, Summary
from lasca.storage.library import Library
from lasca.storage.store import Entry, Store, field

_KEY = "ladder"


class Ladder(NamedTuple):
    beaten: frozenset[int] = frozenset()
    unaided: frozenset[int] = frozenset()  # Beaten with no hint and no undo.


def read(store: Store, library: Library) -> Ladder:
    """The ladder as it is stored. If there is none yet, it is worked out from the saved games."""
    return store.read(_KEY, _parse) or _add(store, library, Ladder(), library.summaries())


def count(store: Store, library: Library, games: list[Summary]) -> Ladder:
    return _add(store, library, read(store, library), games)


def note_help(library: Library, saved: SavedGame) -> None:
    """Mark an unfinished game as aided, since the engine may now show the player its moves."""
    if not saved.game.outcome and saved.game.tags.pop(UNAIDED, ""):
        library.save(saved)


def _add(store: Store, library: Library, before: Ladder, games: list[Summary]) -> Ladder:
    beaten, unaided = set(before.beaten), set(before.unaided)
    for game in games:
        level = game.seats and game.seats.opposing_level
        counted = unaided if UNAIDED in game.tags else beaten
        if level and level.number not in counted and _is_fair_win(library, game):
            beaten.add(level.number)
            if UNAIDED in game.tags:
                unaided.add(level.number)
    ladder = Ladder(frozenset(beaten), frozenset(unaided))
    if ladder != store.read(_KEY, _parse):
        store.write(_KEY, {"beaten": sorted(beaten), "unaided": sorted(unaided)})
    return ladder


def _is_fair_win(library: Library, game: Summary) -> bool:
    """Whether it was really won, from the usual start or from an opening drawn by lot."""
    if game.standing is not Standing.WON or game.termination is Termination.UNSTATED:
        return False
    if "\n[FEN " not in game.pdn:  # Most games begin as usual, and need not be replayed.
        return True
    saved = library.open(game.id)
    return saved is not None and Start.of(saved.game).is_fair


def _parse(entry: Entry) -> Ladder:
    return Ladder(*(frozenset(map(int, field(entry, name, list))) for name in Ladder._fields))


def _merge(ours: Entry, theirs: Entry) -> Entry:
    return {name: sorted({*ours[name], *map(int, theirs[name])}) for name in Ladder._fields}


MERGES = {_KEY: _merge}
