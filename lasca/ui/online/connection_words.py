"""What is said about an online game's connection, and about how far a move has got."""

from typing import Any

from lasca.online.connections import Connection, Connections
from lasca.online.game import OnlineGame
from lasca.online.objection import Objection
from lasca.online.view import Act
from lasca.rules.board import Color
from lasca.text.language import _, pgettext
from lasca.ui.context import Context
from lasca.ui.online.sending import send_label
from lasca.ui.widgets.controls import Button


def connection(online: OnlineGame) -> str:
    match online.channel.connection:
        case Connection.UP | Connection.BUSY:
            return _("connected")
        case Connection.STARTING:
            return _("connecting…")
    return _("no connection")


def delivery(online: OnlineGame, own: Color) -> str:
    """How far the player's last move, or the end that they brought about, has got."""
    steps = online.view.steps
    if online.must_invite:
        return _("has not joined")
    is_playing = online.exchange.is_seated and not online.exchange.is_cancelled
    if not (is_playing and steps and steps[-1].by == own.value):
        return ""
    is_sent = online.are_steps_sent
    if steps[-1].act is Act.MOVE:
        if online.friend_is_up_to_date:
            return _("move delivered")
        return _("move sent") if is_sent else _("move not sent")
    return "" if is_sent or online.friend_is_up_to_date else _("not told yet")


def trouble(online: OnlineGame) -> str:
    return why_not_connected(online.channel)


def why_not_connected(relays: Connections[Any]) -> str:
    """Why the game servers cannot be used, or nothing if they can."""
    if relays.connection is Connection.DOWN:
        return _("Cannot reach the game servers.")
    if relays.connection is not Connection.REFUSED:
        return ""
    match relays.objection:
        case Objection.DATE:
            return _("The game servers say that this device’s time is wrong. Please correct it.")
        case Objection.SIZE:
            return _("The game servers say that this game is too long.")
        case Objection.MEMBERS:
            return _("The game servers are not open to everyone.")
    return _("The game servers refuse this game.")


def try_again(context: Context) -> tuple[Button, ...]:
    """The button that reconnects, unless the site has nothing to connect to."""
    again = Button(pgettext("to connect", "Try again"), "try_again")
    return (again,) if context.host.network.relays else ()


def by_link(context: Context, online: OnlineGame, send: bool, reply: bool) -> tuple[Button, ...]:
    """The buttons for playing on by links. Strangers have no way to pass those to each other."""
    buttons = [Button(send_label(context), "send_move")] if send else []
    buttons += [Button(_("Open reply"), "go", "/join")] if reply else []
    return () if online.exchange.ticket.is_public else tuple(buttons)
