"""What a device sends: a Nostr event, and the report inside its encryption."""

import json
import re
import zlib
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lasca.online.checked import MALFORMED, at_most, count, exactly
from lasca.online.roster import Vouching
from lasca.online.ticket import Role
from lasca.online.view import Statement, Steps, steps_from_json, steps_to_json

# Relays keep only the latest event of this kind for each author and `d` tag. No NIP assigns it.
KIND = 31911
VERSION = 2
LONGEST_TEXT = 70_000  # The limit on a relay's message. Relays commonly take 65,536 characters.
SECONDS_KEPT = 60 * 24 * 3600  # NIP-40: relays may then delete the event.
MOST_RELAYS = 16
_LONGEST_UNPACKED = 300_000
_PADDING = 128  # So that an event's length does not tell a step from a capture.

Event = dict[str, Any]


class NewerLetterError(Exception):
    """A player's message is in a later version of the format."""


@dataclass(frozen=True)
class Report:
    """All that a device says of a game: both sides' steps, and its own statement and vouching."""

    steps: Steps = ()
    statement: Statement = field(default_factory=Statement)
    vouching: Vouching = field(default_factory=Vouching)
    asks_for: Role | None = None  # The seat that the sender asks to be let into.


class Postmark(NamedTuple):
    """How things stood on the sender's device when it sealed the letter."""

    sent: int = 0  # By its time of day, in milliseconds since 1970.
    spent: int = 0  # The milliseconds that the side to move had by then used of its turn.
    hears: tuple[int, ...] = ()  # The `Relay.number` of each relay that it was reading.


class Origin(NamedTuple):
    """Where an event says that it is from. A relay keeps one event for each origin."""

    author: str
    round: int
    device: str


@dataclass(frozen=True)
class Letter:
    origin: Origin
    event: Event
    report: Report
    postmark: Postmark

    @property
    def author(self) -> str:
        return self.origin.author

    @property
    def created(self) -> int:
        return int(self.event["created_at"])


def draft(inviter: str, round_: int, device: str, created: int) -> Event:
    """Make an event that still lacks its author, content, id and signature."""
    tags = [
        ["d", f"lasca/{round_}/{device}"],
        ["t", inviter],
        ["expiration", str(created + SECONDS_KEPT)],
    ]
    return {"kind": KIND, "created_at": created, "tags": tags}


def filters(inviter: str, authors: list[str]) -> list[dict[str, object]]:
    """What to ask a relay for. Known keys have a filter that no crowd of strangers can fill."""
    wanted = {"kinds": [KIND], "#t": [inviter]}
    return [{**wanted, "authors": authors, "limit": 100}, {**wanted, "limit": 30}]


def origin(event: Event) -> Origin | None:
    """Read an event's origin, which is unverified, or return None if it is not shaped like ours."""
    match event:
        case {"created_at": int(), "tags": [["d", str(name)], *_], "pubkey": str(author)}:
            found = re.fullmatch("lasca/([0-9]{1,4})/([0-9a-f]{12})", name)
            if found and re.fullmatch("[0-9a-f]{64}", author):
                return Origin(author, int(found[1]), found[2])
    return None


def pack(report: Report, postmark: Postmark) -> bytes:
    content = {
        "version": VERSION,
        **postmark._asdict(),
        "steps": steps_to_json(report.steps),
        "seat": report.statement.to_json(),
        "keys": report.vouching.to_json(),
        "asks": report.asks_for,
    }
    packed = zlib.compress(json.dumps(content, separators=(",", ":")).encode(), 9)
    return packed + bytes(-len(packed) % _PADDING)


def unpack(packed: bytes) -> tuple[Report, Postmark] | None:
    """Give back what `pack` was given, or None if it is malformed."""
    try:
        content = inflate(packed)
        if exactly(int, content["version"]) > VERSION:
            raise NewerLetterError
        if content["version"] != VERSION:
            return None
        report = Report(
            steps_from_json(content["steps"]),
            Statement.from_json(content["seat"]),
            Vouching.from_json(content["keys"]),
            None if content["asks"] is None else Role(content["asks"]),
        )
        hears = tuple(map(count, at_most(MOST_RELAYS, content["hears"])))
        return report, Postmark(count(content["sent"]), count(content["spent"]), hears)
    except MALFORMED:
        return None


def inflate(packed: bytes) -> Any:
    """Read compressed JSON of a bounded length. Raises ValueError if it is anything else."""
    try:
        return json.loads(zlib.decompressobj().decompress(packed, _LONGEST_UNPACKED))
    except zlib.error as error:
        raise ValueError("not compressed") from error
