"""Taking a seat in an exchange, and letting other devices into one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from lasca.host import KeyPair
from lasca.online import merge
from lasca.online.exchange import NO_KEY, Exchange, KeyChange
from lasca.online.letter import Letter
from lasca.online.roster import MOST_KEYS, SeatClaim, Vouching, has_room
from lasca.online.ticket import Role, Ticket, tidy_name
from lasca.online.view import Statement, View, Wish, shared

_SECONDS_OF_A_REQUEST = 7 * 24 * 3600  # A device that is still asking posts it again.


class SeatRequest(NamedTuple):
    """A device that asks to be let into a seat."""

    key: str
    role: Role


# What the player at this device does.


def invite(ticket: Ticket, key: KeyPair) -> Exchange:
    """The exchange of the one who has issued a ticket."""
    exchange = replace(Exchange.new(ticket), role=Role.INVITER, key=key, name=ticket.inviter_name)
    return replace(exchange, is_found=True, is_live=True)


def meet(ticket: Ticket, role: Role, key: KeyPair, since: float) -> Exchange:
    """The exchange of a player from the lobby, where both keys are known from the start."""
    exchange = replace(Exchange.new(ticket), role=role, key=key, is_found=True, is_live=True)
    exchange.sit_down(since)
    return exchange


def join(exchange: Exchange, key: KeyPair, name: str) -> None:
    """Try for the guest's seat. It is claimed once the relays have shown it to be free."""
    exchange.role, exchange.key, exchange.name = Role.GUEST, key, tidy_name(name)
    exchange.has_asked, exchange.is_live = False, True


def ask(exchange: Exchange, key: KeyPair, role: Role) -> None:
    """Ask to be let into a seat that has been taken."""
    earlier: frozenset[str] = frozenset()
    if exchange.side != exchange.ticket.side_of(role):
        # An onlooker believes more than a player may, so the game is read afresh.
        exchange.view, exchange.is_final, exchange.name = View(), False, ""
    elif exchange.has_asked and not exchange.is_known_key:
        earlier = exchange.vouching.own
    else:  # The game came from a backup, so the seat's keys are this player's.
        earlier = frozenset(key for key, each in exchange.believed().items() if each is role)
    exchange.role, exchange.key, exchange.has_asked, exchange.is_live = role, key, True, True
    _vouch(exchange, Vouching(own=earlier))


def stop_asking(exchange: Exchange) -> None:
    """Give up a request. A game that came from the player's backup stays their own."""
    if exchange.seats.own_color:
        exchange.key = exchange.key._replace(secret="")
    else:
        exchange.role, exchange.key, exchange.has_asked = None, NO_KEY, False


def let_in(exchange: Exchange, request: SeatRequest) -> None:
    said, key = exchange.vouching, {request.key}
    if request.role is exchange.role:
        _vouch(exchange, replace(said, own=said.own | key))
    else:
        _vouch(exchange, replace(said, friends=said.friends | key))


def decline(exchange: Exchange, key: str, letters: Sequence[Letter]) -> None:
    said, asking = exchange.vouching, {letter.author for letter in letters}
    still_asking = said.declined & (asking - exchange.believed().keys())
    _vouch(exchange, replace(said, declined=still_asking | {key}))


def disown(exchange: Exchange, key: str) -> None:
    _vouch(exchange, replace(exchange.vouching, disowned=exchange.vouching.disowned | {key}))


# What the player must be asked or told.


def requests(exchange: Exchange, letters: Sequence[Letter], now: float) -> list[SeatRequest]:
    """The requests that the player here can answer, in the order in which they came."""
    if not exchange.is_seated or exchange.next_round:
        return []
    believed, said = exchange.believed(), exchange.vouching
    answered = {*believed, *exchange.roster.keys(), *_turned_away(exchange, exchange.role)}
    lists = {role: said.own if role is exchange.role else said.friends for role in Role}
    return [
        SeatRequest(letter.author, role)
        for letter in letters
        if (role := letter.report.asks_for) and letter.author not in answered | lists[role]
        if letter.author not in _turned_away(exchange, role)
        if now - letter.created < _SECONDS_OF_A_REQUEST
        if role in believed.values() and has_room(believed, role) and len(lists[role]) < MOST_KEYS
    ]


def unconfirmed_key(exchange: Exchange) -> str:
    """A key that the friend has let into this player's seat, and that the player has not judged."""
    said, believed, role = exchange.vouching, exchange.believed(), exchange.role
    if not exchange.is_seated or max(len(said.own), len(said.disowned)) >= MOST_KEYS:
        return ""
    judged = {*believed, *said.own, *_turned_away(exchange, role)}
    keys = (key for key, each in exchange.roster.keys().items() if each is role)
    return next((key for key in keys if key not in judged), "")


def is_turned_away(exchange: Exchange) -> bool:
    """Whether this device's request was declined, or its key disowned."""
    return not exchange.is_seated and exchange.key.public in _turned_away(exchange, None)


def code_of(key: str) -> str:
    """Six digits that the one who asks and the one who answers can compare."""
    digits = f"{int(key, 16) % 10**6:06}"
    return f"{digits[:3]}\N{NO-BREAK SPACE}{digits[3:]}"


# What follows from the letters.


