"""The screen that shows an invitation, and joins, rejoins or watches its game."""

from lasca.message import Message
from lasca.online import seating
from lasca.online.exchange import Exchange, begin
from lasca.online.ticket import Purpose, Role, Ticket
from lasca.render.markup import Content, Markup, tag
from lasca.rules.board import Color
from lasca.text.language import _, ngettext
from lasca.ui.context import Context
from lasca.ui.online import rounds
from lasca.ui.online.form import Form, card
from lasca.ui.widgets import faces
from lasca.ui.widgets.controls import action, name_field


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


def join_form(screen: JoinScreen) -> Markup:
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
