"""A game as the app keeps it."""

import os
import time
from dataclasses import dataclass, field

from lasca.app.seats import AWAY, Seats
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.rules.move import Move
from lasca.rules.position import Position


def new_id() -> str:
    return os.urandom(6).hex()


@dataclass
class Record:
    """All that an export must carry is in the game's tags; the rest is how it was left."""

    id: str
    game: Game
    flipped: bool = False
    # Each with the mover's time left after it. The next to redo is last.
    undone: list[tuple[Move, float | None]] = field(default_factory=list)
    turn_began: float | None = None  # While a clock runs: when, in seconds since 1970.
    stamp: str = ""  # That of the stored entry which this record was read from or written to.

    @classmethod
    def begin(
        cls, seats: Seats, now: float, start: Position | None = None, game_id: str = ""
    ) -> "Record":
        record = cls(game_id or new_id(), Game(start), seats.flipped)
        date = time.strftime("%Y.%m.%d", time.localtime(now))
        record.game.tags = {"Date": date, **seats.tags(), "GameId": record.id}
        return record

    @property
    def seats(self) -> Seats | None:
        return Seats.from_tags(self.game.tags)

    @property
    def own_color(self) -> Color | None:
        return self.seats.own_color if self.seats else None

    @property
    def is_by_link(self) -> bool:
        return AWAY in (self.seats or ())

    @property
    def is_blank(self) -> bool:
        """Whether it was set going and nothing more, so that there is nothing in it to keep."""
        game = self.game
        touched = game.moves or self.undone or game.outcome or game.root.comment
        return not (touched or self.is_by_link or "Event" in game.tags or game.start != Position())

    def name(self, color: Color) -> str:
        return self.game.tags.get(str(color)) or str(color)
