"""What is said beside an online game. It replaces the usual status, or adds to it."""

from lasca.match.saved import short_name
from lasca.online.connections import Connection
from lasca.online.game import OnlineGame
from lasca.online.ticket import Role, later_id
from lasca.online.timing import GRACE_SECONDS
from lasca.online.view import Wish
from lasca.rules.board import Color
from lasca.text import game as game_words
from lasca.text.language import _, ngettext
from lasca.ui.context import Context
from lasca.ui.online import seat_words
from lasca.ui.online.connection_words import by_link, trouble, try_again
from lasca.ui.online.sending import send_label
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.status import Status


def for_player(context: Context, online: OnlineGame, own: Color, usual: Status) -> Status:
    match = online.match
    if online.channel.inbox.has_newer_letter:
        return _newer(usual)
    if online.exchange.is_cancelled:
        return _cancelled(online)
    if not online.exchange.is_seated:
        return seat_words.waiting_for_seat(context, online, usual)
    if question := _question(online, own, usual):
        return question
    if match.game.outcome:
        return _ended(context, online, own, usual)
    if online.is_checking_time:
        detail = trouble(online) or _("Checking whether you have moved on another device…")
        return Status(_("Time is up here"), detail, try_again(context) if trouble(online) else ())
    if online.holds_up or online.is_lost_on_relays:
        return seat_words.not_found(context, online)
    if online.must_invite and not (trouble(online) and online.view.steps):
        detail = trouble(online) or _("Send them the link, or let them scan it.")
        send = Button(send_label(context), "send_invitation")
        return Status(_("Invite a friend"), detail, (send, Button(_("QR code"), "show_invitation")))
    if trouble(online):
        return _cut_off(context, online, usual)
    if online.is_abandoned:
        name = match.saved.called(own.opponent)
        detail = _(
            "{player} has been away for two weeks. You can end the game and win.", player=name
        )
        return usual._replace(detail=detail, buttons=(Button(_("End the game"), "end_game"),))
    if remark := _remark(online, own):
        return usual._replace(detail=remark, tone="")
    if online.exchange.ticket.is_public and not (online.exchange.made_at or online.view.steps[1:]):
        return usual._replace(detail=_introduction(online, own))
    if not (match.moves_here or match.game.moves or usual.detail):
        side = _("You play White.") if own is Color.WHITE else _("You play Black.")
        return usual._replace(detail=" ".join([side, _("The first move will appear here.")]))
    is_about_to_start = not (online.view.steps or match.draw_offer or usual.buttons)
    if online.has_begun and is_about_to_start and online.exchange.role is Role.INVITER:
        joined = _("{player} has joined.", player=match.saved.called(own.opponent))
        return usual._replace(detail=" ".join(filter(None, [joined, usual.detail])))
    return usual


def for_onlooker(context: Context, online: OnlineGame, usual: Status) -> Status:
    match, exchange = online.match, online.exchange
    if online.channel.inbox.has_newer_letter:
        return _newer(usual._replace(buttons=()))
    if exchange.is_cancelled:
        return _cancelled(online)
    came_to_play = exchange.role is not None
    return_button = (Button(_("I am a player"), "say_who", is_rare=True),) if came_to_play else ()
    if match.game.outcome:
        others = tuple(button for button in usual.buttons if button.action != "rematch")
        return usual._replace(buttons=(*(_to_rematch(context, online) or return_button), *others))
    if why := trouble(online):
        return Status(_("No connection"), why, try_again(context), "warning")
    if not exchange.is_found:
        return seat_words.not_found(context, online)
    if came_to_play:
        return Status(game_words.to_move(match.turn), seat_words.too_late(online), return_button)
    if not online.has_begun and not match.game.moves:
        return Status(_("Waiting for the players"), _("You are watching this game."))
    return Status(game_words.to_move(match.turn), usual.detail or _("You are watching this game."))


def _question(online: OnlineGame, own: Color, usual: Status) -> Status | None:
    """The most pressing thing that the player has been asked. A stranger's request comes last."""
    if doubt := seat_words.doubt(online, own):
        return doubt
    if online.asks_takeback(own.opponent) and not online.holds_up:
        name = online.match.saved.called(own.opponent)
        answers = Button(_("Accept"), "grant_takeback"), Button(_("Decline"), "refuse_takeback")
        return Status(_("Takeback?"), _("{player} asks to undo their move.", player=name), answers)
    if online.match.draw_offer is own.opponent and not online.holds_up:
        return usual
    return online.seat_request and seat_words.request(online, own, online.seat_request)


