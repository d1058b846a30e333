"""What is said beside an online game, in place of or on top of the usual."""

from dataclasses import replace

from lasca.online.channel import Connection
from lasca.online.game import OnlineGame
from lasca.online.timing import GRACE_SECONDS
from lasca.online.view import Wish
from lasca.rules.board import Color
from lasca.text import game as game_words
from lasca.text.language import _, ngettext
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.status import Status


def for_player(online: OnlineGame, own: Color, usual: Status, send_label: str) -> Status:
    match, friend = online.match, own.opponent
    name = match.saved.name(friend)
    if online.channel.has_newer_letter:
        return _newer(usual)
    if match.game.outcome:
        return _ended(online, own, usual, send_label)
    if online.asks_takeback(friend):
        answers = Button(_("Accept"), "grant_takeback"), Button(_("Decline"), "refuse_takeback")
        return Status(_("Takeback?"), _("{player} asks to undo their move.", player=name), answers)
    if match.draw_offer is friend:
        return usual
    trouble = _trouble(online)
    if online.must_invite and not (trouble and online.view.steps):
        detail = trouble or _("Send them the link, or let them scan it.")
        buttons = Button(send_label, "send_invitation"), Button(_("QR code"), "show_invitation")
        return Status(_("Invite a friend"), detail, buttons)
    if trouble:
        return _cut_off(online, trouble, usual, send_label)
    if online.found_seat_in_use and _came_by_invitation(online):
        return _seat_in_use(online, own, usual)
    if online.asks_takeback(own):
        return replace(usual, detail=_("You have asked for a takeback."), tone="")
    if online.has_said(friend, Wish.NO_TAKEBACK):
        return replace(usual, detail=_("{player} declined the takeback.", player=name), tone="")
    if match.clock and not match.moves_here and not match.clock.left(friend):
        detail = ngettext(
            "Their time is up. You win if no move comes within {count} second.",
            "Their time is up. You win if no move comes within {count} seconds.",
            GRACE_SECONDS,
        )
        return replace(usual, detail=detail)
    if online.channel.connection is Connection.BUSY and not online.channel.is_delivered:
        return replace(usual, detail=_("The relays are busy. The game goes on in a moment."))
    if not (match.moves_here or match.game.moves or usual.detail):
        return replace(usual, detail=_("You play Black. The first move will appear here."))
    if online.has_begun and not (online.view.steps or match.draw_offer or usual.buttons):
        joined = (
            _("{player} has joined.", player=name) if online.exchange.ticket.inviter.secret else ""
        )
        return replace(usual, detail=" ".join(filter(None, [joined, usual.detail])))
    return usual


def for_onlooker(online: OnlineGame, usual: Status) -> Status:
    match = online.match
    if online.channel.has_newer_letter:
        return _newer(replace(usual, buttons=()))
    if match.game.outcome:
        buttons = tuple(button for button in usual.buttons if button.action != "rematch")
        return replace(usual, buttons=(*_to_rematch(online), *buttons))
    if trouble := _trouble(online):
        return Status(_("No connection"), trouble, tone="warning")
    if online.channel.connection is Connection.STARTING:
        return Status(_("Connecting…"))
    if not online.has_begun and not match.game.moves:
        return Status(_("Waiting for the players"), _("You are watching this game."))
    return Status(game_words.to_move(match.turn), usual.detail or _("You are watching this game."))


def connection(online: OnlineGame) -> str:
    match online.channel.connection:
        case Connection.UP | Connection.BUSY:
            return _("connected")
        case Connection.STARTING:
            return _("connecting…")
    return _("no connection")


def delivery(online: OnlineGame, own: Color) -> str:
    """How far the player's last move has got."""
    steps = online.view.steps
    if online.must_invite:
        return _("has not joined")
    if not (steps and steps[-1].by == own.value and steps[-1].move):
        return ""
    if online.friend_is_up_to_date:
        return _("has your move")
    return _("move not yet seen") if online.channel.relay_has(steps) else _("move not yet posted")


def _came_by_invitation(online: OnlineGame) -> bool:
    ticket = online.exchange.ticket
    return not (ticket.resumes or ticket.inviter.secret)


def _trouble(online: OnlineGame) -> str:
    if online.channel.connection is Connection.REFUSED:
        return _("The relays refuse this game.")
    return _("No relay answers.") if online.channel.connection is Connection.DOWN else ""


def _cut_off(online: OnlineGame, trouble: str, usual: Status, send_label: str) -> Status:
    send, reply = Button(send_label, "send_move"), Button(_("Open reply"), "go", "/join")
    if online.match.moves_here:
        detail = " ".join([trouble, _("You can still move.")])
        return replace(usual, detail=detail, tone="")
    if online.friend_is_up_to_date and not online.match.draw_offer:
        return Status(_("Their move"), trouble, (reply,), "warning")
    return Status(_("Play by link"), trouble, (send, reply), "warning")


def _seat_in_use(online: OnlineGame, own: Color, usual: Status) -> Status:
    if name := online.view.part(own).name:
        detail = _("This invitation was already in use. You carry on as {name}.", name=name)
    else:
        detail = _("This invitation was already in use. You carry on that game.")
    return replace(
        usual, detail=detail, buttons=(Button(_("Not me: only watch"), "only_watch"),), tone=""
    )


def _ended(online: OnlineGame, own: Color, usual: Status, send_label: str) -> Status:
    others = tuple(button for button in usual.buttons if button.action != "rematch")[-1:]
    news, buttons = "", usual.buttons
    if online.exchange.next_round:
        buttons = (*_to_rematch(online), *others)
    elif online.wants_rematch(own):
        news, buttons = _("You have offered a rematch."), others
    elif online.wants_rematch(own.opponent):
        news = _("{player} offers a rematch.", player=online.match.saved.name(own.opponent))
        buttons = (Button(_("Accept the rematch"), "rematch"), *others)
    has_news = not online.friend_is_up_to_date or online.wants_rematch(own)
    if (trouble := _trouble(online)) and has_news and not online.exchange.next_round:
        news = " ".join([trouble, _("Send the link, to tell your friend.")])
        buttons = (Button(send_label, "send_move"), *others)
    return replace(usual, detail=" ".join(filter(None, [usual.detail, news])), buttons=buttons)


def _to_rematch(online: OnlineGame) -> list[Button]:
    return [Button(_("Go to the rematch"), "open_rematch")] if online.exchange.next_round else []


def _newer(usual: Status) -> Status:
    detail = _("A player has a newer version of Lasca. Update to see their moves.")
    return replace(usual, detail=detail, tone="warning")
