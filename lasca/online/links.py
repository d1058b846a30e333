"""The links of an online game: a ticket, or an encrypted event that players pass on themselves.

A code is a letter, a version, and bytes in base 32. It has only letters and digits, since chat
apps take other signs for emphasis or for the end of an address.
"""

import json
import re
import struct
import zlib
from base64 import b32decode, b32encode
from itertools import accumulate
from typing import Any, NamedTuple

from lasca.host import KeyPair
from lasca.message import Message
from lasca.notation.errors import DamagedLinkError, NewerLinkError
from lasca.online.letter import LONGEST_TEXT
from lasca.online.ticket import MAX_ROUND, Ticket, tidy_name
from lasca.rules.errors import LascaError

ROUTE = "/join/"
_TICKET, _MESSAGE, _VERSION = "T", "M", "1"
# Flags, round, seconds, increment, first id, reading key and the two public keys.
_FIXED = struct.Struct(">BHHB6s16s32s32s")
_INVITER_IS_WHITE, _RESUMES, _INVITER_SECRET, _GUEST_SECRET = 1, 2, 4, 8
_MOST_PIECES = 200
_DAMAGED = Message("This link was cut off or altered on its way. Ask for it to be sent again.")


class Carried(NamedTuple):
    """An event that no relay took."""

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
    return letter + _VERSION + b32encode(packed + _checksum(packed)).decode().rstrip("=")


def read(code: str) -> Ticket | Carried:
    # Mail wraps long lines, and the full stop of a sentence is easily copied too.
    whole = "".join(code.replace("%20", "").split()).rstrip(".,;:!?)]>\"'").upper()
    letter, version, digits = whole[:1], whole[1:2], whole[2:]
    if letter in (_TICKET, _MESSAGE) and version.isdecimal() and version > _VERSION:
        raise NewerLinkError(
            Message("This link is from a newer version of Lasca. Update to open it.")
        )
    try:
        if letter not in (_TICKET, _MESSAGE) or version != _VERSION or len(digits) > LONGEST_TEXT:
            raise ValueError(whole[:2])
        decoded = b32decode(digits + "=" * (-len(digits) % 8))
        packed = decoded[:-4]
        if decoded[-4:] != _checksum(packed):
            raise ValueError("checksum")
        if letter == _TICKET:
            return _unpack_ticket(packed)
        event = json.loads(zlib.decompressobj().decompress(packed[6:], LONGEST_TEXT))
        return Carried(packed[:6].hex(), dict(event))
    except (ValueError, TypeError, RecursionError, struct.error, zlib.error) as error:
        raise DamagedLinkError(_DAMAGED) from error


def _checksum(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(4)


def _pack_ticket(ticket: Ticket) -> bytes:
    inviter, guest = ticket.inviter, ticket.guest
    flags = {
        _INVITER_IS_WHITE: ticket.inviter_is_white,
        _RESUMES: ticket.resumes,
        _INVITER_SECRET: inviter.secret,
        _GUEST_SECRET: guest.secret,
    }
    fixed = _FIXED.pack(
        sum(flag for flag, is_set in flags.items() if is_set),
        ticket.round,
        ticket.seconds,
        ticket.increment,
        *map(bytes.fromhex, (ticket.first_id, ticket.reading_key, inviter.public, guest.public)),
    )
    return fixed + bytes.fromhex(inviter.secret + guest.secret) + ticket.inviter_name.encode()


def _unpack_ticket(packed: bytes) -> Ticket:
    flags, round_, seconds, increment, first_id, key, *publics = _FIXED.unpack_from(packed)
    rest, pairs = packed[_FIXED.size :], []
    for public, flag in zip(publics, (_INVITER_SECRET, _GUEST_SECRET), strict=True):
        secret, rest = struct.unpack(f"32s{len(rest) - 32}s", rest) if flags & flag else (b"", rest)
        pairs.append(KeyPair(public.hex(), secret.hex()))
    if round_ > MAX_ROUND:
        raise ValueError(round_)
    return Ticket(
        first_id.hex(),
        key.hex(),
        pairs[0],
        pairs[1],
        bool(flags & _INVITER_IS_WHITE),
        seconds,
        increment,
        tidy_name(rest.decode()),
        round_,
        bool(flags & _RESUMES),
    )