def _remark(online: OnlineGame, own: Color) -> str:
    match, friend = online.match, own.opponent
    is_unseen = online.exchange.role is Role.GUEST and not online.exchange.roster.is_guest_named
    if online.exchange.awaits_upgrade and not match.moves_here:
        name = match.saved.called(friend)
        return _("The game goes on when {player} opens it with the new Lasca.", player=name)
    if online.asks_takeback(own):
        return _("You have asked for a takeback.")
    if online.has_said(friend, Wish.NO_TAKEBACK):
        return _("{player} declined the takeback.", player=match.saved.called(friend))
    if match.clock and match.turn is friend and not match.clock.left(friend):
        return ngettext(
            "Their time is up. You win if no move comes within {count} second.",
            "Their time is up. You win if no move comes within {count} seconds.",
            GRACE_SECONDS,
        )
    if online.channel.connection is Connection.BUSY and not online.channel.outbox.is_delivered:
        return _("The game servers are busy. The game goes on in a moment.")
    if is_unseen and not match.moves_here:
        return _("{player} has not seen you join yet.", player=match.saved.called(friend))
    if (change := online.recent_key_change) and not match.draw_offer:
        return seat_words.key_change(online, own, change)
    return ""


def _introduction(online: OnlineGame, own: Color) -> str:
    """What is known of a stranger, for the start of a game."""
    name, level = online.match.saved.called(own.opponent), online.exchange.friend_level
    sentences = [_("You play White.") if own is Color.WHITE else _("You play Black.")]
    if not online.has_begun and not online.match.clock:
        sentences.append(_("{player} will see the game on their next visit.", player=name))
    elif level:
        sentences.append(_("{player} says they beat level {number}.", player=name, number=level))
    return " ".join(sentences)


def _cut_off(context: Context, online: OnlineGame, usual: Status) -> Status:
    why, again = trouble(online), try_again(context)
    is_inviter = online.exchange.role is Role.INVITER
    if online.match.moves_here:
        detail = " ".join([why, _("You can still move.")])
        return usual._replace(detail=detail, buttons=again, tone="")
    # A guest who has joined by a link cannot move until the inviter has answered with one.
    is_sent = online.friend_is_up_to_date or online.are_steps_sent
    is_told = is_sent if online.view.steps else not is_inviter
    if is_told and not online.match.draw_offer:
        return Status(
            _("Their move"),
            why,
            (*again, *by_link(context, online, send=False, reply=True)),
            "warning",
        )
    return Status(
        _("Not sent"), why, (*again, *by_link(context, online, send=True, reply=False)), "warning"
    )


def _ended(context: Context, online: OnlineGame, own: Color, usual: Status) -> Status:
    others = tuple(button for button in usual.buttons if button.action != "rematch")[-1:]
    news, buttons, steps = "", usual.buttons, online.view.steps
    is_unsent = not (online.friend_is_up_to_date or online.channel.relay_has(steps))
    is_untold = is_unsent and steps[-1].by == own.value and online.exchange.is_live
    if online.exchange.next_round:
        buttons = (*_to_rematch(context, online), *others)
    elif (why := trouble(online)) and (is_untold or online.wants_rematch(own)):
        news = " ".join([why, _("Your opponent has not been told yet.")])
        buttons = (*try_again(context), *by_link(context, online, send=True, reply=False))
    elif online.wants_rematch(own):
        news, buttons = _("You have offered a rematch."), others
    elif online.wants_rematch(own.opponent):
        news = _("{player} offers a rematch.", player=online.match.saved.called(own.opponent))
        buttons = (Button(_("Accept the rematch"), "rematch"), *others)
    elif is_untold:
        news = _("Your opponent has not been told yet.")
    return usual._replace(detail=" ".join(filter(None, [usual.detail, news])), buttons=buttons)


def _cancelled(online: OnlineGame) -> Status:
    is_own = online.side and online.view.places_of(online.side, Wish.CANCEL)
    is_unsent = is_own and online.exchange.is_live
    detail = _("The game servers have not been told yet.") if is_unsent else ""
    buttons = (Button(_("New game"), "new_game"),)
    if online.exchange.roster.is_guest_named:
        if online.side and not is_own:
            friend = short_name(online.match.saved.name(online.side.opponent))
            detail = _("{player} has called off your game.", player=friend)
        return Status(_("Game called off"), detail or _("Nobody wins or loses."), buttons)
    return Status(_("Invitation cancelled"), detail or _("Nobody can join this game."), buttons)


def _to_rematch(context: Context, online: OnlineGame) -> tuple[Button, ...]:
    """The button that leads to the rematch, unless that has been deleted or called off."""
    ticket, round_ = online.exchange.ticket, online.exchange.next_round
    listed = context.library.summary(later_id(ticket.first_id, round_)) if round_ else None
    # This runs at every redraw, so a rematch is opened only if it has no moves to replay.
    unplayed = context.library.open(listed.id) if listed and not listed.plies else None
    is_there = listed and not (unplayed and unplayed.is_cancelled)
    return (Button(_("Go to the rematch"), "open_rematch"),) if is_there else ()


def _newer(usual: Status) -> Status:
    detail = _("A player has a newer version of Lasca. Update to see their moves.")
    return usual._replace(detail=detail, tone="warning")
