"""All that a device stores of an online game beside its moves, as `SavedGame.exchange`."""

import re
import struct
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from lasca.host import KeyPair
from lasca.match.clock import TIME_CONTROL
from lasca.match.saved import ONLINE_IS_CANCELLED, ONLINE_IS_LIVE, ONLINE_SEATS, SavedGame, new_id
from lasca.match.seats import ONLINE, Seats
from lasca.online import checked, codes, links, merge, version_1
from lasca.online.checked import MALFORMED, count, exactly
from lasca.online.letter import Origin, Report
from lasca.online.roster import Roster, Vouching
from lasca.online.ticket import Role, Ticket, tidy_name
from lasca.online.view import GameStep, Statement, View, Wish
from lasca.rules.board import Color
from lasca.text.strangers import made_up_name

VERSION = 2
NO_KEY = KeyPair("", "")


class KeyChange(NamedTuple):
    """A device has been let into a seat, or has been disowned by the seat's player."""

    role: Role
    key: str
    is_in: bool
    at: int  # The number of steps when this device learned of it.


@dataclass
class Exchange:
    ticket: Ticket
    roster: Roster
    role: Role | None = None  # The seat that this device has or wants. An onlooker has none.
    key: KeyPair = NO_KEY  # A game that was restored from a backup has only the public half.
    name: str = ""  # What the player here is called, if they are the first in their seat.
    has_asked: bool = False  # The key came after the seat was taken, and asked to be let in.
    # Devices that share a key post under different names, so that none overwrites another.
    device: str = field(default_factory=new_id)
    is_shared: bool = False  # Another device is known to have the same key.
    view: View = field(default_factory=View)
    is_final: bool = False  # The game is over, and nothing that arrives can change how.
    is_found: bool = False  # The game was begun here, or one of its players has been heard.
    is_live: bool = False  # Something is still to be heard or sent, even with no screen on it.
    friend_has: int = -1  # How many steps the friend has; -1 until they know that we have joined.
    made_at: dict[int, float] = field(default_factory=dict)  # When our last steps were made here.
    move_due: float = 0  # By when a relay must take our last timed move, or 0 once one has.
    waiting_since: float = 0  # When a relay first had the steps that the friend must answer.
    friend_level: int = 0  # The level that a stranger says they have beaten.
    is_muted: bool = False  # The friend's phrases are not shown.
    awaits_upgrade: bool = False  # The friend was last heard from with the first release.
    doubted_at: int = -1  # The place of a step that the friend reports and the player denies.
    key_change: KeyChange | None = None  # The last device to be let in or disowned.
    next_round: int = 0  # The rematch that has been begun on this device, if any.

    @classmethod
    def new(cls, ticket: Ticket) -> "Exchange":
        """The exchange of an onlooker who has heard nothing yet."""
        return cls(ticket.bare(), Roster(ticket.inviter, ticket.guest, 0, bool(ticket.guest)))

    @property
    def is_known_key(self) -> bool:
        """Whether the players believe this device's key, though its secret may be missing."""
        return bool(self.role) and self.roster.keys().get(self.key.public) is self.role

    @property
    def is_seated(self) -> bool:
        """Whether this device can move."""
        return bool(self.key.secret) and self.is_known_key

    @property
    def side(self) -> Color | None:
        """The side that this device plays or waits to play. One who joined too late has none."""
        is_too_late = self.role is Role.GUEST and self.roster.guest not in ("", self.key.public)
        if not self.role or (is_too_late and not self.has_asked):
            return None
        return self.ticket.side_of(self.role)

    @property
    def seats(self) -> Seats:
        """The game's seats here. Asking for one does not make the game this player's own."""
        is_outsider = self.has_asked and not (self.is_known_key or self.vouching.own)
        side = None if is_outsider else self.side
        return Seats.facing(ONLINE, side) if side else Seats(ONLINE, ONLINE)

    @property
    def is_cancelled(self) -> bool:
        """Whether the invitation was withdrawn in time, or a side has called the game off."""
        wishing = [side for side in Color if self.view.places_of(side, Wish.CANCEL)]
        if self.roster.is_guest_named:
            return any(map(self.may_call_off, wishing))
        return self.ticket.side_of(Role.INVITER) in wishing

    def may_call_off(self, side: Color) -> bool:
        """Whether the side can still leave with no result, as it can until its first step."""
        if self.view.has_played(side) or not self.roster.is_guest_named:
            return False
        return not merge.is_over(self.view.steps, self.ticket)

    @property
    def has_begun(self) -> bool:
        """Whether both players have been heard from in this round."""
        return all(self.view.said_by(side).joined or self.view.has_played(side) for side in Color)

    @property
    def origin(self) -> Origin:
        return Origin(self.key.public, self.ticket.round, self.device)

    @property
    def vouching(self) -> Vouching:
        """What this device says about other keys."""
        return self.roster.said_by(self.key.public)

    def believed(self) -> dict[str, Role]:
        """The keys whose letters count on this device, each with its seat."""
        return self.roster.keys(self.role, self.key.public) if self.side else self.roster.keys()

    def report(self) -> Report | None:
        """What this device has to post, if anything."""
        if self.side and self.is_seated:
            return Report(self.view.steps, self.view.said_by(self.side), self.vouching)
        is_asking = self.has_asked and self.key.secret
        return Report(vouching=self.vouching, asks_for=self.role) if is_asking else None

    def add(self, step: GameStep, now: float) -> None:
        """Add a step that was made on this device."""
        steps, recent = self.view.steps, dict(sorted(self.made_at.items())[-2:])
        self.view = replace(self.view, steps=(*steps, step))
        self.made_at = recent | {len(steps): round(now, 3)}
        self.move_due = self.waiting_since = 0

    def sit_down(self, now: float) -> None:
        """Give the player's name and time of arrival, unless the seat has them already."""
        if self.side and self.is_seated and not self.view.said_by(self.side).joined:
            self.view = self.view.adding(self.side, Statement(round(now * 1000), self.name))

    def next(self, round_: int) -> "Exchange":
        """The exchange for a rematch, which keeps the seats and their keys."""
        ticket, roster = replace(self.ticket, round=round_), replace(self.roster, is_fixed=True)
        seat = self.role, self.key, self.name, self.has_asked, self.device
        exchange = Exchange(ticket, roster, *seat, self.is_shared, is_muted=self.is_muted)
        return replace(exchange, is_found=True, is_live=bool(self.side))

    def to_json(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            ONLINE_SEATS: self.seats.tags(),
            ONLINE_IS_LIVE: self.is_live,
            ONLINE_IS_CANCELLED: self.is_cancelled,
            "ticket": links.write(self.ticket),
            "roster": self.roster.to_json(),
            "role": self.role and self.role.value,
            "key": self.key.public,
            "secret": self.key.secret,
            "name": self.name,
            "asked": self.has_asked,
            "device": self.device,
            "shared": self.is_shared,
            "view": self.view.to_json(),
            "final": self.is_final,
            "found": self.is_found,
            "friend_has": self.friend_has,
            "made_at": [list(pair) for pair in self.made_at.items()],
            "move_due": self.move_due,
            "waiting_since": self.waiting_since,
            "friend_level": self.friend_level,
            "muted": self.is_muted,
            "awaits_upgrade": self.awaits_upgrade,
            "doubted_at": self.doubted_at,
            "key_change": self.key_change and list(self.key_change),
            "next_round": self.next_round,
        }

    @classmethod
    def of(cls, saved: SavedGame) -> "Exchange | None":
        """Read a saved game's exchange, or return None if it is damaged or from a newer version."""
        try:
            exchange = cls.from_json(saved.exchange)
        except (*MALFORMED, struct.error):
            return None
        is_sound = merge.is_legal(exchange.view.steps, (), exchange.ticket)
        return exchange if is_sound and exchange.seats == saved.seats else None

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Exchange":
        exchange = {1: _from_version_1, VERSION: _from_version_2}[data.get("version", 1)](data)
        if not re.fullmatch("[0-9a-f]{12}", data["device"]):
            raise ValueError("not a device's name")
        return replace(
            exchange,
            device=data["device"],
            is_live=bool(data[ONLINE_IS_LIVE]),
            friend_has=exactly(int, data["friend_has"]),
            made_at={count(at): float(time) for at, time in data["made_at"]},
            next_round=count(data["next_round"]),
        )


