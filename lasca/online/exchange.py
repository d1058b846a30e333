"""All that a device stores of an online game beside its moves, as `SavedGame.exchange`."""

import re
from dataclasses import dataclass, field
from typing import Any

from lasca.match.clock import TIME_CONTROL
from lasca.match.saved import ONLINE_IS_LIVE, ONLINE_SEATS, SavedGame, new_id
from lasca.online import links
from lasca.online.merge import replay
from lasca.online.ticket import Ticket, tidy_name
from lasca.online.view import Part, View, count, exactly


@dataclass
class Exchange:
    ticket: Ticket
    device: str  # Each device posts under a name of its own, so that none overwrites another.
    view: View
    is_new: bool = True  # The seat came by a link, and may yet turn out to have been in use.
    is_live: bool = True  # Something is still to be heard or sent, even with no screen on it.
    friend_has: int = -1  # How many steps the friend has; -1 until they know that we have joined.
    made_at: dict[int, float] = field(default_factory=dict)  # When our last steps were made here.
    next_round: int = 0  # The rematch that has been begun on this device, if any.

    def to_json(self) -> dict[str, Any]:
        return {
            ONLINE_SEATS: self.ticket.seats.tags(),
            "ticket": links.write(self.ticket),
            "device": self.device,
            "view": self.view.to_json(),
            "new": self.is_new,
            ONLINE_IS_LIVE: self.is_live,
            "friend_has": self.friend_has,
            "made_at": [list(pair) for pair in self.made_at.items()],
            "next_round": self.next_round,
        }

    @classmethod
    def of(cls, saved: SavedGame) -> "Exchange | None":
        """None if it is damaged, or from a newer version."""
        data = saved.exchange
        try:
            ticket, view = exactly(Ticket, links.read(data["ticket"])), View.from_json(data["view"])
            replay(view.steps, ticket)
            if ticket.seats != saved.seats or not re.fullmatch("[0-9a-f]{12}", data["device"]):
                return None
            return cls(
                ticket,
                data["device"],
                view,
                bool(data["new"]),
                bool(data[ONLINE_IS_LIVE]),
                exactly(int, data["friend_has"]),
                {count(at): float(time) for at, time in data["made_at"]},
                count(data["next_round"]),
            )
        except (ValueError, TypeError, LookupError, AttributeError):
            return None


def begin(ticket: Ticket, name: str, now: float, is_new: bool) -> SavedGame:
    """A ticket's game as it starts on this device. The relays may know more of it."""
    saved = SavedGame.begin(ticket.seats, now, game_id=ticket.game_id)
    view, tags = View(), {str(ticket.inviter_side): ticket.inviter_name}
    if ticket.side:
        view = view.with_part(ticket.side, Part(round(now * 1000), tidy_name(name)))
        tags[str(ticket.side)] = tidy_name(name)
    tags |= {TIME_CONTROL: ticket.time_control} | saved.game.tags
    seats = ticket.seats.tags()
    saved.game.tags = {tag: text for tag, text in tags.items() if text and tag not in seats}
    saved.exchange = Exchange(ticket, new_id(), view, is_new, bool(ticket.side)).to_json()
    return saved


def change_seat(
    saved: SavedGame, exchange: Exchange, ticket: Ticket, name: str, now: float
) -> None:
    """Play a game that was only watched, or the reverse. The match must then be started afresh."""
    view = exchange.view
    if ticket.side:
        view = view.adding(ticket.side, Part(round(now * 1000), tidy_name(name)))
    saved.flipped = ticket.seats.flipped
    saved.turn_began, saved.turn_spent = None, 0
    saved.exchange = Exchange(ticket, exchange.device, view, is_live=bool(ticket.side)).to_json()
