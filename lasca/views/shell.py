"""The whole page: the bar at the top, the screen, a notice and a dialog."""

from importlib import import_module

from lasca.app.screen import Button, Dialog, Notice, Screen
from lasca.app.shell import App
from lasca.render.markup import Markup, join, tag
from lasca.views.controls import button, icon_button

_TABS = {
    "/": "Play",
    "/learn": "Learn",
    "/analysis": "Study",
    "/games": "Games",
}


def render(app: App) -> Markup:
    return join(
        [
            _header(app),
            tag("div", _notice(app), class_="notices", role="alert"),
            tag("main", _view_of(app.screen), tabindex=-1),
            _view_of(app.dialog) if app.dialog else None,
        ]
    )


def _view_of(state: Screen | Dialog) -> Markup:
    return Markup(import_module(f"lasca.views.{state.view}").render(state))


def _header(app: App) -> Markup:
    tabs = [
        tag("a", label, href=f"#{route}", aria_current=route == app.screen.section and "page")
        for route, label in _TABS.items()
    ]
    return tag(
        "header",
        tag("h1", "Lasca"),
        tag("nav", tabs),
        icon_button("settings", "settings", "Settings"),
    )


def _notice(app: App) -> Markup | None:
    notice = app.notice
    if app.engine.failure:
        text = f"The computer player keeps failing. {app.engine.failure}"
        notice = Notice(text, Button("Try again", "restart_engine"))
    if not notice:
        return None
    return tag(
        "div",
        tag("p", notice.text),
        notice.button and button(notice.button, main=True),
        None if app.engine.failure else icon_button("dismiss", "close", "Dismiss"),
        class_="notice",
    )
