"""The settings dialog."""

from lasca.render.board import thumbnail
from lasca.render.markup import Markup, tag
from lasca.rules.position import Position
from lasca.storage.settings import Settings
from lasca.text.language import _, pgettext
from lasca.ui.dialog import Dialog
from lasca.ui.widgets.controls import Button, button, choice, dialog, drop_down, name_field, switch


class SettingsDialog(Dialog):
    def __init__(self, settings: Settings, languages: dict[str, str], can_vibrate: bool) -> None:
        self._settings, self._languages, self._can_vibrate = settings, languages, can_vibrate

    def on_choose(self, **choices: str) -> None:
        self._settings.change(**choices)

    def render(self) -> Markup:
        settings = self._settings
        patterns = {"cambridge": _("Cambridge"), "chequered": _("Chequered")}
        boards = [
            (pattern, [thumbnail(Position().columns, pattern, False), name])
            for pattern, name in patterns.items()
        ]
        themes = {"light": _("Light"), "dark": _("Dark"), "device": pgettext("theme", "Device")}
        paces = {
            "off": _("Off"),
            "fast": _("Fast"),
            "normal": pgettext("animation", "Normal"),
            "slow": _("Slow"),
        }
        notations = {"letters": _("Letters"), "numbers": _("Lasker’s numbers")}
        switches = {
            "sound": _("Sound"),
            **({"vibration": _("Vibration")} if self._can_vibrate else {}),
            "coach": _("Tips for beginners"),
            "premoves": _("Choose a move while waiting"),
            "confirm": _("Confirm each move"),
            "only_move": _("Play my only move for me"),
            "turn_board": _("Turn the board for two players"),
        }
        languages = {"": pgettext("language", "Automatic")} | self._languages
        return dialog(
            _("Settings"),
            drop_down("language", _("Language"), languages.items(), settings["language"]),
            choice("board", _("Board"), boards, settings["board"], "boards"),
            choice("theme", pgettext("light or dark", "Theme"), themes.items(), settings["theme"]),
            tag(
                "div",
                [switch(name, label, settings[name] == "on") for name, label in switches.items()],
                drop_down("animation", _("Animation"), paces.items(), settings["animation"]),
                drop_down(
                    "notation", _("Names of squares"), notations.items(), settings["notation"]
                ),
                class_="settings",
            ),
            name_field("name", _("Your name, for friends and saved files"), settings["name"]),
            tag(
                "div",
                button(Button(_("Linked devices"), "go", "/devices")),
                button(Button(_("Backup"), "go", "/games/backup")),
                button(Button(_("Keyboard"), "shortcuts")),
                tag("a", _("Licences"), href="licences.txt", target="_blank", class_="button"),
                class_="options pairs",
            ),
            class_="choices",
        )
