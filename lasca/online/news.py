"""What a player who is on another screen should be told of an online game."""

from lasca.message import Message
from lasca.online.game import OnlineGame

_REMATCH = Message("You have been offered a rematch of an online game.")
_END = Message("An online game has ended.")
_TAKEBACK = Message("You have been asked for a takeback in an online game.")
_DRAW = Message("You have been offered a draw in an online game.")
_MOVE = Message("It is your move in an online game.")


def standing_news(online: OnlineGame) -> list[Message]:
    """All that is true now, the most pressing first."""
    match, side = online.match, online.side
    if not side:
        return []
    friend = side.opponent
    holds = {
        _REMATCH: online.wants_rematch(friend) and not online.wants_rematch(side),
        _END: match.game.outcome is not None,
        _TAKEBACK: online.asks_takeback(friend),
        _DRAW: match.draw_offer is friend,
        _MOVE: online.has_begun and match.moves_here,
    }
    return [news for news in holds if holds[news]]
