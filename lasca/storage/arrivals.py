"""Games that come into the library: from a file, a link, a backup or Recently deleted."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, partial
from itertools import product
from typing import NamedTuple

from lasca.match.saved import SavedGame, given_name
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.storage import game_entry, identity
from lasca.storage.batch import Batch
from lasca.storage.joining import Version, adds_to, take_in
from lasca.storage.library import Library, unseat
from lasca.storage.revisions import EDITS, GAME_ID, Revisions, details, diverge, main_line, result
from lasca.storage.settings import Settings
from lasca.storage.store import GAME, Changes, Entry, Store, as_text, parsed

_GAMES_LEFT_OUT_FOR_ROOM = 10  # A job that fills the storage leaves this much for playing on.
_SIDES = {str(color) for color in Color}
_CONTENTS = ("pdn", "exchange", "edits", "former")  # Entries that agree in these need no joining.


class Fate(Enum):
    ADDED = auto()
    JOINED = auto()  # The game was here, and has gained something.
    KNOWN = auto()
    NO_ROOM = auto()


class Difference(NamedTuple):
    """A detail on which two versions disagreed."""

    name: str
    shown: str
    other: str


@dataclass
class Arrival:
    """What became of one game."""

    game_id: str
    fate: Fate
    keys: list[str] = field(default_factory=list)  # The store's keys that the arrival changed.
    differences: list[Difference] = field(default_factory=list)
    has_forked: bool = False  # The versions went different ways, and one is now a variation.

    @property
    def is_change(self) -> bool:
        return self.fate in (Fate.ADDED, Fate.JOINED)


class Arrivals:
    """One job of adding games. Each is joined to its other version, if that is here."""

    def __init__(self, store: Store, library: Library) -> None:
        self._store, self._library = store, library
        self.batch = Batch(store)
        self.games: list[Arrival] = []

    def add_game(self, game: Game, flipped: bool | None = None) -> Arrival:
        """Add a game that was read from text. It is taken over, and may be changed."""
        revisions = Revisions.from_tag(game.tags.pop(EDITS, ""))
        if not (game_id := identity.own_id(game)) and GAME_ID in game.tags:
            game.tags[identity.OTHER_ID] = game.tags.pop(GAME_ID)
        saved = SavedGame(game_id or "", game)
        saved.flipped = bool(saved.seats and saved.seats.flipped) if flipped is None else flipped
        return self._add(Version(saved, revisions), has_own_id=bool(game_id))

    def add_entry(self, game_id: str, entry: Entry, source: str = "") -> Arrival | None:
        """Add a stored game and remove its `source` key, or return None if it is damaged."""
        key, text, moved = GAME + game_id, as_text(entry), dict.fromkeys(filter(None, [source]))
        summary, here = game_entry.summary(game_id, entry, 0), self._entry(key)
        # Replaying the moves of thousands of games would take minutes, and few need it.
        if here and all(here.get(name) == entry.get(name) for name in _CONTENTS):
            return self._note(Arrival(game_id, Fate.KNOWN), moved)
        if not here and not self._twins.may_have(summary):
            return self._note(Arrival(game_id, Fate.ADDED), moved | {key: text})
        if not (found := parsed(text, partial(_version, game_id))):
            return None
        return self._add(found[0], identity.has_own_id(summary), summary.updated, moved)

    def add_to(self, arrival: Arrival, entry: Entry, source: str) -> None:
        """Add another stored version of a game that has just come, without counting it again."""
        if self.add_entry(arrival.game_id, entry, source):
            arrival.keys = list(dict.fromkeys(arrival.keys + self.games.pop().keys))

    def finish(self) -> None:
        """Store what had to wait for room, and correct the fate of each game that found none."""
        self.batch.finish()
        waiting = self.batch.waiting
        for arrival in self.games:
            if arrival.is_change and any(key in waiting for key in arrival.keys):
                arrival.fate, arrival.differences, arrival.has_forked = Fate.NO_ROOM, [], False

    def leave_room(self) -> None:
        """If the storage has filled up, take the last few games out again."""
        added = [arrival for arrival in self.games if arrival.fate is Fate.ADDED]
        if self.fates[Fate.NO_ROOM]:
            for arrival in added[::-1][: min(_GAMES_LEFT_OUT_FOR_ROOM, len(added) // 10)]:
                if self.batch.take_back(arrival.keys):
                    arrival.fate = Fate.NO_ROOM

    def undo(self) -> list[Arrival]:
        """Put the games back as they were. Return those that have been changed since, and stay."""
        changed = {each.game_id: each for each in reversed(self.games) if each.is_change}
        stay = [each for each in changed.values() if not self.batch.take_back(each.keys)]
        for arrival in changed.values():
            if self._store.text(GAME + arrival.game_id) is None:
                self._library.discard(arrival.game_id)  # It may have been reviewed.
        self.games = []
        return stay

    @property
    def fates(self) -> Counter[Fate]:
        return Counter(arrival.fate for arrival in self.games)

    @cached_property
    def _own_name(self) -> str:
        """The player's name. It is read late, since a backup restores the settings first."""
        return Settings(self._store)["name"].strip()

    @cached_property
    def _twins(self) -> identity.Twins:
        return identity.Twins(self._library, self._own_name)

    def _add(
        self,
        theirs: Version,
        has_own_id: bool,
        updated: float | None = None,
        moved: Changes | None = None,
    ) -> Arrival:
        saved, changes = theirs.saved, dict(moved or {})
        for ours, game_id in self._other_versions(saved, has_own_id):
            self._drop_stand_in_names(ours, theirs)
            if joined := take_in(ours, theirs):
                if game_id != ours.saved.id:
                    changes[GAME + ours.saved.id] = None
                return self._join(ours, theirs, joined, game_id, updated, changes)
        if not saved.id or self._entry(GAME + saved.id):  # Another game has taken its id.
            if saved.is_by_link or saved.is_online:  # The friend knows only the old id.
                unseat(saved.game)
                saved.exchange = {}
            saved.id = identity.derived_id(saved.game)
        changes[GAME + saved.id] = self._text(theirs, updated)
        return self._note(Arrival(saved.id, Fate.ADDED), changes)

    def _other_versions(self, saved: SavedGame, has_own_id: bool) -> Iterator[tuple[Version, str]]:
        """Each game here that may be the same, with the id that the two would go by."""
        if ours := self._version(saved.id):
            yield ours, saved.id
        derived = identity.derived_id(saved.game)
        # An id that was only derived gives way to the one that the game was born with.
        is_derived = not has_own_id or saved.id == derived or bool(ours)
        if ours := self._version(derived):
            yield ours, derived if is_derived else saved.id
        elif (twin := self._twins.of(saved.game)) and (ours := self._version(twin.id)):
            if is_derived:
                yield ours, twin.id
            elif not identity.has_own_id(twin) or twin.id == identity.derived_id(ours.saved.game):
                yield ours, saved.id

    def _join(
        self,
        ours: Version,
        theirs: Version,
        joined: Version,
        game_id: str,
        updated: float | None,
        changes: Changes,
    ) -> Arrival:
        arrival, entry = Arrival(game_id, Fate.KNOWN), self._entry(GAME + ours.saved.id) or {}
        if adds_to(ours, joined):
            arrival.fate, arrival.differences = Fate.JOINED, _differences(ours, theirs, joined)
            arrival.has_forked = diverge(main_line(ours.saved.game), main_line(theirs.saved.game))
            updated = updated and max(updated, entry["updated"])
        elif (
            joined.revisions.counts == ours.revisions.counts
            and game_id == ours.saved.id
            and all(name in ours.saved.game.tags for name in entry["tags"].keys() & _SIDES)
        ):
            return self._note(arrival, changes)
        else:
            joined, updated = Version(ours.saved, joined.revisions), entry["updated"]
        joined.saved.id = game_id
        return self._note(arrival, changes | {GAME + game_id: self._text(joined, updated)})

    def _drop_stand_in_names(self, *versions: Version) -> None:
        """Remove "You" and its like, and the player's name where only an export put it."""
        seated = [(each, each.saved.seats) for each in versions if each.saved.seats]
        for (played, seats), color, (saved, revisions) in product(seated, Color, versions):
            name, side = given_name(seats.tags() | saved.game.tags, color), str(color)
            was_unnamed = played.revisions.count(side) or not given_name(played.saved.tags, color)
            is_own_name = color is seats.own_color and name == self._own_name
            is_put_in = was_unnamed and is_own_name and not revisions.count(side)
            if is_put_in or not name:
                saved.game.tags.pop(side, None)

    def _note(self, arrival: Arrival, changes: Changes) -> Arrival:
        self.batch.write(changes)
        arrival.keys = list(changes)
        self.games.append(arrival)
        return arrival

    def _text(self, version: Version, updated: float | None) -> str:
        version.saved.game.tags[GAME_ID] = version.saved.id
        return as_text(self._library.entry(version.saved, updated) | version.revisions.fields())

    def _entry(self, key: str) -> Entry | None:
        """A game's entry if it is sound, also while it waits for room."""
        if key in self.batch.waiting:
            return (parsed(self.batch.waiting[key] or "", dict) or [None])[0]
        entry = self._store.read(key, game_entry.checked)
        return None if key in self._store.unreadable and key not in self._store.unsaved else entry

    def _version(self, game_id: str) -> Version | None:
        if not (entry := self._entry(GAME + game_id)):
            return None
        if GAME + game_id in self.batch.waiting:
            return (parsed(as_text(entry), partial(_version, game_id)) or [None])[0]
        return self._library.version(game_id)


def _version(game_id: str, entry: Entry) -> Version:
    return Version(game_entry.read(game_id, entry), Revisions.read(entry))


def _differences(ours: Version, theirs: Version, joined: Version) -> list[Difference]:
    """The details on which the two disagreed, unless that was known before."""
    one, other, shown = (
        details(saved.game) | result(saved.game) for saved, _revisions in (ours, theirs, joined)
    )
    return [
        Difference(name, shown[name], text)
        for name in shown
        for text in dict.fromkeys([one.get(name), other.get(name)])
        if text and text != shown[name] and text not in ours.revisions.former.get(name, ())
    ]
