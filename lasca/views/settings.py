"""The settings dialog."""

from lasca.app.dialogs.simple import SettingsDialog
from lasca.render.board import thumbnail
from lasca.render.markup import Markup, tag
from lasca.render.surface import PATTERNS
from lasca.rules.position import Position
from lasca.views.controls import choice, dialog, name_field


def render(state: SettingsDialog) -> Markup:
    settings = state.app.settings
    boards = [
        (pattern, [thumbnail(Position().columns, pattern, False), pattern.capitalize()])
        for pattern in PATTERNS
    ]
    return dialog(
        "Settings",
        choice("board", "Board", boards, settings["board"], "boards"),
        name_field(settings["name"]),
        tag("p", tag("a", "Licences", href="licences.txt", target="_blank"), class_="note"),
    )
