"""When a rematch has begun, and how it starts on this device."""

from collections.abc import Sequence

from lasca.match.saved import SavedGame
from lasca.online.exchange import Exchange, begin
from lasca.online.letter import Letter
from lasca.online.ticket import MAX_ROUND, Role, tidy_name
from lasca.rules.board import Color


def begun(exchange: Exchange, wishing: set[Color], letters: Sequence[Letter]) -> int:
    """The latest round after this one that both players are known to want, or else 0."""
    ticket, believed = exchange.ticket, exchange.believed()
    rounds = {
        role: {each.origin.round for each in letters if believed.get(each.author) is role}
        | ({ticket.round + 1} if ticket.side_of(role) in wishing else set())
        for role in Role
    }
    agreed = rounds[Role.INVITER] & rounds[Role.GUEST]
    if exchange.side and exchange.role:  # Another device of the player's may be rounds ahead.
        agreed |= {e.origin.round for e in letters if believed.get(e.author) is exchange.role}
    latest = max(agreed, default=0)
    return latest if ticket.round < latest <= MAX_ROUND else 0


def saved_game(last: Exchange, tags: dict[str, str], now: float) -> SavedGame:
    """Make the game of `last.next_round`, with the players' names as this device has them."""
    exchange = last.next(last.next_round)
    names = {role: tags.get(str(last.ticket.side_of(role)), "") for role in Role}
    if last.side and last.role and not last.ticket.is_public:
        exchange.name = tidy_name(names[last.role])
    saved = begin(exchange, now)
    saved.game.tags |= {str(exchange.ticket.side_of(r)): names[r] for r in Role if names[r]}
    return saved
