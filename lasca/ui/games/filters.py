"""Choosing which games are listed, and in what order."""

from collections.abc import Callable

from lasca.render.markup import Markup, tag
from lasca.storage.game_entry import Summary
from lasca.storage.game_search import ELSEWHERE, GameSearch, opponents
from lasca.text.language import _, ngettext, pgettext
from lasca.ui.dialog import Dialog
from lasca.ui.widgets.controls import Button, button, dialog, drop_down


class FiltersDialog(Dialog):
    """The filters and the order. The screen behind takes each choice and counts the games."""

    def __init__(self, games: list[Summary], state: Callable[[], tuple[GameSearch, int]]) -> None:
        self._opponents, self._state = opponents(games), state

    def render(self) -> Markup:
        search, found = self._state()
        every = {"": pgettext("games", "All")}
        names = every | {name: name for name in [*self._opponents, search.opponent] if name}
        results = every | {
            "won": _("Won"),
            "lost": _("Lost"),
            "drawn": _("Drawn"),
            "white": _("White won"),
            "black": _("Black won"),
            "unfinished": _("Unfinished"),
        }
        kinds = every | {
            "computer": _("Against the computer"),
            "online": _("Online"),
            "friend": _("Two players on this device"),
            "link": _("By link"),
            "watch": _("Computer plays itself"),
            ELSEWHERE: _("Imports and analyses"),
        }
        orders = {
            "latest": _("Newest first"),
            "earliest": _("Oldest first"),
            "date": _("By date played"),
            "players": _("By players"),
            "longest": _("Longest first"),
            "shortest": _("Shortest first"),
        }
        show = ngettext("Show {count} game", "Show {count} games", found)
        return dialog(
            _("Filter and sort"),
            tag(
                "div",
                drop_down("opponent", _("Opponent"), names.items(), search.opponent),
                drop_down("result", _("Result"), results.items(), search.result),
                drop_down("kind", pgettext("of game", "Kind"), kinds.items(), search.kind),
                drop_down("order", pgettext("of a list", "Order"), orders.items(), search.order),
                class_="settings filters",
            ),
            footer=button(Button(show, "close_dialog"), main=True),
        )
