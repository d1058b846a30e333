"""`/join/CODE` opens a link to join, rejoin or watch a game, or a move. `/join` asks for a link."""

from collections.abc import Callable
from dataclasses import replace

from lasca.message import Message
from lasca.online import letter, links, seating
from lasca.online.exchange import Exchange, begin
from lasca.online.game import OnlineGame
from lasca.online.links import Carried
from lasca.online.ticket import Purpose, Role, Ticket, later_id
from lasca.render.markup import Content, Markup, tag
from lasca.rules.board import Color
from lasca.rules.errors import LascaError
from lasca.text.language import _, ngettext
from lasca.ui.context import Context
from lasca.ui.online import rounds
from lasca.ui.online.form import Form, card
from lasca.ui.screen import Screen
from lasca.ui.widgets import faces
from lasca.ui.widgets.controls import action, name_field

_MISMATCH = Message("That link does not match the game that is saved here, so it was not opened.")


def open_screen(context: Context, code: str) -> Screen | str:
    if not code:
        return PasteScreen(context).drawn_by(_paste_form)
    try:
        ticket = links.read(code)
    except LascaError as error:
        context.tell(error)
        return "/join"
    if isinstance(ticket, Carried):
        return _receive(context, ticket)
    if not (online := rounds.kept(context, ticket.game_id)):
        return JoinScreen(context, ticket).drawn_by(_render)
    if not online.exchange.ticket.is_same_invitation(ticket):
        context.tell(_MISMATCH)
        return "/join"
    online = rounds.latest(context, online)
    is_free = ticket.purpose is Purpose.JOIN and not online.exchange.roster.guest
    # A link never changes a seat that this browser has.
    if not online.side and (is_free or ticket.returning_role):
        ticket = replace(ticket, round=online.exchange.ticket.round)
        return JoinScreen(context, ticket).drawn_by(_render)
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


class JoinScreen(Form):
    title = Message("An online game")

    def __init__(self, context: Context, ticket: Ticket) -> None:
        super().__init__(context)
        self.ticket = ticket

    def on_join(self) -> None:
        self.when_loaded(lambda: self._start(self.ticket.returning_role))

    def on_return_as_inviter(self) -> None:
        self.when_loaded(lambda: self._start(Role.INVITER))

    def _start(self, returning_role: Role | None) -> None:
        context, ticket = self.context, self.ticket

        def take_part(exchange: Exchange) -> None:
            if exchange.side:  # Another tab has joined meanwhile.
                return
            if returning_role:
                key = context.host.network.new_key_pair()
                seating.ask(exchange, key, returning_role)
            elif ticket.purpose is Purpose.JOIN:
                seating.join(exchange, context.host.network.new_key_pair(), self.chosen["name"])

        if online := rounds.kept(context, ticket.game_id):
            if online.exchange.ticket.is_same_invitation(ticket):
                online.change(take_part)
        else:
            take_part(exchange := Exchange.new(ticket))
            context.matches.add_online(begin(exchange, context.host.now()))
            online = rounds.kept(context, ticket.game_id)
        context.go(rounds.route_to(context, online) if online else "/join", replace=True)


def _render(screen: JoinScreen) -> Markup:
    ticket, name = screen.ticket, screen.ticket.inviter_name

    def form(heading: str, role: Role | None, label: str, ask: Content, *notes: Content) -> Markup:
        join = action("join", label, class_="button main", data_hook="join")
        side = ticket.side_of(role) if role else None
        terms = _terms(ticket, side), screen.picture(ticket.start, side is Color.BLACK)
        return card(heading, terms, ask, join, screen.relays_note(), notes)

    if role := ticket.returning_role:
        how = tag("p", _("Your other device, or your friend, has to let this one in."))
        return form(_("Continue your game here"), role, _("Ask to be let in"), how)
    if ticket.purpose is Purpose.WATCH:
        heading = _("Watch {name} play Lasca", name=name) if name else _("Watch a game of Lasca")
        return form(heading, None, _("Watch"), None, _for_newcomers())
    return form(
        _("{name} invites you to Lasca", name=name) if name else _("You are invited to Lasca"),
        Role.GUEST,
        _("Join the game"),
        name_field("name", _("Your name"), screen.chosen["name"]),
        _for_newcomers(),
        action("return_as_inviter", _("I made this invitation"), class_="button"),
    )


def _terms(ticket: Ticket, side: Color | None) -> Markup:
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
    own = _("You play White.") if side is Color.WHITE else _("You play Black.")
    return tag(
        "div",
        side and faces.man(side),
        tag("div", side and tag("b", own), tag("p", " ".join(clock))),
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
    """Takes a pasted link, since an installed app does not get those tapped in a messenger."""

    section = "/"
    title = Message("Open a link")

    def __init__(self, context: Context) -> None:
        self._context = context

    def on_open_link(self, link: str) -> None:
        if route := links.route_in(link):
            self._context.notices.dismiss()
            self._context.go(route, replace=True)
        else:
            self._context.tell(Message("There is no link to an online game in that text."))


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
