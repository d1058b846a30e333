"""The lobby's two public messages, a challenge and its acceptance, and the game that they start.

Neither holds any text. Each is signed with a new key, which then plays the game.
"""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from lasca.engine.levels import ALL_LEVELS
from lasca.online import checked
from lasca.online.checked import MALFORMED, count, exactly
from lasca.online.postbox import Parcel
from lasca.online.ticket import Ticket

VERSION = 1
# Every site has this key, so the lobby is public. Its events then have the same form as all others.
READING_KEY = b"lasca open lobby".hex()
CHALLENGE, ACCEPTANCE = "lasca/lobby/challenge", "lasca/lobby/acceptance"  # `d` and `t` tags.
LONGEST_CONTENT = 1_000
DAY = 24 * 3600
SECONDS_OPEN, SECONDS_OPEN_IF_TIMED = 7 * DAY, 15 * 60
SECONDS_FRESH = 150  # A timed challenge's page posts it again within this time, or has closed.
_MOST_AHEAD_SECONDS = 300


@dataclass(frozen=True)
class Challenge:
    key: str
    posted: int  # In seconds since 1970.
    is_white: bool  # Whether its maker plays White.
    seconds: int = 0  # On each clock, or 0 for no clock.
    increment: int = 0
    level: int = 0  # The highest level that its maker says they have beaten, or 0.
    guest: str = ""  # The key whose acceptance its maker has taken.
    is_withdrawn: bool = False
    mark: str = ""  # It lets the maker's linked devices recognise the challenge: see `mark_for`.

    @property
    def is_open(self) -> bool:
        return not (self.guest or self.is_withdrawn)

    @property
    def closes_at(self) -> int:
        return self.posted + (SECONDS_OPEN_IF_TIMED if self.seconds else SECONDS_OPEN)

    @property
    def seconds_kept(self) -> int:
        """For how long relays should keep it. A postbox posts it again after half of that."""
        if not self.is_open:
            return 30 * DAY
        return SECONDS_FRESH if self.seconds else 2 * SECONDS_OPEN

    def ticket(self, guest: str, shared_secret: str) -> Ticket:
        """The ticket of its game, whose id and reading key only the two players can work out."""
        digest = hashlib.sha256(READING_KEY.encode() + bytes.fromhex(shared_secret)).hexdigest()
        terms = self.is_white, self.seconds, self.increment
        return Ticket(digest[32:44], digest[:32], self.key, *terms, guest=guest, is_public=True)

    def to_json(self) -> dict[str, Any]:
        return {name.removeprefix("is_"): value for name, value in asdict(self).items()}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Challenge":
        seconds, increment = count(data["seconds"]), count(data["increment"])
        if seconds % 60 or seconds > 3 * 3600 or increment > min(seconds, 180):
            raise ValueError("no such clock")
        return cls(
            checked.key(data["key"]),
            count(data["posted"]),
            exactly(bool, data["white"]),
            seconds,
            increment,
            _level(data["level"]),
            checked.key(data["guest"]),
            exactly(bool, data["withdrawn"]),
            exactly(str, data["mark"])[:16],
        )


class Acceptance(NamedTuple):
    """A key's acceptance of a challenge. Of several for one challenge, the least came first."""

    time: int  # In milliseconds since 1970.
    key: str
    challenger: str
    level: int = 0

    def to_json(self) -> dict[str, Any]:
        return self._asdict()

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Acceptance":
        keys = checked.key(data["key"]), checked.key(data["challenger"])
        return cls(count(data["time"]), *keys, _level(data["level"]))


def mark_for(challenger: str, household: str) -> str:
    """A challenge's mark, which tells nothing to anyone who lacks the linked devices' secret."""
    return hashlib.sha256(f"{household} {challenger}".encode()).hexdigest()[:16]


def topic_for(challenger: str) -> str:
    """The `t` tag under which one challenge's acceptances are found."""
    return f"{ACCEPTANCE}/{challenger}"


def pack(message: Challenge | Acceptance) -> bytes:
    return json.dumps({"version": VERSION} | message.to_json(), separators=(",", ":")).encode()


class Pool:
    """What the lobby's parcels say at one moment. Whatever is malformed is left out."""

    def __init__(self, parcels: Iterable[Parcel], now: float) -> None:
        self._now = now
        self.challenges: dict[str, Challenge] = {}
        self._acceptances: list[tuple[Acceptance, bool]] = []  # Each with whether it is fresh.
        self._fresh: set[str] = set()
        for parcel in parcels:
            is_fresh = -_MOST_AHEAD_SECONDS < now - parcel.created < SECONDS_FRESH
            match _unpack(parcel.author, parcel.name, parcel.content):
                case Challenge() as challenge:
                    self.challenges[parcel.author] = challenge
                    self._fresh |= {parcel.author} if is_fresh else set()
                case Acceptance() as acceptance:
                    self._acceptances.append((acceptance, is_fresh))

    def acceptances(self, challenge: Challenge) -> list[Acceptance]:
        """The acceptances that count for a challenge, from the earliest."""
        return sorted(
            each
            for each, is_fresh in self._acceptances
            if each.challenger == challenge.key != each.key and (is_fresh or not challenge.seconds)
        )

    def open_challenges(self) -> list[Challenge]:
        """The challenges that can be accepted now. Timed ones come first, and then the newest."""
        taken = {each.challenger for each, _is_fresh in self._acceptances}
        standing = [
            each
            for each in self.challenges.values()
            if each.is_open and each.posted - _MOST_AHEAD_SECONDS < self._now < each.closes_at
            if each.key in self._fresh or not each.seconds
            if each.key not in taken or not self.acceptances(each)
        ]
        return sorted(standing, key=lambda each: (not each.seconds, -each.posted, each.key))


@lru_cache(maxsize=512)
def _unpack(author: str, name: str, content: bytes) -> Challenge | Acceptance | None:
    """Read a message. Only two names count, so a key can accept one challenge at a time."""
    if name not in (CHALLENGE, ACCEPTANCE):
        return None
    try:
        data = json.loads(content)
        message = (Challenge if name == CHALLENGE else Acceptance).from_json(data)
        return message if (data["version"], message.key) == (VERSION, author) else None
    except MALFORMED:
        return None


def _level(value: object) -> int:
    if (level := count(value)) > len(ALL_LEVELS):
        raise ValueError("no such level")
    return level
