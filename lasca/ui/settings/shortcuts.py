"""The list of keys, for the screen that is open."""

from lasca.render.markup import Markup, tag
from lasca.text.language import _, pgettext, say
from lasca.ui.dialog import Dialog
from lasca.ui.screen import Shortcut
from lasca.ui.widgets.controls import dialog


class ShortcutsDialog(Dialog):
    def __init__(self, keys: dict[str, Shortcut], has_board: bool) -> None:
        self._keys, self._has_board = keys, has_board

    def render(self) -> Markup:
        on_the_board = {
            "Tab": _("Go to the board"),
            "← ↑ → ↓": _("Choose a square on the board"),
            "Enter": _("Pick up a column, or put it down"),
            "/": _("Type a move"),
        }
        names = {"ArrowLeft": "←", "ArrowRight": "→", "ArrowUp": "↑", "ArrowDown": "↓"}
        names |= {"Escape": "Esc", " ": pgettext("key", "Space"), "Home": pgettext("key", "Home")}
        names |= {"End": pgettext("key", "End"), "Delete": pgettext("key", "Delete")}
        meanings = list(on_the_board.items()) if self._has_board else []
        meanings += [(names.get(key, key), say(each.meaning)) for key, each in self._keys.items()]
        rows = [[tag("dt", tag("kbd", key)), tag("dd", meaning)] for key, meaning in meanings]
        return dialog(_("Keyboard"), tag("dl", rows, class_="keys", tabindex=0))
