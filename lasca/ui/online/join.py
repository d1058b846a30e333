"""`/join/CODE` opens a link to join, rejoin or watch a game, or a move. `/join` asks for a link."""

from collections.abc import Callable
from dataclasses import replace

from lasca.message import Message
from lasca.online import letter, links
from lasca.online.game import OnlineGame
from lasca.online.links import Carried
from lasca.online.ticket import Purpose, later_id
from lasca.rules.errors import LascaError
from lasca.ui.context import Context
from lasca.ui.online import rounds
from lasca.ui.online.join_screen import JoinScreen, join_form
from lasca.ui.online.paste_screen import PasteScreen, paste_form
from lasca.ui.screen import Screen

_MISMATCH = Message("That link does not match the game that is saved here, so it was not opened.")


def open_screen(context: Context, code: str) -> Screen | str:
    if not code:
        return PasteScreen(context).drawn_by(paste_form)
    try:
        ticket = links.read(code)
    except LascaError as error:
        context.tell(error)
        return "/join"
    if isinstance(ticket, Carried):
        return _receive(context, ticket)
    if not (online := rounds.kept(context, ticket.game_id)):
        return JoinScreen(context, ticket).drawn_by(join_form)
    if not online.exchange.ticket.is_same_invitation(ticket):
        context.tell(_MISMATCH)
        return "/join"
    online = rounds.latest(context, online)
    is_free = ticket.purpose is Purpose.JOIN and not online.exchange.roster.guest
    # A link never changes a seat that this browser has.
    if not online.side and (is_free or ticket.returning_role):
        ticket = replace(ticket, round=online.exchange.ticket.round)
        return JoinScreen(context, ticket).drawn_by(join_form)
    if is_free and online.must_invite:
        own = Message("That is your own invitation. Send it to your friend.")
        _tell_on_screen(context, online, own, lambda: online.must_invite)
    return rounds.route_to(context, online)


def _receive(context: Context, carried: Carried) -> str:
    """Give a link's letter to its game or, if that has not begun here, to an earlier round."""
    origin = letter.origin(carried.event)
    ids = (
        later_id(carried.first_id, each) for each in range(origin.round if origin else -1, -1, -1)
    )
    online = next(filter(None, (rounds.kept(context, game_id) for game_id in ids)), None)
    if not (origin and online):
        context.tell(
            Message("This browser does not have that game. Open its invitation here first.")
        )
        return "/join"
    if origin.author == online.exchange.key.public:
        own = Message("That is your own link. Send it to your friend, and open their reply.")
        steps = online.view.steps
        _tell_on_screen(context, online, own, lambda: online.view.steps == steps)
    online.channel.carry_in(carried.event)
    return rounds.route_to(context, online)


def _tell_on_screen(
    context: Context, online: OnlineGame, text: Message, is_true: Callable[[], bool]
) -> None:
    """Show a notice that goes when the game leaves the screen, or when it stops being true."""
    context.tell(text, as_long_as=lambda: bool(online.match.watchers) and is_true())
