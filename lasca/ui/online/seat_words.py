"""What is said beside an online game about its seats: waiting for one, and letting a device in."""

from lasca.match.saved import given_name, short_name
from lasca.online import seating
from lasca.online.exchange import KeyChange
from lasca.online.game import OnlineGame
from lasca.online.seating import SeatRequest
from lasca.online.ticket import Role
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.text.language import _
from lasca.ui.context import Context
from lasca.ui.online.connection_words import by_link, trouble, try_again
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.status import Status


def waiting_for_seat(context: Context, online: OnlineGame, usual: Status) -> Status:
    """The status of a player who cannot move from this device yet."""
    exchange = online.exchange
    ask = Button(_("Ask to be let in"), "ask_for_seat", str(exchange.role))
    watch = Button(_("Cancel") if exchange.seats.own_color else _("Only watch"), "only_watch")
    if not exchange.key.secret and online.match.game.outcome:
        others = tuple(button for button in usual.buttons if button.action != "rematch")
        return usual._replace(buttons=(*others[-1:], ask))
    if not exchange.key.secret:
        detail = _("This game came from a backup. To move here, you must be let back in.")
        return Status(_("Restored game"), detail, (ask,))
    if not exchange.has_asked:
        return Status(_("Connecting…"))
    if seating.is_turned_away(exchange):
        detail = _("A player said no to this device.")
        return Status(_("Not let in"), detail, (watch, ask._replace(label=_("Ask again"))))
    if trouble(online) or not exchange.is_found:
        return not_found(context, online)
    detail = _(
        "Your other device or your friend must open the game and agree. Your code is {code}.",
        code=seating.code_of(exchange.key.public),
    )
    return Status(_("Waiting to be let in"), detail, (watch,))


def not_found(context: Context, online: OnlineGame) -> Status:
    if why := trouble(online):  # A link from the friend can take the place of the relays.
        buttons = *try_again(context), *by_link(context, online, send=True, reply=False)
        return Status(_("No connection"), why, buttons, "warning")
    if not online.is_lost_on_relays:
        return Status(_("Connecting…"))
    detail = _("The game servers do not have it. It will appear when a player opens it again.")
    return Status(_("Game not found yet"), detail)


def doubt(online: OnlineGame, own: Color) -> Status | None:
    """Ask whether a device or some moves are the player's, when only the friend says so."""
    friend = online.match.saved.called(own.opponent)
    if key := seating.unconfirmed_key(online.exchange):
        detail = _(
            "{player} let another device play your side. Is it yours?",
            player=friend,
        )
        answers = Button(_("It is mine"), "own_key", key), Button(_("Not mine"), "disown_key", key)
        return Status(_("A new device"), detail, answers, "warning")
    if steps := online.unconfirmed_steps:
        last = next(each for each in reversed(steps) if each.move)
        detail = _(
            "Say whether you played up to {move} on another device.", move=Move.parse(last.move)
        )
        answers = Button(_("Yes"), "judge_steps", "own"), Button(_("No"), "judge_steps", "other")
        return Status(_("Unchecked moves"), detail, answers, "warning")
    return None


def request(online: OnlineGame, own: Color, asking: SeatRequest) -> Status:
    code = seating.code_of(asking.key)
    if asking.role is online.exchange.role:
        detail = _(
            "A device asks to play as you. Agree only if it is yours and shows {code}.", code=code
        )
    else:
        detail = _(
            "A device asks to play as {player}. Agree only if your friend’s code is {code}.",
            player=online.match.saved.called(own.opponent),
            code=code,
        )
    answers = Button(_("Let it in"), "let_in", asking.key), Button(_("No"), "keep_out", asking.key)
    return Status(_("A new device"), detail, answers)


def key_change(online: OnlineGame, own: Color, change: KeyChange) -> str:
    friend = online.match.saved.called(own.opponent)
    if change.role is not online.exchange.role:
        if change.is_in:
            return _("{player} now plays on a new device.", player=friend)
        return _("{player} says that the new device was someone else’s.", player=friend)
    if change.key == online.exchange.key.public:
        return _("You can now play on this device.")
    if change.key in online.exchange.believed():
        return _("You can now play on your other device too.")
    return ""


def too_late(online: OnlineGame) -> str:
    """Who is playing, for someone who opened an invitation that had been used."""
    exchange = online.exchange
    saved, sides = online.match.saved, map(exchange.ticket.side_of, Role)
    inviter, guest = (
        given_name(saved.tags, each) and short_name(saved.name(each)) for each in sides
    )
    if exchange.vouching.guest == exchange.key.public:
        if guest:
            return _("{player} joined before you, so you are watching.", player=guest)
        return _("Someone joined before you, so you are watching.")
    if inviter and guest:
        return _(
            "{one} and {other} are already playing. You are watching.", one=inviter, other=guest
        )
    if guest:
        return _("{player} has already joined this game. You are watching.", player=guest)
    return _("Someone has already joined this game. You are watching.")
