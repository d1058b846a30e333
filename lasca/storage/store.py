"""Versioned entries in the browser's storage, kept so that nothing is ever lost."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeVar
from zlib import crc32

from lasca.host import Storage, StorageError

VERSION = 1
# All of one person's GitHub Pages sites share an origin, and so a storage.
PREFIX = "lasca."
ASIDE, GAME, REVIEW, DELETED, PREVIEW = "aside.", "game.", "review.", "deleted.", "preview"
DEVICES = "devices"
# Keys that begin with these hold secrets, and never leave the device.
SECRET = tuple(copy + key for copy in ("", ASIDE) for key in (DEVICES, "lobby"))
# When the storage is full these make room, in this order, for anything that is worth more.
GIVE_WAY = (PREVIEW, REVIEW, DELETED)
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)

Entry = dict[str, Any]
T = TypeVar("T")
Changes = dict[str, str | None]  # By key, an entry's new text, or None to remove it.


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        # What the browser refused. It is read back from here, and tried again when there is room.
        self.unsaved: dict[str, str] = {}
        self._refused_over: dict[str, str | None] = {}  # What the storage held at the time.
        self.unreadable: set[str] = set()
        # How many entries of each kind in GIVE_WAY have made room, until the player has been told.
        self.dropped: Counter[str] = Counter()
        # Each watcher is called with every key that this tab changes.
        self.watchers: list[Callable[[str], None]] = []

    def read(self, key: str, parse: Callable[[Entry], T]) -> T | None:
        """The parsed entry, or None if it is missing, damaged or from a newer version."""
        text = self.text(key)
        found = None if text is None else parsed(text, parse)
        if text is not None and found is None:
            self.unreadable.add(key)
        return found[0] if found else None

    def write(self, key: str, entry: Entry) -> bool:
        """Store an entry, or hold it in memory and return False.

        Read the key first, so that an unreadable entry is set aside and not overwritten.
        """
        return self.write_text(key, as_text(entry))

    def write_text(self, key: str, text: str) -> bool:
        if self.commit({key: text}):
            self.retry()
            return True
        self.unsaved.pop(key, None)
        self.unsaved[key] = text
        self._refused_over.setdefault(key, self._stored(key))
        self._announce(key)
        return False

    def commit(self, changes: Changes, may_drop: tuple[str, ...] = GIVE_WAY) -> bool:
        """Make all the changes or none. Entries of those kinds may make room, if worth less."""
        journal: list[tuple[str, str | None]] = []  # Each key that was touched, and what it held.
        spare = self._spare_keys(changes, may_drop) if may_drop else iter(())
        dropped: list[tuple[str, str | None]] = []
        for key, text in self._steps(changes):
            while not self._change(key, text, journal):
                if text is None or not self._change(next(spare, ""), None, journal):
                    for touched, old in reversed(journal):
                        self._put(touched, old)
                    return False
                dropped.append(journal[-1])
        # Put back what still fits, since a small entry may have been dropped before a large one.
        for key, old in reversed(dropped):
            if not self._put(key, old) and key != PREVIEW:
                self.dropped[GIVE_WAY[_worth(key)]] += 1
        for key in changes:
            self.unreadable.discard(key)
            self.abandon(key)
            self._announce(key)
        return True

    def _announce(self, key: str) -> None:
        for watcher in self.watchers:
            watcher(key)

    def _steps(self, changes: Changes) -> Iterator[tuple[str, str | None]]:
        """The changes with the removals first, and with a copy of each unreadable entry."""
        for key, text in sorted(changes.items(), key=lambda change: change[1] is not None):
            if key in self.unreadable and (old := self._stored(key)) is not None:
                yield aside_key(key, old), old
            yield key, text

    def _change(self, key: str, text: str | None, journal: list[tuple[str, str | None]]) -> bool:
        old = self._stored(key)
        # Storage that takes no write at all could not be given back what was removed.
        if not key or (text is None and not self._put(key, old)) or not self._put(key, text):
            return False
        journal.append((key, old))
        return True

    def _put(self, key: str, text: str | None) -> bool:
        try:
            if text is None:
                self._storage.remove(PREFIX + key)
            else:
                self._storage.put(PREFIX + key, text)
        except StorageError:
            return False
        return True

    def _stored(self, key: str) -> str | None:
        return self._storage.get(PREFIX + key)

    def _spare_keys(self, changes: Changes, kinds: tuple[str, ...]) -> Iterator[str]:
        """What may go to make room for the changes, the first to go first."""
        keys = sorted({*self._stored_keys()} - self.unreadable - changes.keys())
        for kind in GIVE_WAY[
            : min(_worth(key) for key, text in changes.items() if text is not None)
        ]:
            yield from (key for key in keys if kind in kinds and key.startswith(kind))

    def abandon(self, key: str) -> None:
        """Give up on a refused write."""
        self.unsaved.pop(key, None)
        self._refused_over.pop(key, None)

    @property
    def holds_unsaved_work(self) -> bool:
        """Whether closing the page would lose something that cannot be worked out again."""
        return any(not key.startswith(GIVE_WAY) for key in self.unsaved)

    def is_overtaken(self, key: str) -> bool:
        """Whether another tab has written the key while this one's write stood refused."""
        return key in self._refused_over and self._refused_over[key] != self._stored(key)

    def retry(self) -> None:
        """Try the refused writes again: games before all else, and the latest first."""
        latest_first = reversed(self.unsaved)
        for key in sorted(latest_first, key=lambda key: (not key.startswith(GAME), -_worth(key))):
            # Trying to make room would wake the other tabs, and each would then wake this one.
            if not (self.is_overtaken(key) or self.commit({key: self.unsaved[key]}, ())):
                return

    def remove(self, key: str) -> None:
        self.abandon(key)
        if key not in self.unreadable:
            self._put(key, None)
        self._announce(key)
        self.retry()

    def text(self, key: str) -> str | None:
        return self.unsaved.get(key) or self._stored(key)

    def keys(self, beginning: str) -> list[str]:
        keys = dict.fromkeys([*self._stored_keys(), *self.unsaved])
        return [key for key in keys if key.startswith(beginning)]

    def _stored_keys(self) -> list[str]:
        return [name[len(PREFIX) :] for name in self._storage.names() if name.startswith(PREFIX)]

    def set_aside(self) -> dict[str, str]:
        """The text of every entry that has been found unreadable."""
        keys = [*sorted(self.unreadable), *self.keys(ASIDE)]
        return {key: text for key in keys if (text := self._stored(key)) is not None}


def as_text(entry: Entry) -> str:
    return json.dumps({"version": VERSION} | entry, separators=(",", ":"))


def parsed(text: str, parse: Callable[[Entry], T]) -> tuple[T] | None:
    """The parsed entry in a tuple, or None if the text is damaged or from a newer version."""
    with suppress(*_DAMAGE):
        entry = json.loads(text)
        if entry["version"] == VERSION:
            return (parse(entry),)
    return None


def aside_key(key: str, text: str) -> str:
    return f"{ASIDE}{key}.{crc32(text.encode(errors='replace')):08x}"


def _worth(key: str) -> int:
    return next((n for n, kind in enumerate(GIVE_WAY) if key.startswith(kind)), len(GIVE_WAY))


def field(entry: Entry, name: str, kind: type[T]) -> T:
    value = entry[name]
    if not isinstance(value, kind):
        raise TypeError(name)
    return value
