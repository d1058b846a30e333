"""The games and the progress on this device, in the form in which they travel."""

import json
from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from zlib import crc32

from lasca.match.saved import ONLINE_SEATS, new_id
from lasca.online import stored
from lasca.online.exchange import Exchange
from lasca.storage import game_entry, trash
from lasca.storage.arrivals import Arrivals
from lasca.storage.backup import DEVICES_OWN, MERGES
from lasca.storage.joining import Version, join, take_in
from lasca.storage.library import Library
from lasca.storage.revisions import Revisions
from lasca.storage.store import GAME, Entry, Store, as_text, parsed

ABSENT = 0  # The fingerprint of a game that is not here.
PROGRESS = MERGES.keys() - DEVICES_OWN


class Holding(NamedTuple):
    entry: Entry | None
    fingerprint: int  # It changes only with something that another device should hear of.


def is_carried(key: str) -> bool:
    return key.startswith(GAME) or key in PROGRESS


def is_online(entry: Entry | None) -> bool:
    return bool(entry and ONLINE_SEATS in entry.get("exchange", ()))


def holding(key: str, entry: Entry | None) -> Holding | None:
    """An entry with its fingerprint, or None if it is damaged."""
    if entry is None:
        return Holding(None, ABSENT)
    found = parsed(as_text(entry), partial(_checked, key))
    return found[0] if found else None


class Holdings:
    """Reads and changes what is carried. Each change returns whether it found room."""

    def __init__(self, store: Store, library: Library, now: Callable[[], float]) -> None:
        self._store, self._library, self._now = store, library, now
        self._known: dict[str, tuple[str, Holding | None]] = {}  # With the text that was read.
        self._arrivals = Arrivals(store, library)

    def keys(self) -> list[str]:
        return [key for key in self._store.keys("") if is_carried(key)]

    def get(self, key: str) -> Holding | None:
        """What is here under the key, or None if that cannot be read."""
        if (text := self._store.text(key)) is None:
            return Holding(None, ABSENT)
        if self._known.get(key, (None,))[0] != text:
            self._known[key] = text, self._store.read(key, partial(_checked, key))
        return self._known[key][1]

    def is_blank(self, key: str, entry: Entry) -> bool:
        """Whether the entry is a game that was begun and never played."""
        is_unplayed = key.startswith(GAME) and not entry["plies"]
        saved = self._library.open(key.removeprefix(GAME)) if is_unplayed else None
        return bool(saved and saved.seats and saved.is_blank)

    def for_sending(self, key: str, entry: Entry) -> Entry:
        if not key.startswith(GAME):
            return entry
        return game_entry.with_clock_stopped(entry, self._now()) | {"stamp": ""}

    def begin(self) -> None:
        """Prepare for a run of changes. The library may have changed since the last."""
        self._arrivals = Arrivals(self._store, self._library)

    def replace(self, key: str, entry: Entry | None) -> bool:
        """Take a version that has seen all that was done here."""
        game_id = key.removeprefix(GAME)
        if entry is None:
            return trash.delete(self._store, [game_id], self._now()) is not None
        if not key.startswith(GAME):
            return self._write(key, entry)
        ours, entry = self.get(key), _as_ours(entry)
        if not (ours and ours.entry):
            return self._add(game_id, entry)
        if not _version(game_id, entry):  # Its moves are damaged, so our version stays.
            return True
        if is_online(ours.entry):
            return self._join_online(game_id, entry, keeps_notes=False)
        return self._write(key, entry | {"flipped": ours.entry["flipped"]})

    def join(self, key: str, ours: Holding, theirs: Holding) -> bool:
        """Join two versions, neither of which has seen the other. Every device gets the same."""
        if not (ours.entry and theirs.entry):  # Work outweighs a deletion.
            return theirs.entry is None or self.replace(key, theirs.entry)
        game_id, is_ours_first = key.removeprefix(GAME), ours.fingerprint > theirs.fingerprint
        entries = [ours.entry, theirs.entry][:: 1 if is_ours_first else -1]
        if not key.startswith(GAME):
            merged = parsed(as_text(entries[1]), partial(MERGES[key], entries[0]))
            return self._write(key, merged[0] if merged else entries[0])
        if is_online(ours.entry) or is_online(theirs.entry):
            return self._join_online(game_id, _as_ours(theirs.entry), keeps_notes=True)
        one, other = (_version(game_id, entry) for entry in entries)
        if one and other and (joined := join(one, other)):
            joined.saved.flipped = ours.entry["flipped"]
            return self._write_version(joined, max(entry["updated"] for entry in entries))
        # They are not one game, or one is damaged. The first that opens keeps the id.
        first, second = entries if one else entries[::-1]
        return self._add(game_id, second, beside=_as_ours(first))

    def _join_online(self, game_id: str, entry: Entry, keeps_notes: bool) -> bool:
        """Join two versions of an online game. Ours may be further on, so it always stays."""
        ours, theirs = self._library.version(game_id), _version(game_id, entry)
        if ours and not keeps_notes and is_online(entry):
            ours = ours._replace(saved=stored.joined(ours.saved, ours.saved) or ours.saved)
        if ours and theirs and (joined := take_in(ours, theirs)):
            return self._write_version(joined, entry["updated"])
        return self._add(game_id, entry)

    def _add(self, game_id: str, entry: Entry, beside: Entry | None = None) -> bool:
        if beside and not self._write(GAME + game_id, beside):
            return False
        arrival = self._arrivals.add_entry(game_id, entry)
        return not (arrival and self._arrivals.batch.waiting.keys() & {*arrival.keys})

    def _write_version(self, version: Version, updated: float) -> bool:
        entry = self._library.entry(version.saved, updated) | version.revisions.fields()
        return self._write(GAME + version.saved.id, entry)

    def _write(self, key: str, entry: Entry) -> bool:
        return self._store.commit({key: as_text(entry)}, may_drop=())


def _checked(key: str, entry: Entry) -> Holding:
    """The entry with its fingerprint. It raises if the entry is damaged."""
    facts: object = entry
    if key.startswith(GAME):
        game_entry.checked(entry)
        facts = [entry.get(name) for name in ("pdn", "edits", "former", "exchange", "undone")]
    else:
        MERGES[key](entry, entry)
    if key.startswith(GAME) and is_online(entry):
        # While it is being played, the game's own events carry its moves.
        notes = entry["tags"] if entry["result"] == "*" else [entry["pdn"], entry.get("former")]
        facts = [Exchange.from_json(entry["exchange"]).key, notes]
    return Holding(entry, crc32(json.dumps(facts, sort_keys=True).encode()) or 1)


def _as_ours(entry: Entry) -> Entry:
    """Another device's game, without what belongs to that device alone."""
    theirs = _version("", entry) if is_online(entry) else None
    if theirs and (saved := stored.taken_over(theirs.saved)):
        entry = entry | {
            "exchange": saved.exchange,
            "turn_began": None,
            "turn_spent": saved.turn_spent,
        }
    return entry | {"stamp": new_id()}


def _version(game_id: str, entry: Entry) -> Version | None:
    found = parsed(as_text(entry), partial(game_entry.read, game_id))
    return Version(found[0], Revisions.read(entry)) if found else None
