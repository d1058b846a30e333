"""Saying which player in imported games is oneself."""

from collections import Counter
from collections.abc import Iterable

from lasca.render.markup import Markup, tag
from lasca.rules.board import Color
from lasca.storage import own_names
from lasca.storage.game_entry import Summary
from lasca.text.language import _
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.widgets.controls import Button, button, dialog, switch

_MOST_NAMES = 30  # A name that is not listed can be chosen from its own game in My games.


def players_in(games: Iterable[Summary]) -> list[str]:
    """List the names in games that were played elsewhere, the commonest first."""
    counts = Counter(
        game.tags.get(str(side), "") for game in games if not game.seats for side in Color
    )
    spellings: dict[str, str] = {}
    for name, _count in counts.most_common():
        spellings.setdefault(own_names.plain(name), name)
    return [name for plain, name in spellings.items() if plain not in ("", "?")]


class OwnNamesDialog(Dialog):
    def __init__(self, context: Context, players: list[str]) -> None:
        self._context, own = context, own_names.read(context.store)
        self._players = [
            name
            for at, name in enumerate(players)
            if at < _MOST_NAMES or own_names.plain(name) in own
        ]

    def on_choose(self, **switches: str) -> None:
        context = self._context
        for field, state in switches.items():
            name = self._players[int(field.removeprefix("player"))]
            own_names.choose(context.store, name, state == "on", context.host.now())

    def close(self) -> None:
        self._context.router.refresh()

    def render(self) -> Markup:
        own = own_names.read(self._context.store)
        switches = [
            switch(f"player{at}", name, own_names.plain(name) in own)
            for at, name in enumerate(self._players)
        ]
        return dialog(
            _("Which player are you?"),
            tag("p", _("Every imported game with that name then counts as yours."), class_="note"),
            tag("div", switches, class_="settings own-names"),
            footer=button(Button(_("Done"), "close_dialog"), main=True),
        )
