"""Deleted games. They can be restored for some days, unless their room is needed first."""

from collections.abc import Iterable
from typing import NamedTuple

from lasca.storage import game_entry
from lasca.storage.arrivals import Arrivals
from lasca.storage.game_entry import Summary
from lasca.storage.library import Library
from lasca.storage.store import DELETED, GAME, REVIEW, Changes, Store

DAYS_KEPT = 14
_DAY = 24 * 60 * 60


class Deleted(NamedTuple):
    key: str
    game: Summary
    days_left: int


def delete(store: Store, game_ids: Iterable[str], now: float) -> list[str] | None:
    """Move games here, and return their keys. If there is no room, do nothing and return None."""
    changes: Changes = {}
    for game_id in game_ids:
        text = store.text(GAME + game_id)
        if text is not None and GAME + game_id not in store.unreadable:
            # The time comes first, so that the oldest are the first to make room.
            moment = int(now)
            while store.text(key := f"{DELETED}{moment:010}.{game_id}") is not None:
                moment += 1
            changes |= {GAME + game_id: None, key: text}
    # Unsaved work would push the deleted games out at its next write, so they cannot be kept.
    if store.holds_unsaved_work or not store.commit(changes):
        return None
    return [key for key in changes if key.startswith(DELETED)]


def restore(store: Store, library: Library, keys: Iterable[str]) -> Arrivals:
    """Bring games back. One that has since come again is joined to its other version."""
    arrivals = Arrivals(store, library)
    for key in keys:
        entry = store.read(key, game_entry.checked)
        if entry and not arrivals.add_entry(key.rpartition(".")[2], entry, source=key):
            store.unreadable.add(key)
    arrivals.finish()
    return arrivals


def keys_of(store: Store, game_id: str) -> list[str]:
    """The keys of a game's deleted copies."""
    return [key for key in store.keys(DELETED) if key.rpartition(".")[2] == game_id]


def contents(store: Store, now: float) -> list[Deleted]:
    """List the deleted games, the last deleted first, and remove any whose days are over."""
    found = []
    for key in sorted(store.keys(DELETED), reverse=True):
        time, _, game_id = key.removeprefix(DELETED).partition(".")
        days_left = DAYS_KEPT - int((now - int(time)) // _DAY) if time.isdecimal() else 0
        if days_left <= 0:
            remove(store, key)
        elif game := _summary(store, key, game_id, now):
            found.append(Deleted(key, game, min(days_left, DAYS_KEPT)))
    return found


def remove(store: Store, key: str) -> None:
    game_id = key.rpartition(".")[2]
    store.remove(key)
    if store.text(GAME + game_id) is None:
        store.remove(REVIEW + game_id)


def _summary(store: Store, key: str, game_id: str, now: float) -> Summary | None:
    return store.read(key, lambda entry: game_entry.summary(game_id, entry, now))
