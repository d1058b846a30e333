"""The list of keys, for the screen that is open."""

from lasca.app.dialogs.simple import ShortcutsDialog
from lasca.render.markup import Markup, tag
from lasca.views.controls import dialog

_KEY_NAMES = {"ArrowLeft": "←", "ArrowRight": "→", "ArrowUp": "↑", "ArrowDown": "↓", " ": "Space"}
# Any other action's name says what it does.
_MEANINGS = {
    "back": "Previous move",
    "forward": "Next move",
    "first": "Go to the start",
    "last": "Go to the last move",
    "flip": "Flip the board",
    "mute": "Sound on or off",
    "shortcuts": "This list",
}
_ON_THE_BOARD = {
    "Tab": "Reach the board",
    "← ↑ → ↓": "There, choose a square",
    "Enter": "Pick a column, or land it",
    "/": "Type a move",
}


def render(state: ShortcutsDialog) -> Markup:
    meanings = list(_ON_THE_BOARD.items()) if state.app.screen.board else []
    for key, action in state.app.keys.items():
        meaning = _MEANINGS.get(action, action.replace("_", " ").capitalize())
        meanings.append((_KEY_NAMES.get(key, key), meaning))
    rows = [[tag("dt", tag("kbd", key)), tag("dd", meaning)] for key, meaning in meanings]
    return dialog("Keyboard", tag("dl", rows, class_="keys", tabindex=0))
