"""A game as it is stored. docs/storage.md gives the fields."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from zlib import crc32

from lasca.match.by_link import has_unsent_news
from lasca.match.clock import Clock
from lasca.match.saved import UNAIDED, SavedGame, Undone
from lasca.match.seats import ONLINE, Seats
from lasca.notation import dates, pdn
from lasca.notation.tags import WINNERS
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.rules.move import Move
from lasca.rules.outcome import Termination
from lasca.storage.own_names import side_of
from lasca.storage.revisions import GAME_ID, Revisions
from lasca.storage.store import Entry, field

_LISTED_TAGS = ("Event", "Date", "Round", "White", "Black", "WhiteSeat", "BlackSeat", UNAIDED)
_ANY_GAME = Game()


class Standing(Enum):
    """A game's result, or whose move it is, as the player at this device sees it."""

    WON = auto()
    LOST = auto()
    DRAWN = auto()
    WHITE_WON = auto()
    BLACK_WON = auto()
    OWN_MOVE = auto()
    THEIR_MOVE = auto()
    UNFINISHED = auto()
    ANALYSIS = auto()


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
    termination: Termination | None  # None if the game goes on, or the entry does not say.
    is_unsent: bool  # A friend by link has yet to be sent something.
    revisions: Revisions
    own_names: frozenset[str] = frozenset()  # The player's, in games that were played elsewhere.

    @cached_property
    def seats(self) -> Seats | None:
        return Seats.from_tags(self.tags)

    @cached_property
    def own_color(self) -> Color | None:
        return self.seats.own_color if self.seats else side_of(self.tags, self.own_names)

    @property
    def standing(self) -> Standing:
        own, winner = self.own_color, WINNERS.get(self.result)
        if winner and own:
            return Standing.WON if winner is own else Standing.LOST
        if winner:
            return Standing.WHITE_WON if winner is Color.WHITE else Standing.BLACK_WON
        if self.result != "*":
            return Standing.DRAWN
        if own and self.seats:
            return Standing.OWN_MOVE if self.fen.endswith(own.value) else Standing.THEIR_MOVE
        has_players = self.seats or "White" in self.tags or "Black" in self.tags
        return Standing.UNFINISHED if has_players else Standing.ANALYSIS


def write(saved: SavedGame, updated: float, now: float) -> Entry:
    """Make a game's entry. The caller adds the fields of its revisions."""
    game, tags = saved.game, saved.tags
    outcome, clock = game.outcome, Clock.of(saved, lambda: now)
    entry = {
        "stamp": saved.stamp,
        "updated": updated,
        "pdn": pdn.write(game),
        "flipped": saved.flipped,
        "undone": [(str(undone.move), undone.clock) for undone in saved.undone],
        "turn_began": saved.turn_began,
        "tags": {name: tags[name][:100] for name in _LISTED_TAGS if name in tags},
        "result": outcome.result if outcome else "*",
        "plies": game.end.depth,
        "fen": game.position.fen(),
        "line": checksum(game.moves),
    }
    # Most games need few of these, and room is short.
    optional = {
        "undone_spent": clock and [undone.spent_after for undone in saved.undone],
        "paused": saved.paused,
        "exchange": saved.exchange,
        "flag_at": clock and not saved.is_online and clock.flag_at,
        "termination": outcome and outcome.termination.value,
        "unsent": saved.is_by_link and has_unsent_news(saved),
    }
    entry |= {name: value for name, value in optional.items() if value}
    if clock:
        entry["turn_spent"] = saved.turn_spent
    if saved.declined_at is not None:
        entry["declined_at"] = saved.declined_at
    return entry


def checksum(moves: list[Move]) -> int:
    """A number for a line of moves, which tells it from another order of the same moves."""
    return crc32(" ".join(map(str, moves)).encode())


def read(game_id: str, entry: Entry) -> SavedGame:
    game = pdn.read(field(entry, "pdn", str))
    game.tags[GAME_ID] = game_id  # Earlier releases stored imported games without one.
    saved = _as_left(game_id, game, entry)
    position = game.position
    for each in reversed(saved.undone):
        position = position.play(each.move)
    return saved


def checked(entry: Entry) -> Entry:
    """Return the entry, or raise if it is damaged. To be quick, it replays no move."""
    summary("", entry, 0)
    _as_left("", _ANY_GAME, entry)
    return entry


def with_clock_stopped(entry: Entry, now: float) -> Entry:
    """Stop the entry's clock for a backup or another device, unless the game is online."""
    began, has_run_out = entry["turn_began"], (entry.get("flag_at") or math.inf) <= now
    if began is None or entry.get("exchange") or has_run_out:
        return entry
    # An entry with no `turn_spent` was put aside without its clock being stopped.
    spent = entry["turn_spent"] + max(0, now - began) if "turn_spent" in entry else 0
    return entry | {"turn_began": None, "turn_spent": round(spent, 3), "flag_at": None}


def _as_left(game_id: str, game: Game, entry: Entry) -> SavedGame:
    moves = field(entry, "undone", list)
    spent = entry.get("undone_spent") or [0] * len(moves)
    undone = [
        Undone(Move.parse(move), _seconds(clock), _seconds(seconds) or 0)
        for (move, clock), seconds in zip(moves, spent, strict=True)
    ]
    declined_at = entry.get("declined_at")
    return SavedGame(
        game_id,
        game,
        field(entry, "flipped", bool),
        undone,
        _seconds(entry["turn_began"]),
        _seconds(entry.get("turn_spent")) or 0,
        bool(entry.get("paused")),
        None if declined_at is None else int(declined_at),
        dict(entry.get("exchange", {})),
        field(entry, "stamp", str),
    )


def summary(
    game_id: str, entry: Entry, now: float, own_names: frozenset[str] = frozenset()
) -> Summary:
    tags, fen = field(entry, "tags", dict), field(entry, "fen", str)
    result, termination = field(entry, "result", str), entry.get("termination")
    # In an online game the player may have moved on another device.
    flag_at = None if ONLINE in (Seats.from_tags(tags) or ()) else entry.get("flag_at")
    if (_seconds(flag_at) or math.inf) <= now:  # The time ran out with no tab there to see it.
        result, termination = "1-0" if fen.endswith("b") else "0-1", Termination.TIME.value
    if "Date" in tags:  # Earlier releases stored it as it was typed.
        tags = tags | {"Date": dates.normal(tags["Date"])}
    return Summary(
        game_id,
        float(entry["updated"]),
        {name: field(tags, name, str) for name in tags},
        result,
        field(entry, "plies", int),
        fen,
        field(entry, "pdn", str),
        Termination(termination) if termination else None,
        bool(entry.get("unsent")),
        Revisions.read(entry),
        own_names,
    )


def _seconds(stored: float | None) -> float | None:
    return None if stored is None else round(stored * 1000) / 1000  # Raises unless it is finite.
