"""The games kept on this device: an entry each, so that opening one costs the same among many."""

import re
from dataclasses import dataclass
from zlib import adler32, crc32

from lasca.app.host import Host
from lasca.app.record import Record, new_id
from lasca.app.seats import Seats
from lasca.app.store import Entry, Store, field
from lasca.notation import pdn
from lasca.notation.tags import WINNERS
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.rules.move import Move

GAME = "game."
_CURRENT = "current"
_LISTED_TAGS = ("Event", "Date", "White", "Black", "WhiteSeat", "BlackSeat")


@dataclass(frozen=True)
class Summary:
    """What a list of games shows, read without replaying any move."""

    id: str
    updated: float
    tags: dict[str, str]
    result: str
    plies: int
    fen: str
    pdn: str

    @property
    def seats(self) -> Seats | None:
        return Seats.from_tags(self.tags)

    @property
    def standing(self) -> str:
        """The result, or whose move it is, as the player at this device sees it."""
        own = self.seats.own_color if self.seats else None
        if self.result == "*":
            turn = Color.BLACK if self.fen.endswith("b") else Color.WHITE
            if not (self.seats or "White" in self.tags):
                return "Analysis"
            return "Your move" if turn is own else "Their move" if own else "Unfinished"
        if winner := WINNERS.get(self.result):
            return "Won" if winner is own else "Lost" if own else f"{winner} won"
        return "Drawn"


class Library:
    def __init__(self, host: Host, store: Store) -> None:
        self._host, self._store = host, store
        self._tab = Store(host.tab_storage)
        self._last_update = 0.0

    def open(self, game_id: str) -> Record | None:
        return self._store.read(GAME + game_id, lambda entry: _record(game_id, entry))

    def summary(self, game_id: str) -> Summary | None:
        return self._store.read(GAME + game_id, lambda entry: _summary(game_id, entry))

    def summaries(self) -> list[Summary]:
        """Latest first."""
        found = [self.summary(key.removeprefix(GAME)) for key in self._store.keys(GAME)]
        # A game whose moves failed to open can still have a sound summary.
        damaged = self._store.unreadable.difference(self._store.unsaved)
        readable = [summary for summary in found if summary and GAME + summary.id not in damaged]
        return sorted(readable, key=lambda summary: -summary.updated)

    def is_stale(self, record: Record) -> bool:
        """Whether another tab has saved the game since this record was read or written."""
        stored = self._store.read(GAME + record.id, lambda entry: field(entry, "stamp", str))
        return stored not in (None, record.stamp) or self._store.is_overtaken(GAME + record.id)

    def place_for(self, game: Game) -> tuple[Record, bool]:
        """A record for an imported game, and whether it is new here. It replaces no other."""
        text, game_id = pdn.write(game), game.tags.get("GameId", "")
        kept = self.summary(game_id)
        if not re.fullmatch("[0-9a-f]{12}", game_id) or (kept and kept.pdn != text):
            # From its text, so that importing it once more finds it.
            encoded = text.encode(errors="replace")
            game_id = f"{crc32(encoded):08x}{adler32(encoded) & 0xFFFF:04x}"
            kept = self.summary(game_id)
            if "GameId" in game.tags:
                game.tags["GameId"] = game_id
            if Record(game_id, game).is_by_link:  # Under another id it is not the friend's game.
                _unseat(game)
        seats = Seats.from_tags(game.tags)
        return Record(game_id, game, seats is not None and seats.flipped), kept is None

    def keep_copy(self, game: Game) -> None:
        """Keep the game as it now is, as a record that playing on cannot change."""
        copy = Record(new_id(), pdn.read(pdn.write(game)))
        name = game.tags.get("Event") or " – ".join(map(copy.name, Color))
        copy.game.tags |= {"GameId": copy.id, "Event": f"{name} (earlier version)"}
        _unseat(copy.game)
        self.save(copy)

    def export(self) -> str:
        """Every game as PDN, oldest first, which is the order that an import keeps."""
        return "\n".join(summary.pdn for summary in reversed(self.summaries()))

    def save(self, record: Record, updated: float | None = None) -> bool:
        """Keep the game. True if another tab had changed it, so that there are now two."""
        game, copied = record.game, self.is_stale(record)
        if copied:
            self._store.abandon(GAME + record.id)
            if not record.is_by_link:
                record.id = game.tags["GameId"] = new_id()
            elif theirs := self.open(record.id):  # The friend knows the game by its id.
                self.keep_copy(theirs.game)
        if not self._last_update:
            self._host.ask_to_keep_storage()
        # Strictly rising, so that an import keeps its order.
        self._last_update = max(round(self._host.now(), 3), round(self._last_update + 0.001, 3))
        record.stamp = new_id()
        outcome = game.outcome
        entry = {
            "stamp": record.stamp,
            "updated": updated or self._last_update,
            "pdn": pdn.write(game),
            "flipped": record.flipped,
            "undone": [(str(move), clock) for move, clock in record.undone],
            "turn_began": record.turn_began,
            "tags": {name: game.tags[name][:100] for name in _LISTED_TAGS if name in game.tags},
            "result": outcome.result if outcome else "*",
            "plies": game.end.ply - game.root.ply,
            "fen": game.position.fen(),
        }
        self._store.write(GAME + record.id, entry)
        return copied

    def delete(self, game_id: str) -> Entry | None:
        """The entry, for `restore`."""
        entry = self._store.read(GAME + game_id, dict)
        if entry:
            self._store.remove(GAME + game_id)
        return entry

    def restore(self, game_id: str, entry: Entry) -> None:
        self._store.write(GAME + (new_id() if self.summary(game_id) else game_id), entry)

    @property
    def has_unsaved_games(self) -> bool:
        return any(key.startswith(GAME) for key in self._store.unsaved)

    @property
    def current_id(self) -> str | None:
        """The game on this tab's board or, in a new tab, the one last played in any."""
        return self._tab.read(_CURRENT, _id) or self._store.read(_CURRENT, _id)

    def make_current(self, game_id: str) -> None:
        for store in (self._tab, self._store):
            if store.read(_CURRENT, _id) != game_id:
                store.write(_CURRENT, {"id": game_id})


def _unseat(game: Game) -> None:
    game.tags.pop("WhiteSeat", None)
    game.tags.pop("BlackSeat", None)


def _seconds(stored: float | None) -> float | None:
    return None if stored is None else round(stored * 1000) / 1000  # Raises unless it is finite.


def _id(entry: Entry) -> str:
    return field(entry, "id", str)


def _record(game_id: str, entry: Entry) -> Record:
    game = pdn.read(field(entry, "pdn", str))
    undone = [(Move.parse(move), _seconds(clock)) for move, clock in field(entry, "undone", list)]
    position = game.position
    for move, _ in reversed(undone):
        position = position.play(move)
    flipped, began = field(entry, "flipped", bool), _seconds(entry["turn_began"])
    return Record(game_id, game, flipped, undone, began, field(entry, "stamp", str))


def _summary(game_id: str, entry: Entry) -> Summary:
    tags = field(entry, "tags", dict)
    return Summary(
        game_id,
        float(entry["updated"]),
        {name: field(tags, name, str) for name in tags},
        field(entry, "result", str),
        field(entry, "plies", int),
        field(entry, "fen", str),
        field(entry, "pdn", str),
    )
