"""Who plays each side of a game."""

from collections.abc import Mapping
from typing import NamedTuple

from lasca.engine.levels import ALL_LEVELS, Level
from lasca.rules.board import Color

# A seat is one of these three, or the number of one of the computer's levels.
HERE = "here"  # A person at this device.
AWAY = "away"  # A person who plays by link.
ONLINE = "online"  # A person whose moves come through relays. Both seats, in a game only watched.

_LEVEL_IN_SEAT = {str(level.number): level for level in ALL_LEVELS}


class Seats(NamedTuple):
    white: str
    black: str

    @classmethod
    def facing(cls, opponent: str, own_color: Color) -> "Seats":
        return cls(HERE, opponent) if own_color is Color.WHITE else cls(opponent, HERE)

    @classmethod
    def from_tags(cls, tags: Mapping[str, str]) -> "Seats | None":
        """Read the seats from a game's tags, or return None if it was played elsewhere."""
        seats = cls(tags.get("WhiteSeat", ""), tags.get("BlackSeat", ""))
        if AWAY in seats or ONLINE in seats:
            return seats if HERE in seats or seats == (ONLINE, ONLINE) else None
        return seats if all(seat in (HERE, *_LEVEL_IN_SEAT) for seat in seats) else None

    def tags(self) -> dict[str, str]:
        names = {str(color): level.name for color in Color if (level := self.level(color))}
        return names | {"WhiteSeat": self.white, "BlackSeat": self.black}

    def of(self, color: Color) -> str:
        return self.white if color is Color.WHITE else self.black

    def level(self, color: Color) -> Level | None:
        return _LEVEL_IN_SEAT.get(self.of(color))

    @property
    def own_color(self) -> Color | None:
        """The player's side, when just one person plays here."""
        here = [color for color in Color if self.of(color) == HERE]
        return here[0] if len(here) == 1 else None

    @property
    def flipped(self) -> bool:
        """Whether the player sits on Black's side of the board."""
        return self.own_color is Color.BLACK

    @property
    def opposing_level(self) -> Level | None:
        return self.level(self.own_color.opponent) if self.own_color else None

    @property
    def kind(self) -> str:
        """The kind of game: "computer", "friend", "link", "online" or "watch"."""
        if ONLINE in self:
            return "online"
        if AWAY in self:
            return "link"
        return ("watch", "computer", "friend")[self.count(HERE)]

    @property
    def may_be_timed(self) -> bool:
        return self.kind in ("computer", "friend", "online")
