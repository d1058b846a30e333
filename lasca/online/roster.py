"""Which keys speak for each seat.

Every device makes a key of its own. The inviter's first key is in the ticket, and the guest's is
the first to claim the free seat. Any further key needs the word of one that is already believed.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from lasca.online import checked
from lasca.online.ticket import Role

MOST_KEYS = 8  # For each seat.
# How many unknown keys have their letters kept, and so how many can be declined.
MOST_STRANGERS = 16
_LIMITS = {
    "own": MOST_KEYS,
    "friends": MOST_KEYS,
    "disowned": MOST_KEYS,
    "declined": MOST_STRANGERS,
}


@dataclass(frozen=True)
class Vouching:
    """What one key says about other keys. `|` joins two by the same key."""

    guest: str = ""  # The guest's first key. A key that names itself is claiming the seat.
    own: frozenset[str] = frozenset()  # Other devices of the same player.
    friends: frozenset[str] = frozenset()  # Devices that it has let in for the other player.
    disowned: frozenset[str] = frozenset()  # Let in by the other player, but not this player's.
    declined: frozenset[str] = frozenset()  # They asked to be let in, and were not.

    def __or__(self, other: "Vouching") -> "Vouching":
        def joined(name: str) -> frozenset[str]:
            ours: frozenset[str] = getattr(self, name)
            return both if len(both := ours | getattr(other, name)) <= _LIMITS[name] else ours

        guest = min(filter(None, (self.guest, other.guest)), default="")
        return Vouching(guest, *map(joined, _LIMITS))

    @property
    def refused(self) -> frozenset[str]:
        """The keys that it has said no to, before or after the other player let them in."""
        return self.disowned | self.declined

    def to_json(self) -> dict[str, object]:
        lists = {name: sorted(getattr(self, name)) for name in _LIMITS if getattr(self, name)}
        return {"guest": self.guest, **lists}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Vouching":
        lists = (checked.at_most(most, data.get(name, [])) for name, most in _LIMITS.items())
        keys = (frozenset(map(checked.key, each)) for each in lists)
        return cls(checked.key(data["guest"]), *keys)


NOTHING_VOUCHED = Vouching()


class SeatClaim(NamedTuple):
    """A key's claim to the guest's seat. The earliest compares as the least."""

    time: int  # By the claimant's time of day, in milliseconds since 1970.
    key: str


@dataclass(frozen=True)
class Roster:
    inviter: str
    guest: str = ""
    guest_since: int = 0  # The time in the guest's claim.
    is_fixed: bool = False  # Nothing that arrives can change the guest any more.
    vouchings: Mapping[str, Vouching] = field(default_factory=dict)  # By the key that gives each.
    # What `keys` has worked out, since it is asked at every redraw.
    _known: dict[object, dict[str, Role]] = field(default_factory=dict, init=False, compare=False)

    def said_by(self, key: str) -> Vouching:
        return self.vouchings.get(key, NOTHING_VOUCHED)

    def with_vouching(self, key: str, vouching: Vouching) -> "Roster":
        if vouching == self.said_by(key):
            return self
        return replace(self, vouchings={**self.vouchings, key: vouching})

    @property
    def is_guest_named(self) -> bool:
        """Whether the guest has the seat by the inviter's word, and not only by a claim."""
        return self.is_fixed or self.guest in self._named_guests()

    def keys(self, own: Role | None = None, own_key: str = "") -> dict[str, Role]:
        """The keys that a device believes, each with its seat. By default it is an onlooker.

        A player never takes the opponent's word for a key of their own seat.
        """
        if (own, own_key) not in self._known:
            self._known[own, own_key] = self._with_those_let_in(own, own_key)
        return self._known[own, own_key]

    def _with_those_let_in(self, own: Role | None, own_key: str) -> dict[str, Role]:
        roles = self._first_hand(own, own_key)
        disowned = {
            (each, role) for key, role in roles.items() for each in self.said_by(key).refused
        }
        waiting = list(roles)
        while waiting:
            key = waiting.pop(0)
            said, role = self.said_by(key), roles[key]
            named = [(each, role) for each in sorted(said.own)]
            named += [(each, role.other) for each in sorted(said.friends) if role.other is not own]
            waiting += [each[0] for each in named if each not in disowned and _add(roles, *each)]
        return roles

    def hearing(
        self,
        vouchings: Iterable[tuple[str, Vouching]],
        claims: Iterable[SeatClaim],
        own: Role | None,
        own_key: str,
    ) -> "Roster":
        """The roster with all that believed keys have said, and the guest that follows from it."""
        heard: dict[str, Vouching] = {}
        for key, vouching in vouchings:
            heard[key] = heard.get(key, self.said_by(key)) | vouching
        if self.is_fixed and all(heard[key] == self.said_by(key) for key in heard):
            return self
        roster = replace(self, vouchings={**self.vouchings, **heard})._with_guest(claims)
        kept = {own_key, *roster.keys(), *roster.keys(own, own_key)} & roster.vouchings.keys()
        return replace(roster, vouchings={key: roster.vouchings[key] for key in kept})

    def _with_guest(self, claims: Iterable[SeatClaim]) -> "Roster":
        if self.is_fixed:
            return self
        if named := self._named_guests():  # Two of the inviter's devices may each have named one.
            return replace(self, guest=min(named))
        let_in = (key for key, role in self.keys().items() if role is Role.INVITER)
        if any(self.said_by(key).guest == self.guest != "" for key in let_in):
            return self
        rivals = [claim for claim in claims if claim.key != self.inviter]
        rivals += [SeatClaim(self.guest_since, self.guest)] if self.guest else []
        first = min(rivals, default=SeatClaim(0, ""))
        return replace(self, guest=first.key, guest_since=first.time)

    def _named_guests(self) -> set[str]:
        roles = replace(self, guest="")._first_hand()
        return {self.said_by(key).guest for key in roles} - {"", self.inviter}

    def _first_hand(self, own: Role | None = None, own_key: str = "") -> dict[str, Role]:
        """The first keys of the seats, and those that their own devices have vouched for."""
        roles: dict[str, Role] = {}
        for key, role in ((self.inviter, Role.INVITER), (self.guest, Role.GUEST), (own_key, own)):
            if role:
                _add(roles, key, role)
        for seat in sorted(Role, key=lambda role: role is not own):
            waiting = [key for key in roles if roles[key] is seat]
            while waiting:
                others = sorted(self.said_by(waiting.pop(0)).own)
                waiting += [key for key in others if _add(roles, key, seat)]
        return roles

    def to_json(self) -> dict[str, object]:
        return {
            "guest": self.guest,
            "since": self.guest_since,
            "fixed": self.is_fixed,
            "keys": {key: said.to_json() for key, said in sorted(self.vouchings.items())},
        }

    @classmethod
    def from_json(cls, inviter: str, data: dict[str, Any]) -> "Roster":
        said = {checked.key(key): Vouching.from_json(each) for key, each in data["keys"].items()}
        guest, since = checked.key(data["guest"]), checked.count(data["since"])
        return cls(inviter, guest, since, bool(data["fixed"]), said)


def has_room(roles: Mapping[str, Role], role: Role) -> bool:
    return list(roles.values()).count(role) < MOST_KEYS


def _add(roles: dict[str, Role], key: str, role: Role) -> bool:
    """Give a key its seat, unless it has one or the seat is full, and say whether it was given."""
    if is_new := bool(key) and key not in roles and has_room(roles, role):
        roles[key] = role
    return is_new
