"""What a link tells a device about a game: how to find and read it, and the terms of play."""

import os
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum

from lasca.match.start import Start
from lasca.rules.board import Color

MAX_NAME = 40
MAX_ROUND = 9_999


class Role(StrEnum):
    """A seat, by how it was first taken. A player keeps it through every rematch."""

    INVITER = "inviter"
    GUEST = "guest"

    @property
    def other(self) -> "Role":
        return Role.GUEST if self is Role.INVITER else Role.INVITER


class Purpose(IntEnum):
    """What a link suggests to whoever opens it. It gives no right to anything."""

    JOIN = 0
    WATCH = 1
    # The first release's links for playing on another device open as these.
    RETURN_AS_INVITER = 2
    RETURN_AS_GUEST = 3


RETURNS = {Role.INVITER: Purpose.RETURN_AS_INVITER, Role.GUEST: Purpose.RETURN_AS_GUEST}


@dataclass(frozen=True)
class Ticket:
    """The public facts of one round. A rematch is the next round of the same invitation."""

    first_id: str  # The id of round 0. It is not made from a key, since exports show it.
    reading_key: str  # In hexadecimal, as are the other keys.
    inviter: str  # The public key that made the invitation. Relays file its events under this.
    inviter_is_white: bool  # In round 0. The sides are exchanged for each rematch.
    seconds: int = 0  # On each clock at first, or 0 for no clock.
    increment: int = 0
    inviter_name: str = ""
    round: int = 0
    purpose: Purpose = Purpose.JOIN
    guest: str = ""  # The public key that joined, if the link's maker was sure of it.
    start: Start = field(default_factory=Start)  # The same in every round.
    is_public: bool = False  # The players met in the lobby, so neither is shown the other's text.

    @classmethod
    def issue(
        cls, inviter: str, side: Color, time_control: str, name: str, start: Start
    ) -> "Ticket":
        """Make the ticket for a new game."""
        seconds, increment = map(int, (time_control or "0+0").split("+"))
        first_id, reading_key = os.urandom(6).hex(), os.urandom(16).hex()
        terms = side is Color.WHITE, seconds, increment, tidy_name(name)
        return cls(first_id, reading_key, inviter, *terms, start=start)

    @property
    def game_id(self) -> str:
        return later_id(self.first_id, self.round)

    @property
    def time_control(self) -> str:
        """The clock as the PDN tag has it, or empty for none."""
        return f"{self.seconds}+{self.increment}" if self.seconds else ""

    @property
    def returning_role(self) -> Role | None:
        """The seat that the link is meant to bring to another device, if any."""
        return next((role for role in Role if RETURNS[role] is self.purpose), None)

    def side_of(self, role: Role) -> Color:
        is_white = self.inviter_is_white == (self.round % 2 == 0)
        return Color.WHITE if is_white == (role is Role.INVITER) else Color.BLACK

    def bare(self) -> "Ticket":
        """The ticket without its purpose and its guest, which differ from link to link."""
        return replace(self, purpose=Purpose.JOIN, guest="")

    def is_same_invitation(self, other: "Ticket") -> bool:
        return replace(self.bare(), round=0) == replace(other.bare(), round=0)


def later_id(game_id: str, rounds: int) -> str:
    return f"{(int(game_id, 16) + rounds) % 2**48:012x}"


def tidy_name(typed: str) -> str:
    """Put a name on one line, shorten it, and replace whatever cannot be encoded."""
    return " ".join(typed.encode(errors="replace").decode().split())[:MAX_NAME]
