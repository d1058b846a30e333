"""The links of an online game: a ticket, or an encrypted event that players pass on themselves."""

import json
import re
import struct
import zlib
from itertools import accumulate
from typing import Any, NamedTuple

from lasca.match.start import Start
from lasca.message import Message
from lasca.notation.errors import DamagedLinkError, NewerLinkError
from lasca.online import codes, version_1
from lasca.online.checked import MALFORMED
from lasca.online.letter import inflate
from lasca.online.ticket import MAX_ROUND, Purpose, Ticket, tidy_name
from lasca.rules.errors import LascaError

ROUTE = "/join/"
_TICKET, _MESSAGE, _VERSION = "T", "M", "2"
# Flags, round, seconds, increment, first id, reading key and the inviter's public key.
_FIXED = struct.Struct(">BHHB6s16s32s")
# Flags. Below them are the purpose, in two bits, and whether the inviter is White.
_NAMES_GUEST, _HAS_START, _IS_PUBLIC = 8, 16, 32
_LONGEST_START = 200
_MOST_PIECES = 200
_DAMAGED = Message("This link was cut off or altered on its way. Ask for it to be sent again.")


class Carried(NamedTuple):
    """An event that travels in a link, because no relay took it."""

    first_id: str
    event: dict[str, Any]


def route_in(text: str) -> str | None:
    """The route of the online game's link in a pasted message, if there is one."""
    found = re.search(rf"#{ROUTE}([0-9A-Za-z]+(?:[\s>]+[2-7A-Z]+\b)*)", text)
    if not found:
        return None
    # Mail wraps a long link. Only the checksum tells its last piece from a word in capitals.
    pieces: list[str] = re.findall(r"\w+", found[1])[:_MOST_PIECES]
    return ROUTE + next(filter(_is_whole, accumulate(pieces)), pieces[0])


def _is_whole(code: str) -> bool:
    try:
        return bool(read(code))
    except LascaError:
        return False


def write(content: Ticket | Carried) -> str:
    if isinstance(content, Ticket):
        letter, packed = _TICKET, _pack_ticket(content)
    else:
        event = json.dumps(content.event, separators=(",", ":")).encode()
        letter, packed = _MESSAGE, bytes.fromhex(content.first_id) + zlib.compress(event, 9)
    return codes.write(letter + _VERSION, packed)


def read(code: str) -> Ticket | Carried:
    whole = codes.tidy(code)
    letter, version = whole[:1], whole[1:2]
    if letter in (_TICKET, _MESSAGE) and version.isdecimal() and version > _VERSION:
        raise NewerLinkError(
            Message("This link is from a newer version of Lasca. Update to open it.")
        )
    try:
        if letter not in (_TICKET, _MESSAGE) or version not in ("1", _VERSION):
            raise ValueError(whole[:2])
        packed = codes.contents(whole)
        if letter == _MESSAGE:
            return Carried(packed[:6].hex(), dict(inflate(packed[6:])))
        return _unpack_ticket(packed) if version == _VERSION else version_1.ticket(packed).ticket
    except (*MALFORMED, struct.error) as error:
        raise DamagedLinkError(_DAMAGED) from error


def _pack_ticket(ticket: Ticket) -> bytes:
    guest, start = bytes.fromhex(ticket.guest), ticket.start.code.encode()
    flags = _NAMES_GUEST * bool(guest) | _HAS_START * bool(start) | _IS_PUBLIC * ticket.is_public
    fixed = _FIXED.pack(
        ticket.inviter_is_white | ticket.purpose << 1 | flags,
        ticket.round,
        ticket.seconds,
        ticket.increment,
        *map(bytes.fromhex, (ticket.first_id, ticket.reading_key, ticket.inviter)),
    )
    return fixed + guest + (start and start + b" ") + ticket.inviter_name.encode()


def _unpack_ticket(packed: bytes) -> Ticket:
    flags, round_, seconds, increment, first_id, key, inviter = _FIXED.unpack_from(packed)
    guest = struct.unpack_from("32s", packed, _FIXED.size)[0] if flags & _NAMES_GUEST else b""
    start, name = "", packed[_FIXED.size + len(guest) :].decode()
    if flags & _HAS_START:
        start, name = name.split(" ", 1)
    if round_ > MAX_ROUND or len(start) > _LONGEST_START:
        raise ValueError(round_)
    return Ticket(
        first_id.hex(),
        key.hex(),
        inviter.hex(),
        bool(flags & 1),
        seconds,
        increment,
        tidy_name(name),
        round_,
        Purpose(flags >> 1 & 3),
        guest.hex(),
        Start.from_code(start),
        bool(flags & _IS_PUBLIC),
    )
