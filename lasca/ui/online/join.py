"""`/join/CODE`: an invitation, a seat, a game to watch or a move. `/join` asks for the link."""

from dataclasses import replace

from lasca.message import Message
from lasca.online import letter, links
from lasca.online.exchange import begin, change_seat
from lasca.online.game import OnlineGame
from lasca.online.links import Carried
from lasca.online.ticket import Ticket, later_id
from lasca.render.markup import Content, Markup, tag
from lasca.rules.board import Color
from lasca.rules.errors import LascaError
from lasca.text.language import _, ngettext, say
from lasca.ui.context import Context
from lasca.ui.online import rounds
from lasca.ui.online.form import Form, card
from lasca.ui.screen import Screen
from lasca.ui.widgets import faces
from lasca.ui.widgets.controls import action, name_field


def open_screen(context: Context, code: str) -> Screen | str:
    if not code:
        return PasteScreen(context).drawn_by(_paste_form)
    try:
        content = links.read(code)
    except LascaError as error:
        context.tell(say(error))
        return "/join"
    if isinstance(content, Carried):
        return _receive(context, content)
    ticket, online = content, rounds.kept(context, content.game_id)
    if online:
        online = rounds.latest(context, online)
        ticket = replace(ticket, round=online.exchange.ticket.round)
    if not online or _gives_new_seat(ticket, online):
        return JoinScreen(context, ticket).drawn_by(_render)
    if ticket.side and ticket.side is not online.side:
        context.tell(_("That is your own invitation. Send it to your friend."))
    return rounds.route_to(context, online)


def _gives_new_seat(ticket: Ticket, online: OnlineGame) -> bool:
    held = online.exchange.ticket
    is_same_game = (ticket.reading_key, ticket.guest.public) == (
        held.reading_key,
        held.guest.public,
    )
    is_other_seat = ticket.side is not None and ticket.side is not online.side
    return is_same_game and is_other_seat and (ticket.resumes or not online.side)


def _receive(context: Context, carried: Carried) -> str:
    """It may be from a rematch that has not yet begun here, so the rounds before it will do."""
    round_, _device = letter.origin(carried.event) or (-1, "")
    ids = (later_id(carried.first_id, each) for each in range(round_, -1, -1))
    online = next(filter(None, (rounds.kept(context, game_id) for game_id in ids)), None)
    if not online:
        context.tell(_("This browser does not have that game. Open its invitation here first."))
        return "/join"
    if (
        online.side
        and online.exchange.ticket.keys_of(online.side).public == carried.event["pubkey"]
    ):
        context.tell(_("That is your own link. Send it to your friend, and open their reply."))
    online.channel.receive(carried.event)
    return rounds.route_to(context, online)


class JoinScreen(Form):
    title = Message("An online game")

    def __init__(self, context: Context, ticket: Ticket) -> None:
        super().__init__(context)
        self.ticket = ticket

    def on_join(self) -> None:
        self.when_loaded(self._start)

    def _start(self) -> None:
        context, ticket, now = self.context, self.ticket, self.context.host.now()
        name = ticket.inviter_name if ticket.inviter.secret else self.chosen["name"]
        context.matches.add_online(begin(ticket, name, now, is_new=True))
        online = rounds.kept(context, ticket.game_id)
        assert online
        if _gives_new_seat(ticket, online):
            change_seat(online.match.saved, online.exchange, ticket, name, now)
            context.matches.reseat(online.match)
        context.go(rounds.route_to(context, online), replace=True)


def _render(screen: JoinScreen) -> Markup:
    ticket, name = screen.ticket, screen.ticket.inviter_name

    def form(heading: str, label: str, field: Content = None, *notes: Content) -> Markup:
        join = action("join", label, class_="button main", data_hook="join")
        return card(heading, _terms(ticket), field, screen.relays_note(), join, notes)

    if not ticket.side:
        heading = _("Watch {name} play Lasca", name=name) if name else _("Watch a game of Lasca")
        return form(heading, _("Watch"), None, _for_newcomers())
    if ticket.resumes:
        return form(_("Carry on your game here"), _("Take my seat"))
    own = _("Is it your own invitation? Then go back to the browser in which you made it.")
    return form(
        _("{name} invites you to Lasca", name=name) if name else _("You are invited to Lasca"),
        _("Join the game"),
        name_field("name", _("Your name"), screen.chosen["name"]),
        _for_newcomers(),
        tag("p", own, class_="note"),
    )


def _terms(ticket: Ticket) -> Markup:
    clock = [_("There is no clock, so the game can take days.")]
    if ticket.seconds:
        minutes = ticket.seconds // 60
        clock = [
            ngettext("Each side has {count} minute.", "Each side has {count} minutes.", minutes)
        ]
    if ticket.increment:
        clock.append(
            ngettext(
                "Every move adds {count} second.",
                "Every move adds {count} seconds.",
                ticket.increment,
            )
        )
    side = _("You play White.") if ticket.side is Color.WHITE else _("You play Black.")
    return tag(
        "div",
        ticket.side and faces.man(ticket.side),
        tag("div", ticket.side and tag("b", side), tag("p", " ".join(clock))),
        class_="terms",
    )


def _for_newcomers() -> Markup:
    return tag(
        "p",
        _("Lasca is checkers in which captured men are stacked, and can be freed."),
        " ",
        tag("a", _("Read the rules"), href="rules.html", target="_blank", rel="noopener"),
        class_="note",
    )


class PasteScreen(Screen):
    """An installed app does not get the links that are tapped in a messenger."""

    section = "/"
    title = Message("Open a link")

    def __init__(self, context: Context) -> None:
        self._context = context

    def on_open_link(self, link: str) -> None:
        if route := links.route_in(link):
            self._context.notices.dismiss()
            self._context.go(route, replace=True)
        else:
            self._context.tell(_("There is no link to an online game in that text."))


def _paste_form(screen: PasteScreen) -> Markup:
    field = tag("textarea", name="link", rows=4, required=True)
    return card(
        _("Open a link"),
        tag(
            "form",
            tag("label", _("Paste the link that your friend sent"), field, class_="field"),
            tag("button", _("Open the link"), class_="button main"),
            class_="stack",
            data_submit="open_link",
        ),
    )
