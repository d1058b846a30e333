"""Finding an invitation's games on this device."""

from lasca.online.friend import online_game
from lasca.online.game import OnlineGame
from lasca.online.ticket import later_id
from lasca.ui.context import Context


def kept(context: Context, game_id: str) -> OnlineGame | None:
    saved = context.library.open(game_id)
    match = context.matches.open(game_id) if saved and saved.is_online else None
    return online_game(match) if match else None


def latest(context: Context, online: OnlineGame) -> OnlineGame:
    """The last of a game's rematches that is saved here, or else the game itself."""
    exchange = online.exchange
    if exchange.next_round > exchange.ticket.round:
        rematch = kept(context, later_id(exchange.ticket.first_id, exchange.next_round))
        if rematch and rematch.exchange.ticket.is_same_invitation(exchange.ticket):
            return latest(context, rematch)
    return online


def route_to(context: Context, online: OnlineGame) -> str:
    """The route that shows the game. It becomes the one under Play, unless it is only watched."""
    if not online.side:
        return f"/game/{online.match.saved.id}"
    context.matches.make_current(online.match)
    return "/"
