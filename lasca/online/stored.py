"""What backups and imports need to know about a stored online game."""

import json
import re
import struct
from dataclasses import replace

from lasca.match.saved import SavedGame, new_id
from lasca.online import merge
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
            pass  # It stays as it is, but for whatever looks like a secret.
    return _SECRETS.sub("", text)


def taken_over(saved: SavedGame) -> SavedGame | None:
    """Fit a game from a linked device to this one, or return None if it is damaged.

    The seat's key stays. What only the other device can know, such as when it moved, goes.
    """
    if not (exchange := Exchange.of(saved)):
        return None
    exchange = replace(exchange, device=new_id(), is_shared=True, made_at={}, move_due=0)
    spent = saved.turn_spent if saved.game.outcome else 0
    return replace(saved, exchange=exchange.to_json(), turn_began=None, turn_spent=spent)


def joined(ours: SavedGame, theirs: SavedGame) -> SavedGame | None:
    """Join two stored versions of an online game, or return None if they are different games.

    A seat that is held here stays, and so does a result. The game that is returned has no notes.
    """
    one, other = Exchange.of(ours), Exchange.of(theirs)
    if not (one and other) or one.ticket != other.ticket:
        return None
    has_seat = one.side and one.key.secret
    is_same_seat = one.side in (None, other.side)
    exchange = replace(other if not has_seat and other.key.secret and is_same_seat else one)
    steps, later = one.view.steps, other.view.steps
    goes_further = is_same_seat and len(later) > len(steps) == shared(steps, later)
    source = other if goes_further else one
    if exchange.view != source.view:
        exchange.view, exchange.is_final = source.view, source.is_final
        exchange.friend_has, exchange.move_due = source.friend_has, 0
    game = merge.replay(exchange.view.steps, exchange.ticket)
    game.tags = theirs.game.tags | ours.game.tags
    saved = replace(theirs if goes_further else ours, game=game, stamp=ours.stamp, undone=[])
    saved.exchange = exchange.to_json()
    saved.flipped = ours.flipped if exchange.side is one.side else exchange.seats.flipped
    return saved
