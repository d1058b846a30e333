"""What a linked device posts: a Nostr event, and the items inside its encryption.

Each device has numbered slots, and a relay keeps the latest event in each. Slot 0 is the head,
which has the recent changes. The others are archives, which are read when a head names a new one.
"""

import json
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lasca.devices.item import Item
from lasca.online.checked import MALFORMED, count, exactly
from lasca.online.letter import KIND, Event

VERSION = 1
HEAD = 0
LARGEST = 32_000  # Bytes before encryption. An event is then well within the usual 65,536.
SECONDS_KEPT = 400 * 24 * 3600
_LONGEST_UNPACKED = 2_000_000
_PADDING = 256
_NAME = "[0-9]{1,12}-[0-9a-f]{16}"


class Slot(NamedTuple):
    device: str
    number: int


class Contents(NamedTuple):
    items: Sequence[Item] = ()
    archives: Sequence[str] = ()  # In a head: the names of the bundles in the device's other slots.
    is_closed: bool = False  # The device has moved to a new link, and this one is to be given up.


@dataclass(frozen=True)
class Bundle:
    slot: Slot
    event: Event
    contents: Contents
    size: int

    @property
    def id(self) -> str:
        return str(self.event["id"])

    @property
    def name(self) -> str:
        """The name by which a head lists this bundle. Its date says when it expires."""
        return f"{self.created}-{self.id[:16]}"

    @property
    def created(self) -> int:
        return int(self.event["created_at"])


class NewerBundleError(Exception):
    """Raised when a bundle is in a later version of the format."""


def draft(slot: Slot, created: int) -> Event:
    """Make an event that still lacks its author, content, id and signature."""
    tags = [
        ["d", f"{slot.device}/{slot.number}"],
        ["t", _topic(slot.number == HEAD)],
        ["expiration", str(created + SECONDS_KEPT)],
    ]
    return {"kind": KIND, "created_at": created, "tags": tags}


def filters(author: str, with_archives: bool) -> list[dict[str, object]]:
    return [
        {"kinds": [KIND], "authors": [author], "#t": [_topic(is_head)], "limit": 200}
        for is_head in ((True, False) if with_archives else (True,))
    ]


def slot_of(event: Event, author: str) -> Slot | None:
    """Read an event's slot, which is unverified, or return None if it is not shaped like ours."""
    match event:
        case {"id": str(), "created_at": int(), "tags": [["d", str(name)], *_]}:
            found = re.fullmatch("([0-9a-f]{8})/([0-9]{1,2})", name)
            if found and event.get("pubkey") == author:
                return Slot(found[1], int(found[2]))
    return None


def has_expired(name: str, now: float) -> bool:
    return int(name.partition("-")[0]) + SECONDS_KEPT < now


def pack(contents: Contents) -> bytes | None:
    """The contents as bytes, or None if they are too large for one event."""
    items, archives, is_closed = contents
    content = {"version": VERSION, "items": items, "archives": archives, "closed": is_closed}
    text = json.dumps(content, separators=(",", ":"), ensure_ascii=False)
    if len(encoded := text.encode(errors="surrogatepass")) > _LONGEST_UNPACKED:
        return None
    packed = zlib.compress(encoded)
    return packed + bytes(-len(packed) % _PADDING) if len(packed) <= LARGEST else None


def unpack(packed: bytes) -> Contents | None:
    """Give back what `pack` was given, or None if it is malformed."""
    try:
        content = json.loads(zlib.decompressobj().decompress(packed, _LONGEST_UNPACKED))
        if exactly(int, content["version"]) > VERSION:
            raise NewerBundleError
        items = [
            Item(
                exactly(str, key),
                {device: count(number) for device, number in vector.items()},
                None if entry is None else exactly(dict, entry),
            )
            for key, vector, entry in content["items"]
        ]
        return Contents(
            items,
            [name for name in content["archives"] if re.fullmatch(_NAME, name)],
            bool(content["closed"]),
        )
    except (*MALFORMED, zlib.error):
        return None


def _topic(is_head: bool) -> str:
    return "head" if is_head else "archive"
