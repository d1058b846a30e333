"""Saving games as a PDN file, under the player's name."""

from lasca.match.saved import given_name
from lasca.render.markup import Markup, tag
from lasca.storage.exports import exported_pdn
from lasca.storage.game_entry import Summary
from lasca.text.language import _
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.widgets.controls import Button, button, dialog, name_field
from lasca.ui.widgets.file_names import file_name


def export(context: Context, games: list[Summary]) -> None:
    """Save games, given latest first. The player is asked for a name if any of them needs one."""
    needs_name = any(game.own_color and not given_name(game.tags, game.own_color) for game in games)
    if needs_name and not context.settings["name"].strip():
        context.dialog = NameDialog(context, games)
    else:
        _download(context, games)


class NameDialog(Dialog):
    def __init__(self, context: Context, games: list[Summary]) -> None:
        self._context, self._games = context, games

    def on_choose(self, name: str) -> None:
        self._context.settings.change(name=name)

    def on_export(self) -> None:
        self._context.dialog = None
        _download(self._context, self._games)

    def render(self) -> Markup:
        return dialog(
            _("Export"),
            name_field("name", _("Your name"), self._context.settings["name"]),
            tag("p", _("The file will name you as the player of your games."), class_="note"),
            footer=button(Button(_("Export"), "export"), main=True),
        )


def _download(context: Context, games: list[Summary]) -> None:
    """Write the games oldest first, which is the order that an import keeps."""
    name = file_name(games[0].tags, "pdn") if len(games) == 1 else "lasca-games.pdn"
    texts = [exported_pdn(game, context.settings["name"]) for game in reversed(games)]
    context.host.download(name, "\n".join(texts))
