"""`/invite`: the form for a game with a friend. `/invite/CODE` starts from a given position."""

from collections.abc import Callable

from lasca.match.start import Start
from lasca.message import Message
from lasca.online import seating
from lasca.online.exchange import begin
from lasca.online.ticket import Ticket
from lasca.render.markup import Markup, tag
from lasca.rules.errors import LascaError
from lasca.text.language import _
from lasca.ui.context import Context
from lasca.ui.new_game import fields, lot
from lasca.ui.new_game.start import start_by_link
from lasca.ui.online.form import Form, card
from lasca.ui.screen import Screen
from lasca.ui.widgets.controls import action, name_field


def open_screen(context: Context, code: str) -> Screen | str:
    try:
        return InviteScreen(context, Start.from_code(code)).drawn_by(_render)
    except LascaError as error:
        context.tell(error)
        return "/invite"


class InviteScreen(Form):
    title = Message("Play a friend")

    def __init__(self, context: Context, start: Start) -> None:
        super().__init__(context)
        self.start = start
        self.chosen |= {
            name: context.settings[name] for name in ("minutes", "increment", "opening")
        }
        self.chosen |= {"color": "random", "clock": "off"}

    def on_invite(self) -> None:
        self.when_loaded(lambda: self._with_start(self._invite))

    def on_play_by_link(self) -> None:
        self.context.settings.change(name=self.chosen["name"])
        own = fields.color(self.chosen["color"])
        self._with_start(lambda start: start_by_link(self.context, own, start))

    def _with_start(self, then: Callable[[Start], None]) -> None:
        if self.start.is_usual:
            self.context.settings.change(opening=self.chosen["opening"])
            lot.with_start(self.context, self.chosen["opening"], then)
        else:
            then(self.start)

    def _invite(self, start: Start) -> None:
        context, chosen = self.context, self.chosen
        terms = fields.color(chosen["color"]), fields.time_control(chosen.__getitem__)
        key = context.host.network.new_key_pair()
        exchange = seating.invite(Ticket.issue(key.public, *terms, chosen["name"], start), key)
        match = context.matches.add_online(begin(exchange, context.host.now()))
        context.matches.make_current(match)
        context.go("/", replace=True)


def _render(screen: InviteScreen) -> Markup:
    chosen = screen.chosen
    if is_untimed := chosen["clock"] == "off":
        pace = _("With no clock, you can play now or over many days.")
    else:
        pace = _("No clock runs before your friend has joined.")
    return card(
        _("Play a friend"),
        screen.picture(screen.start),
        fields.side(chosen["color"]),
        tag(
            "div",
            fields.opening(chosen["opening"]) if screen.start.is_usual else None,
            fields.clock(chosen.__getitem__),
            tag("p", pace, class_="note"),
            class_="settings",
        ),
        name_field("name", _("Your name"), chosen["name"]),
        action("invite", _("Make the invitation"), class_="button main", data_hook="invite"),
        screen.relays_note(),
        _other_way(screen) if is_untimed else None,  # A game by link has no clock.
    )


def _other_way(screen: InviteScreen) -> Markup:
    note = tag("p", _("Or use no server, and send a link after every move."), class_="note")
    return tag(
        "div",
        note if screen.context.host.network.relays else None,
        action("play_by_link", _("Play by sending links"), class_="button"),
        class_="other-way",
    )
