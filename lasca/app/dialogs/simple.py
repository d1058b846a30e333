"""Dialogs with little to do."""

from typing import TYPE_CHECKING

from lasca.app.screen import Dialog

if TYPE_CHECKING:
    from lasca.app.shell import App


class ShortcutsDialog(Dialog):
    view = "shortcuts"


class SettingsDialog(Dialog):
    view = "settings"

    def on_choose(self, **choices: str) -> None:
        self.app.settings.change(**choices)


class TextDialog(Dialog):
    """Text to copy by hand, for when the browser will not do it."""

    view = "text"

    def __init__(self, app: "App", title: str, text: str) -> None:
        super().__init__(app)
        self.title, self.text = title, text
