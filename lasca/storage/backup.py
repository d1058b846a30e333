"""One file with everything that is stored, and merging such a file into what is here."""

import json
import math
import re
from collections.abc import Callable, Iterator
from functools import partial

from lasca.match.saved import ONLINE_SEATS
from lasca.message import Message
from lasca.online.stored import without_secrets
from lasca.rules.errors import LascaError
from lasca.storage import (
    editor,
    game_entry,
    homework,
    ladder,
    lesson_progress,
    live_games,
    own_names,
    plans,
    puzzle_progress,
    settings,
    tips,
    training,
    trash,
)
from lasca.storage.arrivals import Arrivals, Fate
from lasca.storage.library import Library
from lasca.storage.store import (
    ASIDE,
    GAME,
    GIVE_WAY,
    PREVIEW,
    SECRET,
    Entry,
    Store,
    as_text,
    aside_key,
    parsed,
)

_FORMAT, _VERSION = "lasca-backup", 1
# A backup is known by its format's name or by its opening `entries`. A file whose keys were sorted,
# and which was then cut off, has only the second.
_SIGNS = rf'\{{\s*"entries"\s*:\s*\{{|[{{,]\s*"format"\s*:\s*"{_FORMAT}"'
# How an entry here and the backup's become one. Of any other key, the one here stands.
MERGES: dict[str, Callable[[Entry, Entry], Entry]] = {
    **editor.MERGES,
    **homework.MERGES,
    **ladder.MERGES,
    **lesson_progress.MERGES,
    **live_games.MERGES,
    **plans.MERGES,
    **own_names.MERGES,
    **puzzle_progress.MERGES,
    **settings.MERGES,
    **tips.MERGES,
    **training.MERGES,
}
# Linked devices carry the games, and all that can be merged except these.
DEVICES_OWN = {*editor.MERGES, *live_games.MERGES, *settings.MERGES}
_NEVER_CARRIED = (PREVIEW, *SECRET)  # The page shows the preview as markup.


def write(store: Store, library: Library, now: float) -> str:
    """The backup's text. It also has what could not be stored or read, but no seat's secret."""
    listed = {GAME + game.id for game in library.summaries()} | store.unreadable
    keys = [key for key in store.keys("") if key in listed or not key.startswith(GAME)]
    texts = {key: store.text(key) for key in sorted(keys)}
    texts |= {
        aside_key(key, text): text
        for key, text in store.set_aside().items()
        if key in store.unsaved
    }
    entries = {
        key: without_secrets(text)
        for key, text in texts.items()
        if text is not None and not key.startswith(_NEVER_CARRIED)
    }
    return json.dumps(
        {"format": _FORMAT, "version": _VERSION, "made": now, "entries": entries}, indent=1
    )


def is_backup(content: str | bytes) -> bool:
    """Whether the content is a backup or the beginning of one, with its keys in any order."""
    return bool(re.search(_SIGNS, _text(content)))


def _text(content: str | bytes) -> str:
    if isinstance(content, str):
        return content
    return content.decode(json.detect_encoding(content), "replace")


class Restoring:
    """The work of restoring a backup. Iterating does it, and gives the share that is done."""

    def __init__(self, store: Store, arrivals: Arrivals, content: str | bytes) -> None:
        self._store, self._arrivals = store, arrivals
        self._made, self._entries = _read(content)
        self.set_aside = 0
        self.is_finished = False

    def __iter__(self) -> Iterator[float]:
        def updated(key: str) -> float:
            found = parsed(self._entries[key], lambda entry: float(entry["updated"]))
            return found[0] if found else 0

        # If room runs out, let it be for the oldest games.
        keys = sorted(
            self._entries, key=lambda k: (k.startswith(GIVE_WAY), k.startswith(GAME), -updated(k))
        )
        for done, key in enumerate(keys):
            if not self._restore(key, self._entries[key]):
                self._set_aside(key, self._entries[key])
            yield done / len(keys)
        self.is_finished = True

    def _restore(self, key: str, text: str) -> bool:
        """Restore one entry, or return False if it is damaged."""
        if key.startswith(_NEVER_CARRIED):
            return True
        if key.startswith(ASIDE):
            self._write(key, text)
            return True
        if key.startswith(GAME):
            return self._restore_game(key.removeprefix(GAME), text)
        merge = MERGES.get(key, lambda ours, theirs: ours)

        def checked(entry: Entry) -> Entry:
            merge(entry, entry)
            return entry

        if not parsed(text, checked):
            return False
        ours = self._store.read(key, checked)
        if ours is None or (key in self._store.unreadable and key not in self._store.unsaved):
            self._write(key, text)
        elif key in MERGES:
            # Some damage shows only when the entry meets a sound one.
            if not (merged := parsed(text, partial(merge, ours))):
                return False
            self._write(key, as_text(merged[0]))
        return True

    def _restore_game(self, game_id: str, text: str) -> bool:
        found = parsed(
            text, lambda entry: game_entry.with_clock_stopped(game_entry.checked(entry), self._made)
        )
        if not (found and (arrival := self._arrivals.add_entry(game_id, found[0]))):
            return False
        # A backup has no key to move with, but a copy that was deleted here still has one.
        if arrival.fate is Fate.ADDED and ONLINE_SEATS in found[0].get("exchange", ()):
            for key in trash.keys_of(self._store, game_id):
                if deleted := self._store.read(key, game_entry.checked):
                    self._arrivals.add_to(arrival, deleted, source=key)
        return True

    def _write(self, key: str, text: str) -> None:
        if text != self._store.text(key):
            self._arrivals.batch.write({key: text})

    def _set_aside(self, key: str, text: str) -> None:
        if text != self._store.text(key):
            self.set_aside += 1
            self._write(aside_key(key, text), text)


def _read(content: str | bytes) -> tuple[float, dict[str, str]]:
    damaged = LascaError(Message("This backup is cut off or damaged. Nothing was changed."))
    text = _text(content)
    try:
        # A backup that was copied from a chat may have a code fence around it.
        backup = json.loads(text[text.index("{") : text.rindex("}") + 1])
        is_newer = backup["version"] > _VERSION
        made, entries = (0, {}) if is_newer else (float(backup["made"]), dict(backup["entries"]))
    except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError):
        raise damaged from None
    if is_newer:
        raise LascaError(
            Message("This backup is from a newer version of Lasca. Update to restore it.")
        )
    if not math.isfinite(made) or not all(
        isinstance(each, str) for each in (*entries, *entries.values())
    ):
        raise damaged
    return made, entries
