"""What the screens for inviting and for joining have in common."""

from collections.abc import Callable

from lasca.match.start import Start
from lasca.message import Message
from lasca.render.board import thumbnail
from lasca.render.markup import Content, Markup, tag
from lasca.text.game import to_move
from lasca.text.language import _
from lasca.ui.context import Context
from lasca.ui.screen import Screen

_COULD_NOT_START = Message(
    "Online play could not start. It needs a connection, and an address that begins with https."
)


def when_network_is_loaded(context: Context, then: Callable[[], None]) -> None:
    """Do something that needs a new key, or say why it cannot be done."""
    context.host.network.load(lambda loaded: then() if loaded else context.tell(_COULD_NOT_START))


class Form(Screen):
    section = "/"

    def __init__(self, context: Context) -> None:
        self.context = context
        self.chosen = {"name": context.settings["name"]}
        self._is_loading = self._has_left = False

    def leave(self) -> None:
        self._has_left = True

    def on_choose(self, **choices: str) -> None:
        self.chosen |= choices

    def when_loaded(self, start: Callable[[], None]) -> None:
        """Start the game once, however often the button is pressed while its code downloads."""

        def loaded(succeeded: bool) -> None:
            self._is_loading = False
            if succeeded and not self._has_left:
                self.context.settings.change(name=self.chosen["name"])
                start()
            elif not succeeded:
                self.context.tell(_COULD_NOT_START)

        if not self._is_loading:
            self._is_loading = True
            self.context.host.network.load(loaded)

    def picture(self, start: Start, flipped: bool = False) -> Content:
        """The position that the game starts from, unless it is the usual one."""
        if start.is_usual:
            return None
        board = thumbnail(start.position.columns, self.context.settings["board"], flipped)
        turn, about = to_move(start.position.turn), _("The game starts from this position.")
        return tag("div", board, tag("div", tag("b", turn), tag("p", about)), class_="terms")

    def relays_note(self) -> Markup:
        if not self.context.host.network.relays:
            text = _("This site has no game servers, so every move must be sent as a link.")
        else:
            text = _(
                "The game goes through public game servers. They see your internet address, "
                "but no names or moves."
            )
        return tag("p", text, class_="note")


def card(heading: str, *content: Content, screen: str | None = None) -> Markup:
    inside = tag("div", tag("h2", heading), content)
    return tag("div", inside, class_="online-form", data_screen=screen)
