"""The dialog in which a player withdraws from a round robin, or comes back."""

from collections.abc import Callable

from lasca.render.markup import Content, Markup, tag
from lasca.text.language import _
from lasca.tournament.table import Competitor
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.tournaments import scoring
from lasca.ui.tournaments.tournament import Tournament, route_of
from lasca.ui.widgets.controls import action, dialog


class WithdrawalDialog(Dialog):
    def __init__(self, context: Context, now: Callable[[], Tournament]) -> None:
        self._context, self._now = context, now

    def on_withdraw(self, player: str) -> None:
        scoring.withdraw(self._context, self._now(), player)
        self._done()

    def on_bring_back(self, player: str) -> None:
        scoring.bring_back(self._context, self._now(), player)
        scoring.keep_withdrawals(self._context, route_of(self._now().name))
        self._done()

    def _done(self) -> None:
        self._context.dialog = None
        self._context.router.refresh()

    def render(self) -> Markup:
        players = sorted(self._now().table.players, key=lambda player: player.key)
        note = _(
            "A player who withdraws loses the games that they have not finished."
            " Their other results stay."
        )
        return dialog(
            _("Withdraw a player"),
            tag("p", note, class_="note"),
            tag("div", [self._button(player) for player in players], class_="stack"),
            class_="fixture",
        )

    def _button(self, player: Competitor) -> Content:
        if player.has_withdrawn:
            name, label = "bring_back", _("{player} plays again", player=player.name)
        elif any(each.is_open and each.has(player.key) for each in self._now().fixtures):
            name, label = "withdraw", _("{player} withdraws", player=player.name)
        else:
            return None
        return action(name, label, value=player.key, class_="button")
