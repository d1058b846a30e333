"""A game as the app keeps it."""

import os
import time
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lasca.match.seats import AWAY, HERE, ONLINE, Seats
from lasca.match.start import DRAWN_OPENING
from lasca.message import Message
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.rules.move import Move
from lasca.rules.position import Position
from lasca.text.language import say

DRAW_OFFER = "DrawOffer"  # The tag that names the side whose offer stands.
UNAIDED = "Unaided"  # The tag of a game against the computer in which no hint or undo was used.
# The key in `SavedGame.exchange` of an online game's seats. They are not among the game's own tags,
# since a copy or an export has no keys to play with.
ONLINE_SEATS = "seats"
ONLINE_IS_LIVE, ONLINE_IS_CANCELLED = "live", "cancelled"
LONGEST_NAME = 14  # A longer name is shortened beside the board, to fit a small phone.


def new_id() -> str:
    return os.urandom(6).hex()


class Undone(NamedTuple):
    """A move that Redo would play."""

    move: Move
    clock: float | None  # The mover's time left after it.
    spent_after: float = 0  # What the next turn had used when the move was taken back.


@dataclass
class SavedGame:
    """A game and how it was left. All that an export must carry is in the game's own tags."""

    id: str
    game: Game
    flipped: bool = False
    undone: list[Undone] = field(default_factory=list)  # The next to redo is last.
    turn_began: float | None = None  # While a clock runs: since when, in seconds since 1970.
    turn_spent: float = 0  # The seconds that this turn had used before that.
    paused: bool = False  # The computer is playing itself, and has been told to wait.
    declined_at: int | None = None  # The ply at which a move last turned down a draw.
    # What has passed between this device and a distant friend, as JSON. No export has it.
    exchange: dict[str, Any] = field(default_factory=dict)
    stamp: str = ""  # The stamp of the stored entry that this was last read from or written to.

    @classmethod
    def begin(
        cls, seats: Seats, now: float, start: Position | None = None, game_id: str = ""
    ) -> "SavedGame":
        saved = cls(game_id or new_id(), Game(start), seats.flipped)
        date = time.strftime("%Y.%m.%d", time.localtime(now))
        saved.game.tags = {"Date": date, **seats.tags(), "GameId": saved.id}
        if seats.opposing_level:
            saved.game.tags[UNAIDED] = "yes"
        return saved

    @property
    def tags(self) -> dict[str, str]:
        """The game's tags as this device knows them."""
        return self.game.tags | self.exchange[ONLINE_SEATS] if self.is_online else self.game.tags

    @property
    def seats(self) -> Seats | None:
        seats = Seats.from_tags(self.tags)
        return seats if seats and (ONLINE in seats) == self.is_online else None

    @property
    def own_color(self) -> Color | None:
        return self.seats.own_color if self.seats else None

    @property
    def is_by_link(self) -> bool:
        return AWAY in (self.seats or ())

    @property
    def is_online(self) -> bool:
        return isinstance(self.exchange.get(ONLINE_SEATS), dict)

    @property
    def is_in_event(self) -> bool:
        """Whether two people at this device play the game for a tournament."""
        return self.seats == (HERE, HERE) and "Event" in self.game.tags

    @property
    def is_contest(self) -> bool:
        """Whether the game is one between people in which the computer must not help."""
        return self.is_online or self.is_by_link or self.is_in_event

    @property
    def is_live(self) -> bool:
        """Whether the game is online, and must stay connected even when no screen shows it."""
        return self.is_online and bool(self.exchange.get(ONLINE_IS_LIVE))

    @property
    def is_cancelled(self) -> bool:
        """Whether it is an online game that was called off, or an invitation that was withdrawn."""
        return bool(self.exchange.get(ONLINE_IS_CANCELLED))

    @property
    def is_blank(self) -> bool:
        """Whether nothing has happened in the game, so that it is not worth saving."""
        if self.is_cancelled:
            return not self.is_live
        game = self.game
        touched = game.moves or self.undone or game.outcome or game.root.comment
        shared = self.is_by_link or self.exchange
        is_set_up = game.start != Position() and DRAWN_OPENING not in game.tags
        return not (touched or shared or is_set_up or "Event" in game.tags)

    def name(self, color: Color) -> str:
        return player_name(self.tags, color)

    def called(self, color: Color) -> str | Color:
        """A side's name for a sentence, or its colour if the name is the other side's too."""
        name, other = (short_name(self.name(side)) for side in (color, color.opponent))
        return color if name == other else name


def short_name(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1].rstrip() + "…"


def given_name(tags: dict[str, str], color: Color) -> str:
    """The name that a person gave or, in the reader's language, that the lobby gave them."""
    name, seats = tags.get(str(color), ""), Seats.from_tags(tags)
    if seats and ONLINE in seats and name[-4:-2] == " #":
        from lasca.text.strangers import in_words  # It is not in the first download.

        return in_words(name)
    # Stored games may have these where no name was given.
    return "" if seats and name in ("You", "Friend", str(color)) else name


def player_name(tags: dict[str, str], color: Color) -> str:
    """What the player at this device calls a side."""
    seats = Seats.from_tags(tags)
    if seats and (level := seats.level(color)):
        return say(level.label)
    if seats and seats.own_color is color:
        return say(Message("You"))
    return given_name(tags, color) or say(Message("Friend") if seats and seats.own_color else color)