def hear(exchange: Exchange, letters: Sequence[Letter], may_decide: bool, now: float) -> None:
    """Settle who speaks for each seat.

    `may_decide` is whether all has been heard that can be heard now, so that a free seat may be
    claimed or given.
    """
    before, guest, own_key = exchange.believed(), exchange.roster.guest, exchange.key.public
    vouchings = [(letter.author, letter.report.vouching) for letter in letters]
    claims = [
        SeatClaim(letter.report.statement.joined, letter.author)
        for letter in letters
        if letter.report.vouching.guest == letter.author
    ]
    own = exchange.role if exchange.has_asked or exchange.is_seated else None
    exchange.roster = exchange.roster.hearing(vouchings, claims, own, own_key)
    if may_decide and not _is_cancelled(exchange, letters):
        _claim_or_name_guest(exchange, now)
    believed = exchange.believed()
    lost = before.keys() - believed.keys()
    if exchange.roster.guest == guest:
        lost &= _disowned_in_time(exchange)
    for role in {before[key] for key in lost}:
        _forget_lost_keys(exchange, role, letters)
    exchange.is_found |= any(each.author in believed.keys() - {own_key} for each in letters)
    own_letters = (each for each in letters if each.author == own_key)
    exchange.is_shared |= any(each.origin.device != exchange.device for each in own_letters)
    exchange.sit_down(now)


def fix_guest(exchange: Exchange) -> None:
    """Make the guest's seat theirs for good, once it has been given and has been played from."""
    roster, guest_side = exchange.roster, exchange.ticket.side_of(Role.GUEST)
    has_played = exchange.view.has_played(guest_side)
    if (has_played or exchange.is_final) and roster.is_guest_named and not roster.is_fixed:
        exchange.roster = replace(roster, is_fixed=True)


def note_key_change(exchange: Exchange, before: dict[str, Role]) -> None:
    """Note a device that has come or gone, so that a player can be told of it."""
    roster, own_key = exchange.roster, exchange.key.public
    after, first_keys = roster.keys(), (roster.inviter, roster.guest)
    if not exchange.is_seated:
        return
    changed = after.keys() ^ before.keys() if own_key in before else {own_key}
    for key in sorted(changed.difference(first_keys)):
        if key in after or roster.guest in before:
            role, at = (before | after)[key], len(exchange.view.steps)
            exchange.key_change = KeyChange(role, key, key in after, at)


def _is_cancelled(exchange: Exchange, letters: Sequence[Letter]) -> bool:
    """Whether the invitation is cancelled, perhaps by a letter that is not in the view yet."""
    believed = exchange.believed()
    said = (e.report.statement for e in letters if believed.get(e.author) is Role.INVITER)
    is_heard = any(wish is Wish.CANCEL for each in said for wish, _at in each.wishes)
    return exchange.is_cancelled or (is_heard and not exchange.roster.is_guest_named)


def _claim_or_name_guest(exchange: Exchange, now: float) -> None:
    is_joining = exchange.role is Role.GUEST and exchange.key.secret and not exchange.has_asked
    if is_joining and not exchange.roster.guest:
        since = round(now * 1000)
        exchange.roster = replace(exchange.roster, guest=exchange.key.public, guest_since=since)
    if exchange.is_seated:
        _vouch(exchange, replace(exchange.vouching, guest=exchange.roster.guest))


def _disowned_in_time(exchange: Exchange) -> set[str]:
    """The keys whose steps may be taken back: one player let them in, and the other disowned them.

    No other loss of a key counts, or a player could undo their own moves by dropping the key.
    """
    if merge.is_over(exchange.view.steps, exchange.ticket):
        return set()
    believed, said_by = exchange.believed(), exchange.roster.said_by
    said = {role: [said_by(key) for key in believed if believed[key] is role] for role in Role}
    return {
        key
        for role in Role
        for disowning in said[role]
        for letting_in in said[role.other]
        for key in disowning.refused & letting_in.friends
    }


def _forget_lost_keys(exchange: Exchange, role: Role, letters: Sequence[Letter]) -> None:
    """Take back what a seat said and did, as far as its remaining keys do not bear it out."""
    ticket, believed, steps = exchange.ticket, exchange.believed(), exchange.view.steps
    side = ticket.side_of(role)
    reports = [
        letter.report
        for letter in letters
        if believed.get(letter.author) is role and letter.origin.round == ticket.round
        if merge.is_legal(letter.report.steps, steps, ticket)
    ]
    known = max((shared(steps, report.steps) for report in reports), default=0)
    doubtful = (at for at in range(known, len(steps)) if steps[at].by == side.value)
    view = replace(exchange.view, steps=steps[: next(doubtful, len(steps))])
    exchange.view, exchange.friend_has = view.with_statement(side, Statement()), -1


def _turned_away(exchange: Exchange, role: Role | None) -> set[str]:
    """The keys that a seat, or either seat, has said no to."""
    believed, said_by = exchange.believed(), exchange.roster.said_by
    return {no for key in believed if role in (None, believed[key]) for no in said_by(key).refused}


def _vouch(exchange: Exchange, vouching: Vouching) -> None:
    exchange.roster = exchange.roster.with_vouching(exchange.key.public, vouching)
