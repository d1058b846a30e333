"""The settings dialog."""

from lasca.app.dialogs.simple import SettingsDialog
from lasca.app.screen import Button
from lasca.render.board import thumbnail
from lasca.render.markup import Markup, tag
from lasca.render.surface import PATTERNS
from lasca.rules.position import Position
from lasca.views.controls import button, choice, dialog, menu, name_field

_SWITCH = {"on": "On", "off": "Off"}
_MENUS = (
    ("sound", "Sound", _SWITCH),
    ("animation", "Animation", {"off": "Off", "fast": "Fast", "normal": "Normal", "slow": "Slow"}),
    ("notation", "Squares", {"letters": "Letters", "numbers": "Lasker’s numbers"}),
    ("confirm", "Confirm each move", _SWITCH),
    ("only_move", "Play forced moves for me", _SWITCH),
    ("turn_board", "Turn the board for two players", _SWITCH),
)


def render(state: SettingsDialog) -> Markup:
    settings = state.app.settings
    boards = [
        (pattern, [thumbnail(Position().columns, pattern, False), pattern.capitalize()])
        for pattern in PATTERNS
    ]
    return dialog(
        "Settings",
        choice("board", "Board", boards, settings["board"], "boards"),
        tag(
            "div",
            [menu(name, label, options.items(), settings[name]) for name, label, options in _MENUS],
            class_="menus",
        ),
        name_field(settings["name"]),
        tag(
            "div",
            button(Button("Keyboard", "shortcuts")),
            tag("a", "Licences", href="licences.txt", target="_blank", class_="button"),
            class_="options",
        ),
    )
