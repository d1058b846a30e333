"""Reads the tickets and letters of the first release, in which a link held a seat's secret."""

import struct
from typing import NamedTuple

from lasca.host import KeyPair
from lasca.online.checked import MALFORMED, count
from lasca.online.letter import Postmark, Report, inflate
from lasca.online.roster import Vouching
from lasca.online.ticket import MAX_ROUND, RETURNS, Purpose, Role, Ticket, tidy_name
from lasca.online.view import View
from lasca.rules.board import Color

KIND = 30078
# Flags, round, seconds, increment, first id, reading key and the two public keys.
_FIXED = struct.Struct(">BHHB6s16s32s32s")
_INVITER_IS_WHITE, _RESUMES = 1, 2
_HAS_SECRET = {Role.INVITER: 4, Role.GUEST: 8}


class TicketWithKeys(NamedTuple):
    ticket: Ticket
    keys: dict[Role, KeyPair]  # Only a game that is stored here may use their secrets.


def ticket(packed: bytes) -> TicketWithKeys:
    flags, round_, seconds, increment, first_id, key, *publics = _FIXED.unpack_from(packed)
    rest, keys = packed[_FIXED.size :], {}
    for role, public in zip(Role, publics, strict=True):
        secret = struct.unpack_from("32s", rest)[0] if flags & _HAS_SECRET[role] else b""
        keys[role], rest = KeyPair(public.hex(), secret.hex()), rest[len(secret) :]
    if round_ > MAX_ROUND:
        raise ValueError(round_)
    purpose = Purpose.WATCH
    if role_held := next((role for role in Role if keys[role].secret), None):
        purpose = RETURNS[role_held] if flags & _RESUMES else Purpose.JOIN
    terms = bool(flags & _INVITER_IS_WHITE), seconds, increment, tidy_name(rest.decode())
    inviter = keys[Role.INVITER].public
    return TicketWithKeys(Ticket(first_id.hex(), key.hex(), inviter, *terms, round_, purpose), keys)


def unpack(packed: bytes, side: Color, guest: str) -> tuple[Report, Postmark] | None:
    """Read a letter that a link has carried, keeping only what its side says of itself."""
    try:
        content = inflate(packed)
        view, times = View.from_json(content), (count(content["sent"]), count(content["spent"]))
    except MALFORMED:
        return None
    return Report(view.steps, view.said_by(side), Vouching(guest)), Postmark(*times)
