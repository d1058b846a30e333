"""The only place where one screen gives way to another."""

from lasca.host import Host
from lasca.message import Message
from lasca.render.markup import Markup, tag
from lasca.text.language import _
from lasca.ui import routes
from lasca.ui.context import Context
from lasca.ui.screen import Screen
from lasca.ui.widgets.controls import Button, button


class Router:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.route = ""
        self.screen: Screen = Waiting(self)
        self.context = Context(host, self)

    def go(self, route: str, replace: bool = False) -> None:
        self._host.set_route(route, replace or route == (self.route or "/"))
        self.open(route)

    def rename(self, route: str) -> None:
        if route != self.route:
            self.route = route
            self._host.set_route(route, replace=True)

    def reopen(self) -> None:
        """Open the present route afresh. A dialog stays, unless it is the old screen's menu."""
        dialog = self.context.dialog
        self.context.dialog = None
        self.open(self.route)
        if dialog and not dialog.is_menu:
            self.context.dialog = self.context.dialog or dialog

    def refresh(self) -> None:
        self.screen.storage_changed()

    def open(self, route: str) -> None:
        """Show what the address's fragment names: `/games`, `/game/ID`, a link and so on."""
        self._leave()
        self.route, self.screen = route, (waiting := Waiting(self))
        while True:
            name, _slash, argument = self.route.removeprefix("/").partition("/")
            is_link = bool(self.route) and not self.route.startswith("/")
            if not is_link and name not in routes.NAMES:
                self.context.tell(Message("There is no such page here."), briefly=True)
                self.rename("/")
            elif (is_link or not routes.opens_at_once(name)) and not self._host.parts.has("rest"):
                self._host.parts.load("rest", waiting.loaded)
                return
            else:
                opener = routes.link_opener() if is_link else routes.opener(name)
                destination = opener(self.context, self.route if is_link else argument)
                if isinstance(destination, Screen):
                    self.screen = destination
                    return
                self.rename(destination)

    def _leave(self) -> None:
        self.context.close_dialog()
        self.context.engine.cancel()
        self.screen.leave()
        if self.screen.board:
            self.screen.board.rest()


class Waiting(Screen):
    """The screen that stands in for one that has yet to download."""

    section = ""
    title = Message("Loading")

    def __init__(self, router: Router) -> None:
        self._router, self._has_failed = router, False
        self.drawn_by(Waiting._view)

    def loaded(self, succeeded: bool) -> None:
        self._has_failed = not succeeded
        if succeeded and self._router.screen is self:
            self._router.reopen()

    def on_load_again(self) -> None:
        self._router.reopen()

    def _view(self) -> Markup:
        if not self._has_failed:
            return tag("div", tag("p", _("Loading…"), role="status"), class_="waiting")
        return tag(
            "div",
            tag("p", _("This part could not be downloaded. Check the connection."), role="status"),
            button(Button(_("Try again"), "load_again"), main=True),
            class_="waiting",
        )
