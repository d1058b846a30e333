"""The whole page: the tabs at the top, the screen, a notice and a dialog."""

from lasca.message import Message
from lasca.render.markup import Markup, classes, join, tag
from lasca.text.language import _, say
from lasca.ui.app import App
from lasca.ui.widgets.controls import Button, action, button, icon_button

TABS = {
    "/": Message("Play"),
    "/puzzles": Message("Puzzles"),
    "/learn": Message("Learn"),
    "/analysis": Message("Analysis"),
    "/games": Message("Games"),
}


def render(app: App) -> Markup:
    app.use_language()
    dialog = app.context.dialog
    return join(
        [
            _header(app),
            tag(
                "div",
                _notice(app),
                class_=classes("notices", low=not app.screen.board),
                role="alert",
            ),
            tag("main", app.screen.render(), tabindex=-1),
            dialog.render() if dialog else None,
        ]
    )


def printed(app: App) -> Markup:
    dialog = app.context.dialog
    return join((dialog and dialog.printed()) or app.screen.printed())


def title(app: App) -> str:
    if app.context.matches.awaiting:
        return _("Your move · Lasca")
    return _("{screen} · Lasca", screen=app.screen.title)


def _header(app: App) -> Markup:
    is_awaited = any(not match.watchers for match in app.context.matches.awaiting)
    dot = tag("i", class_="dot", role="img", aria_label=_("Your move")) if is_awaited else None
    tabs = [
        tag(
            "a",
            say(label),
            dot if route == "/games" else None,
            href=f"#{route}",
            aria_current=route == app.screen.section and "page",
        )
        for route, label in TABS.items()
    ]
    return tag(
        "header",
        tag("h1", "Lasca"),
        tag("nav", tabs),
        action("shortcuts", _("Keyboard shortcuts"), class_="keys-hint"),
        icon_button("settings", "settings", _("Settings")),
    )


def _notice(app: App) -> Markup | None:
    if not (notice := app.notice):
        return None
    offer = notice.offer
    return tag(
        "div",
        tag("p", say(notice.text)),
        offer and button(Button(offer.label, "accept_offer"), main=offer.is_main),
        None if app.context.worker.has_failed else icon_button("dismiss", "close", _("Dismiss")),
        class_="notice",
    )
