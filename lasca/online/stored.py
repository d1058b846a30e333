"""What backups and imports need to know about a stored online game."""

import json
import re
import struct
from dataclasses import replace

from lasca.match.saved import SavedGame, new_id
from lasca.online import merge, seating
from lasca.online.checked import MALFORMED
from lasca.online.exchange import Exchange
from lasca.online.view import shared

# A secret in the present form, and a ticket of the first release, which may hold two.
_SECRETS = re.compile(r'(?<="secret":")[0-9a-f]+|(?<="ticket":")T1[A-Z2-7]+')


def without_secrets(text: str) -> str:
    """Remove every seat's secret from the text of a stored entry, even a damaged one."""
    if '"T1' in text or '"secret"' in text:
        try:
            entry = json.loads(text)
            entry["exchange"] = Exchange.from_json(entry["exchange"]).to_json()
            text = json.dumps(entry, separators=(",", ":"))
        except (*MALFORMED, struct.error):
            pass  # The entry is damaged, so only text that looks like a secret is removed.
    return _SECRETS.sub("", text)


def taken_over(saved: SavedGame) -> SavedGame | None:
    """Fit a game from a linked device to this one, or return None if it is damaged.

    The seat keeps its key. What is true only of the other device, such as when it moved, is
    dropped.
    """
    if not (exchange := Exchange.of(saved)):
        return None
    exchange = replace(exchange, device=new_id(), is_shared=True, made_at={}, move_due=0)
    spent = saved.turn_spent if saved.game.outcome else 0
    return replace(saved, exchange=exchange.to_json(), turn_began=None, turn_spent=spent)


def joined(ours: SavedGame, theirs: SavedGame) -> SavedGame | None:
    """Join two stored versions of an online game, or return None if they are different games.

    A key that can move is never lost, and a seat here keeps its result.
    The game that is returned has no notes.
    """
    one, other = Exchange.of(ours), Exchange.of(theirs)
    if not (one and other) or one.ticket != other.ticket:
        return None
    exchange, rest = sorted((one, other), key=_hold_on_seat, reverse=True)
    if exchange.is_seated and rest.has_asked and not rest.is_known_key:
        seating.decline(exchange, rest.key.public, [])  # Its request needs no answer any more.
    steps, later = exchange.view.steps, rest.view.steps
    # The other version's steps count only if they rest on no key that this seat would doubt.
    is_believed = rest.side in (None, exchange.side) or not exchange.side
    is_believed &= all(key in exchange.believed() for key in _let_in_by_friend(rest, exchange))
    goes_further = is_believed and len(later) > len(steps) == shared(steps, later)
    source = rest if goes_further else exchange
    saved = ours if source is one else theirs
    if goes_further:
        exchange.view, exchange.is_final, exchange.move_due = rest.view, rest.is_final, 0
    game = merge.replay(() if exchange.is_cancelled else exchange.view.steps, exchange.ticket)
    game.tags = theirs.game.tags | ours.game.tags
    saved = replace(saved, game=game, stamp=ours.stamp, undone=[])
    saved.exchange = exchange.to_json()
    saved.flipped = ours.flipped if exchange.side is one.side else exchange.seats.flipped
    return saved


def _hold_on_seat(exchange: Exchange) -> tuple[bool, bool]:
    """Rank a version's hold on its seat: by whether it can move, then by whether it has a side."""
    return exchange.is_seated, bool(exchange.seats.own_color)


def _let_in_by_friend(version: Exchange, seat: Exchange) -> set[str]:
    """The keys that a version believes for that seat on the other player's word alone."""
    first_hand = version.roster.keys(seat.role) if seat.side else version.believed()
    return version.believed().keys() - first_hand.keys()
