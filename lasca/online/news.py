"""What a player who is on another screen should be told of an online game."""

from enum import Enum, auto

from lasca.online import seating
from lasca.online.game import OnlineGame
from lasca.online.ticket import Role
from lasca.online.view import Wish


class News(Enum):
    """The kinds of news of a game, with the most pressing first."""

    REMATCH = auto()
    END = auto()
    CALLED_OFF = auto()
    UNKNOWN_DEVICE = auto()  # The friend has let a device into the player's seat.
    SEAT_REQUEST = auto()
    TAKEBACK = auto()
    DRAW = auto()
    NEW_DEVICE = auto()
    MOVE = auto()


def standing_news(online: OnlineGame) -> list[News]:
    """The news that is true of a game now, with the most pressing first."""
    match, exchange, side = online.match, online.exchange, online.side
    if not (side and exchange.is_seated):
        return []
    if exchange.is_cancelled:
        return [] if online.view.places_of(side, Wish.CANCEL) else [News.CALLED_OFF]
    friend, change = side.opponent, online.recent_key_change
    # The lobby has already announced a challenger's new game, so its first turn is news only if a
    # clock has begun to run.
    is_challenge = exchange.ticket.is_public and exchange.role is Role.INVITER
    is_new_to_player = is_challenge and not (exchange.ticket.round or exchange.made_at)
    is_new_to_player &= not (match.clock and match.game.moves)
    is_to_move = online.has_begun and match.turn is side and not match.game.outcome
    holds = {
        News.REMATCH: online.wants_rematch(friend) and not online.wants_rematch(side),
        News.END: match.game.outcome is not None,
        News.UNKNOWN_DEVICE: seating.unconfirmed_key(exchange),
        News.SEAT_REQUEST: online.seat_request,
        News.TAKEBACK: online.asks_takeback(friend),
        # The board asks about a takeback first, and a notice must name what the board will ask.
        News.DRAW: match.draw_offer is friend and not online.asks_takeback(friend),
        News.NEW_DEVICE: change and change.is_in,
        News.MOVE: is_to_move and not is_new_to_player,
    }
    return [news for news in News if holds.get(news)]
