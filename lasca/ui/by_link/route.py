"""Opens a fragment that is not a route: a shared game or position, or a move sent by link."""

from functools import partial

from lasca.match.by_link import Fit, nothing_sent
from lasca.match.match import Match
from lasca.match.saved import SavedGame
from lasca.match.seats import AWAY, Seats
from lasca.message import Message
from lasca.notation import link
from lasca.notation.link import Envelope
from lasca.rules.board import Color
from lasca.rules.errors import LascaError
from lasca.rules.game import Game
from lasca.storage import study
from lasca.ui.by_link.conflict import ConflictDialog
from lasca.ui.by_link.panel import friend_in, take_side
from lasca.ui.context import Context
from lasca.ui.notices import Offer


def open_link(context: Context, fragment: str) -> str:
    """Open a link, and return the route that takes its place, so that Back skips the link."""
    try:
        game, envelope = link.read(fragment)
    except LascaError as error:
        context.tell(error)
        return "/"
    if envelope and not context.library.summary(envelope.game_id):
        _take_seat(context, game, envelope)
    elif envelope and (match := _match_by_link(context, envelope.game_id)):
        _receive(context, match, game, envelope)
    else:
        return study.stage_received(context.store, game)
    return f"/game/{envelope.game_id}"


def _match_by_link(context: Context, game_id: str) -> Match | None:
    saved = context.library.open(game_id)
    return context.matches.open(game_id) if saved and saved.is_by_link else None


def _take_seat(context: Context, game: Game, envelope: Envelope) -> None:
    """Join a new game. The link may be the player's own, so the other side is offered too."""
    sender = envelope.sender
    seats = Seats.facing(AWAY, sender.opponent)
    saved = SavedGame.begin(seats, context.host.now(), game.start, envelope.game_id)
    saved.exchange = nothing_sent()
    match = context.matches.add(saved)
    friend_in(match).receive(game, envelope)
    if not match.moves_here:
        text = Message("You play Black.") if sender is Color.WHITE else Message("You play White.")
    elif sender is Color.WHITE:
        text = Message("You play Black. Make your move, then send your link back.")
    else:
        text = Message("You play White. Make your move, then send your link back.")
    swap = partial(take_side, context, match, sender)
    context.tell(text, Offer(Message("This is my own link"), swap, is_main=False))


def _receive(context: Context, match: Match, game: Game, envelope: Envelope) -> None:
    friend = friend_in(match)
    fit = friend.fit(game, envelope)
    if fit is Fit.FITS:
        if len(game.moves) < len(match.game.moves):
            context.tell(Message("The game had already ended, so your last move does not count."))
        friend.receive(game, envelope)
    elif fit is Fit.LATE_OFFER:
        friend.receive_late_offer(game)
    elif fit is Fit.OWN:
        context.tell(
            Message("That is your own link. Send it to your friend, and open their reply.")
        )
    elif fit is Fit.STALE:
        context.tell(Message("That link is out of date. Here is the game as it is now."))
    else:
        context.dialog = ConflictDialog(context, match, game, envelope, fit)