def _from_version_2(data: dict[str, Any]) -> Exchange:
    ticket, change = exactly(Ticket, links.read(data["ticket"])), data["key_change"]
    return Exchange(
        ticket,
        Roster.from_json(ticket.inviter, data["roster"]),
        Role(data["role"]) if data["role"] else None,
        KeyPair(checked.key(data["key"]), checked.key(data["secret"])),
        tidy_name(data["name"]),
        bool(data["asked"]),
        is_shared=bool(data["shared"]),
        view=View.from_json(data["view"]),
        is_final=bool(data["final"]),
        is_found=bool(data["found"]),
        move_due=float(data["move_due"]),
        waiting_since=float(data["waiting_since"]),
        friend_level=count(data["friend_level"]),
        is_muted=bool(data["muted"]),
        awaits_upgrade=bool(data["awaits_upgrade"]),
        doubted_at=exactly(int, data["doubted_at"]),
        key_change=change and KeyChange(Role(change[0]), change[1], change[2], count(change[3])),
    )


def _from_version_1(data: dict[str, Any]) -> Exchange:
    """Read an exchange that the first release stored.

    Each seat keeps its key. An invitation that nobody has used is open to a new key.
    """
    ticket, keys = version_1.ticket(codes.contents(data["ticket"]))
    view = View.from_json(data["view"])
    role = next((role for role in Role if keys[role].secret), None)
    roster = Roster(ticket.inviter)
    if since := view.said_by(ticket.side_of(Role.GUEST)).joined:
        is_known = role is not Role.GUEST or data["friend_has"] >= 0
        roster = Roster(ticket.inviter, keys[Role.GUEST].public, since, is_known)
    if role:
        roster = roster.with_vouching(keys[role].public, Vouching(roster.guest))
    name = view.said_by(ticket.side_of(role)).name if role else ""
    is_final = data["friend_has"] >= len(view.steps) and merge.is_over(view.steps, ticket)
    key = keys[role] if role else NO_KEY
    exchange = Exchange(ticket.bare(), roster, role, key, name, view=view, is_final=is_final)
    return replace(exchange, is_found=True, awaits_upgrade=bool(role and roster.guest))


def begin(exchange: Exchange, now: float) -> SavedGame:
    """Make the saved game for an exchange that has no steps yet. The relays may know of some."""
    ticket, seats = exchange.ticket, exchange.seats
    exchange.sit_down(now)
    saved = SavedGame.begin(seats, now, ticket.start.position, ticket.game_id)
    ticket.start.mark(saved.game)
    tags = {str(side): exchange.view.said_by(side).name for side in Color}
    tags[str(ticket.side_of(Role.INVITER))] = ticket.inviter_name
    if ticket.is_public:
        keys = {Role.INVITER: ticket.inviter, Role.GUEST: exchange.roster.guest or "0"}
        tags = {str(ticket.side_of(role)): made_up_name(keys[role]) for role in Role}
    tags |= {TIME_CONTROL: ticket.time_control} | saved.game.tags
    saved.game.tags = {tag: text for tag, text in tags.items() if text and tag not in seats.tags()}
    saved.exchange = exchange.to_json()
    return saved
