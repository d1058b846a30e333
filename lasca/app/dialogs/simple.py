"""Dialogs that hold no state of their own."""

from lasca.app.screen import Dialog


class HowToPlayDialog(Dialog):
    view = "how_to_play"


class SettingsDialog(Dialog):
    view = "settings"

    def on_choose(self, **choices: str) -> None:
        self.app.settings.change(**choices)
