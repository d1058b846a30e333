"""The page: one listener calls into the app, and each call ends in a redraw."""

import asyncio
import traceback
from collections.abc import Callable

import js
from pyodide.ffi import create_proxy

from lasca.browser import dom
from lasca.browser.events import Events
from lasca.browser.ffi import JsObject, optional
from lasca.browser.history import History
from lasca.browser.host import BrowserHost
from lasca.browser.languages import LanguageFollower, use_first_language
from lasca.browser.wake_lock import WakeLock
from lasca.ui import frame
from lasca.ui.app import App
from lasca.ui.play.preview import Preview


def main() -> None:
    use_first_language()
    Page()


class Page:
    def __init__(self) -> None:
        self._root = js.document.getElementById("app")
        self._markup = self._title = self._theme = ""
        self._screen_shown: object = None
        self._follow_rest: Callable[[bool], None] = lambda is_at_rest: None
        self._scrolled: dict[str, float] = {}  # How far down each route was when it was left.
        self._route_shown, self._has_gone_back = "", False
        self._is_drawing = self._has_notice = False
        self._history, self._wake_lock, self._preview = History(), WakeLock(), Preview()
        self._host = BrowserHost(self.run, self._history, self._fill_printed_page)
        self._app = app = App(self._host, self._history.route)
        self._language = LanguageFollower(app.context)
        listeners = Events(app, self._host, self._draw).listeners | {
            "beforeprint": lambda _: self._fill_printed_page(),
            "beforeunload": self._before_unload,
            "focus": self._window_focus,
            "pagehide": lambda _: app.context.matches.stop(),
            "pageshow": lambda event: app.context.matches.wake() if event.persisted else False,
            "popstate": self._arrive,
            "resize": self._resize,
            "storage": lambda _: app.storage_changed(),
            "visibilitychange": lambda _: app.visibility_changed(not js.document.hidden),
        }
        listener = create_proxy(lambda event: self.run(lambda: listeners[event.type](event)))
        for name in listeners:
            js.addEventListener(name, listener, True)
        self._play_early_taps()
        self._draw()
        js.lascaBoot.ready()
        asyncio.get_event_loop().call_soon(self.run, self._look_ahead)

    def _look_ahead(self) -> bool:
        """Start what the first move does not need, once the page has been free to take it."""
        self._app.context.worker.start()
        self._host.parts.load("rest", self._begin_background_reviews)
        return False

    def _begin_background_reviews(self, has_code: bool) -> None:
        if has_code:
            from lasca.ui.progress.background import BackgroundReviews

            self._follow_rest = BackgroundReviews(self._app.context).follow

    def run(self, call: Callable[[], object]) -> None:
        """Make a call into the app, and redraw unless it returns False."""
        if self._is_drawing:  # Redrawing can move the focus, which is an event.
            return
        try:
            if call() is not False:
                self._draw()
        except Exception:
            js.lascaBoot.crashed(traceback.format_exc())

    def _draw(self) -> None:
        app = self._app
        self._language.follow()
        self._follow_rest(app.screen.is_at_rest and not js.document.hidden)
        markup = frame.render(app)
        js.document.body.toggleAttribute("data-unsaved", app.context.store.holds_unsaved_work)
        self._wake_lock.want(app.screen.keeps_device_awake)
        if app.context.dialog:
            self._history.note_dialog()
        if (title := frame.title(app)) != self._title:
            js.document.title = self._title = title
        if (theme := app.context.settings["theme"]) != self._theme:
            js.document.documentElement.dataset.theme = self._theme = theme
        if markup == self._markup and app.screen is self._screen_shown:
            return
        self._markup, self._is_drawing = markup, True
        try:
            self._update(markup)
        finally:
            self._is_drawing = False

    def _update(self, markup: str) -> None:
        screen, route = self._app.screen, self._app.router.route
        is_new_screen = screen is not self._screen_shown
        if is_new_screen:
            self._scrolled[self._route_shown] = self._root.querySelector("main").scrollTop
        dom.update(self._root, markup)
        if is_new_screen:
            top = self._scrolled.get(route, 0) if self._has_gone_back else 0
            self._root.querySelector("main").scrollTo(0, top)
            if js.document.hidden:
                screen.visibility_changed(False)
        self._screen_shown, self._route_shown, self._has_gone_back = screen, route, False
        had_notice, self._has_notice = self._has_notice, self._app.notice is not None
        if had_notice or self._has_notice:
            dom.place_notice(self._root)
        dom.reveal_current(self._root)
        self._preview.keep(screen)

    def _resize(self, event: JsObject) -> None:
        dom.place_notice(self._root)
        dom.reveal_current(self._root, always=True)

    def _arrive(self, event: JsObject) -> None:
        app, route = self._app, self._history.route
        is_same_screen = (route or "/") == (app.router.route or "/")
        self._history.arrive(is_same_screen, has_dialog=app.context.dialog is not None)
        if is_same_screen:
            app.act("close_dialog")
        else:
            self._has_gone_back = route in self._scrolled
            app.follow(route)

    def _play_early_taps(self) -> None:
        """Replay the taps made on the still picture, if it showed the position now in play."""
        board = self._app.screen.board
        pictured = optional(js.document.getElementById("board").getAttribute("data-fen"))
        if board and pictured == board.fen():
            for square in js.lascaBoot.taps:
                board.tap(square)

    def _fill_printed_page(self) -> None:
        js.document.getElementById("print").innerHTML = frame.printed(self._app)

    def _window_focus(self, event: JsObject) -> bool:
        """Treat a focus as coming back, since two windows side by side are both always visible."""
        if event.target != js.window:
            return False
        self._app.visibility_changed(True)
        return True

    def _before_unload(self, event: JsObject) -> bool:
        if self._app.context.store.holds_unsaved_work:
            event.preventDefault()
        return False
