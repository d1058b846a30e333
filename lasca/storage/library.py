"""The games kept on this device: an entry each, so that opening one costs the same among many."""

import math
from collections.abc import Collection
from functools import partial

from lasca.host import Host
from lasca.match.saved import SavedGame, new_id
from lasca.notation import pdn
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.storage import game_entry, own_names
from lasca.storage.game_entry import Summary
from lasca.storage.grafting import graft
from lasca.storage.joining import Version, adds_to, take_in
from lasca.storage.revisions import (
    GAME_ID,
    MOVES,
    SEAT_TAGS,
    Revisions,
    details,
    diverge,
    main_line,
)
from lasca.storage.store import DEVICES, GAME, REVIEW, Entry, Store, as_text, field
from lasca.text.language import _

_CURRENT = "current"


class Library:
    def __init__(self, host: Host, store: Store) -> None:
        self._host, self._store = host, store
        self._tab = Store(host.tab_storage)
        self._last_update, self._opened_at = 0.0, host.now()
        self.has_saved_work = False  # Whether this page has saved an analysis or an import.

    def open(self, game_id: str) -> SavedGame | None:
        def parse(entry: Entry) -> SavedGame:
            saved = game_entry.read(game_id, self._as_found(entry))
            # An entry with no `turn_spent` was put aside without its clock being stopped.
            if "turn_spent" not in entry and game_id != self.current_id:
                saved.turn_began = None
            return saved

        return self._store.read(GAME + game_id, parse)

    def _as_found(self, entry: Entry) -> Entry:
        """The entry, with its clock stopped if it ran out while this linked device was shut.

        The game may have continued on another device, so it must not be lost on time here.
        """
        ran_out = (entry.get("flag_at") or math.inf) <= self._opened_at and not entry.get(
            "exchange"
        )
        is_excused = ran_out and self._store.text(DEVICES)
        return entry | {"turn_began": None, "flag_at": None} if is_excused else entry

    def version(self, game_id: str) -> Version | None:
        saved, summary = self.open(game_id), self.summary(game_id)
        return Version(saved, summary.revisions) if saved and summary else None

    def summary(self, game_id: str) -> Summary | None:
        return self._summary(game_id, own_names.read(self._store))

    def _summary(self, game_id: str, names: frozenset[str]) -> Summary | None:
        now = self._host.now()
        return self._store.read(
            GAME + game_id,
            lambda entry: game_entry.summary(game_id, self._as_found(entry), now, names),
        )

    def summaries(self) -> list[Summary]:
        """All the games, latest first, except those that were begun and never played."""
        names = own_names.read(self._store)
        found = [self._summary(key.removeprefix(GAME), names) for key in self._store.keys(GAME)]
        # A game whose moves failed to open can still have a sound summary.
        damaged = self._store.unreadable.difference(self._store.unsaved)
        readable = [summary for summary in found if summary and GAME + summary.id not in damaged]
        listed = [summary for summary in readable if not self._is_blank(summary)]
        return sorted(listed, key=lambda summary: -summary.updated)

    def _is_blank(self, summary: Summary) -> bool:
        saved = self.open(summary.id) if summary.seats and not summary.plies else None
        return saved is not None and saved.is_blank

    def is_stale(self, saved: SavedGame) -> bool:
        """Whether another tab has saved the game since it was read or written."""
        stored = self._store.read(GAME + saved.id, lambda entry: field(entry, "stamp", str))
        return stored not in (None, saved.stamp) or self._store.is_overtaken(GAME + saved.id)

    def is_behind(self, saved: SavedGame) -> bool:
        """Whether the game has changed or gone elsewhere, while this copy has no unsaved work."""
        key = GAME + saved.id
        if self._store.is_overtaken(key):
            return False
        return self.is_stale(saved) or (bool(saved.stamp) and self._store.text(key) is None)

    def is_stored(self, game_id: str) -> bool:
        """Whether the browser has taken the game as it now is."""
        key = GAME + game_id
        return key not in self._store.unsaved and self._store.text(key) is not None

    def keep_copy(self, game: Game) -> None:
        """Keep the game as it now is, as a copy that playing on cannot change."""
        copy = SavedGame(new_id(), game.copy())
        name = game.tags.get("Event") or " – ".join(map(copy.name, Color))
        copy.game.tags |= {"Event": _("{name} (earlier version)", name=name)}
        unseat(copy.game)
        self.save(copy)

    def make_way(self, game_id: str) -> None:
        """Free an imported game's id for the online game that it is a copy of.

        The online game has no moves yet to hold the notes. So the copy waits under another id,
        and `save` joins the two once the moves have come.
        """
        if (copy := self.version(game_id)) and (summary := self.summary(game_id)):
            copy.saved.id = copy.saved.game.tags[GAME_ID] = _waiting_id(game_id)
            copy.saved.exchange = {}
            unseat(copy.saved.game)
            entry = self.entry(copy.saved, summary.updated) | copy.revisions.fields()
            self.discard(game_id)
            self._store.write(GAME + copy.saved.id, entry)

    def save(
        self, saved: SavedGame, updated: float | None = None, drafts: Collection[str] = ()
    ) -> bool:
        """Store the game, and say whether it had to be joined with another tab's changes.

        If so, `saved` is left behind the stored game, and its holder must catch up.
        `drafts` names the details whose stored texts were only half typed.
        """
        key = GAME + saved.id
        saved.game.tags[GAME_ID] = saved.id
        # While an online game goes on, its two versions are joined through the relays.
        if self.is_stale(saved) and (saved.game.outcome or not saved.is_online):
            self._store.abandon(key)
            if theirs := self.version(saved.id):
                return self._save_over(theirs, saved, updated)
        if saved.is_online and self._save_with_copy(saved, updated):
            return False
        entry = self.entry(saved, updated)
        revisions = self._store.read(key, partial(_revised, saved.game, entry["pdn"], drafts))
        self._store.write(key, entry | (revisions or Revisions()).fields())
        return False

    def _save_with_copy(self, saved: SavedGame, updated: float | None) -> bool:
        """Store an online game joined with its waiting copy, if it has caught up with one."""
        copy, game = self.version(_waiting_id(saved.id)), saved.game
        if not copy or (game.end.depth < copy.saved.game.end.depth and not game.outcome):
            return False
        stored = self.summary(saved.id)
        ours = Version(saved, stored.revisions if stored else Revisions())
        if not (joined := take_in(ours, copy)):
            return False
        graft(game, copy.saved.game)  # The match goes on with this very game, so it must gain too.
        game.tags = joined.saved.game.tags
        entry = self.entry(saved, updated) | joined.revisions.fields()
        return self._store.commit({GAME + copy.saved.id: None, GAME + saved.id: as_text(entry)})

    def _save_over(self, theirs: Version, saved: SavedGame, updated: float | None) -> bool:
        """Join a save with another tab's. Our move stands, unless that tab has ended the game."""
        game = theirs.saved.game
        replaces = not game.outcome and diverge(main_line(game), main_line(saved.game))
        former, shown = theirs.revisions.former, details(game)
        # A text that the other tab has never had was typed here, and so is the latest.
        counts = {
            name: theirs.revisions.count(name) + 1
            for name, text in details(saved.game).items()
            if text != shown.get(name) and text not in former.get(name, ())
        }
        counts[MOVES] = theirs.revisions.count(MOVES) + replaces
        ours = Version(saved, Revisions(counts, former))
        if not (joined := take_in(ours, theirs)):
            self.keep_copy(game)
            joined = ours
        has_gained = adds_to(ours, joined._replace(revisions=ours.revisions))
        entry = self.entry(joined.saved if has_gained else saved, updated)
        self._store.write(GAME + saved.id, entry | joined.revisions.fields())
        return has_gained

    def entry(self, saved: SavedGame, updated: float | None = None) -> Entry:
        """Give the game a new stamp, and return the entry that is about to be written."""
        if not self._last_update:
            self._host.ask_to_keep_storage()
        now = self._host.now()
        # Each time is later than the last, so that an import keeps its order.
        self._last_update = max(round(now, 3), round(self._last_update + 0.001, 3))
        saved.stamp = new_id()
        self.has_saved_work |= not saved.seats
        return game_entry.write(saved, updated or self._last_update, now)

    def discard(self, game_id: str) -> None:
        """Remove a game and its review forever. `trash.delete` can be undone."""
        self._store.remove(GAME + game_id)
        self._store.remove(REVIEW + game_id)

    @property
    def current_id(self) -> str | None:
        """The game on this tab's board or, in a new tab, the one last played in any."""
        return self._tab.read(_CURRENT, _id) or self._store.read(_CURRENT, _id)

    def keep_for_tab(self, game_id: str) -> None:
        """Remember this tab's game, so that a reload stays with it whatever another tab starts."""
        if self._tab.read(_CURRENT, _id) != game_id:
            self._tab.write(_CURRENT, {"id": game_id})

    def make_current(self, game_id: str) -> None:
        self.keep_for_tab(game_id)
        if self._store.read(_CURRENT, _id) != game_id:
            self._store.write(_CURRENT, {"id": game_id})


def unseat(game: Game) -> None:
    """Remove a game's seats, so that it counts as played elsewhere."""
    for name in SEAT_TAGS:
        game.tags.pop(name, None)


def _waiting_id(game_id: str) -> str:
    """The id under which a copy of an online game waits: the game's own, with every bit flipped."""
    return game_id.translate(str.maketrans("0123456789abcdef", "fedcba9876543210"))


def _revised(game: Game, text: str, drafts: Collection[str], old: Entry) -> Revisions:
    """The revisions of a game that is about to replace the old entry."""
    revisions, line = Revisions.read(old), game.moves[: field(old, "plies", int)]
    has_same_tags = text.partition("\n\n")[0] == field(old, "pdn", str).partition("\n\n")[0]
    if has_same_tags and not revisions.longest and old.get("line") == game_entry.checksum(line):
        return revisions  # A move or a note was added, and the old moves need no replaying.
    return revisions.after(pdn.read(old["pdn"]), game, drafts)


def _id(entry: Entry) -> str:
    return field(entry, "id", str)
