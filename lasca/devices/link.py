"""The secret that linked devices share, as a link and as it is stored."""

import os
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from lasca.host import KeyPair
from lasca.message import Message
from lasca.notation.errors import DamagedLinkError, NewerLinkError
from lasca.online import codes
from lasca.storage.store import DEVICES, Entry, Store

ROUTE = "/devices/"
_PREFIX = "D1"
_PARTS = "([0-9a-f]{64})([0-9a-f]{64})([0-9a-f]{32})"


class DeviceLink(NamedTuple):
    """The key that signs the events, and the key that encrypts them, in hexadecimal."""

    author: KeyPair
    key: str

    @classmethod
    def new(cls, author: KeyPair) -> "DeviceLink":
        return cls(author, os.urandom(16).hex())

    @classmethod
    def from_hex(cls, text: str) -> "DeviceLink":
        if not (found := re.fullmatch(_PARTS, text)):
            raise ValueError("not the keys of a link")
        return cls(KeyPair(found[1], found[2]), found[3])

    def hex(self) -> str:
        return "".join([*self.author, self.key])

    @classmethod
    def read(cls, code: str) -> "DeviceLink":
        """Read what follows the route. Mail may have wrapped it, or added a full stop."""
        whole = codes.tidy(code)
        if re.match("D[2-9]", whole):
            newer = Message("This link is from a newer version of Lasca. Update to open it.")
            raise NewerLinkError(newer)
        try:
            return cls.from_hex(codes.contents(whole).hex() if whole.startswith(_PREFIX) else "")
        except ValueError as error:
            damaged = Message("This link was cut off or altered. Copy all of it, and try again.")
            raise DamagedLinkError(damaged) from error

    def code(self) -> str:
        return codes.write(_PREFIX, bytes.fromhex(self.hex()))


@dataclass(frozen=True)
class Membership:
    """What a linked device knows of itself."""

    link: DeviceLink
    device: str = field(default_factory=lambda: os.urandom(4).hex())
    worked: float = 0  # When the device and the relays were last up to date with each other.

    @classmethod
    def read(cls, store: Store) -> "Membership | None":
        def parse(entry: Entry) -> Membership:
            if not re.fullmatch("[0-9a-f]{8}", entry["device"]):
                raise ValueError("not a device's name")
            return cls(DeviceLink.from_hex(entry["secret"]), entry["device"], int(entry["worked"]))

        return store.read(DEVICES, parse)

    def write(self, store: Store) -> None:
        entry = {"secret": self.link.hex(), "device": self.device, "worked": int(self.worked)}
        store.write(DEVICES, entry)


def route_in(text: str) -> str | None:
    """The route of the device link in a pasted message, if there is one."""
    found = re.search(rf"#{ROUTE}(D[0-9](?:[\s>]*[2-7A-Z]){{1,135}})", text)
    return ROUTE + re.sub(r"[\s>]", "", found[1]) if found else None
