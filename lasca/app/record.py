"""A game as the app keeps it."""

import os
import time
from dataclasses import dataclass, field

from lasca.app.seats import Seats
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
    undone: list[Move] = field(default_factory=list)  # The next to redo is last.
    turn_began: float | None = None  # While a clock runs: when, in seconds since 1970.
    stamp: str = ""  # That of the stored entry which this record was read from or written to.

    @classmethod
    def begin(
        cls, seats: Seats, now: float, start: Position | None = None, game_id: str = ""
    ) -> "Record":
        record = cls(game_id or new_id(), Game(start), flipped=seats.own_color is Color.BLACK)
        date = time.strftime("%Y.%m.%d", time.localtime(now))
        record.game.tags = {"Date": date, **seats.tags(), "GameId": record.id}
        return record

    @property
    def seats(self) -> Seats | None:
        return Seats.from_tags(self.game.tags)

    def name(self, color: Color) -> str:
        return self.game.tags.get(str(color)) or str(color)
