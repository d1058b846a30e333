"""One tournament: its table, its rounds, and what its organiser can do."""

from collections.abc import Callable, Iterator
from functools import partial

from lasca.message import Message, Plural
from lasca.render.markup import Content
from lasca.storage import plans, trash
from lasca.text.language import _, pgettext
from lasca.ui.context import Context
from lasca.ui.games.deleted import restore
from lasca.ui.games.export import export
from lasca.ui.games.web_page import save_web_page
from lasca.ui.notices import Offer
from lasca.ui.screen import Screen
from lasca.ui.tournaments import scoring
from lasca.ui.tournaments.fixture import FixtureDialog
from lasca.ui.tournaments.paper import on_paper
from lasca.ui.tournaments.setup import SetupDialog
from lasca.ui.tournaments.tournament import ROUTE, Fixture, Tournament, load, route_of
from lasca.ui.tournaments.withdrawing import WithdrawalDialog
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.menu import Menu, MenuItem, Question

ROUND, PLAYER = "round:", "player:"  # How a choice of the games to show begins.


class TournamentScreen(Screen):
    section = "/games"
    title = Message("Tournament")

    def __init__(self, context: Context, tournament: Tournament) -> None:
        self.context, self.tournament = context, tournament
        self.choice = self._round_in_play()
        # This decides whether the games or the table come first. It is set only once, so that
        # the page does not move under the player's finger.
        self.is_under_way = any(fixture.is_open for fixture in tournament.fixtures)

    def storage_changed(self) -> None:
        if not (found := load(self.context, route_of(self.tournament.name))):
            self.context.go(ROUTE, replace=True)
            return
        self.tournament = found[0]
        if not self.shown:
            self.choice = self._round_in_play()

    def visibility_changed(self, visible: bool) -> None:
        if visible:
            self.storage_changed()

    def printed(self) -> Content:
        return on_paper(self.tournament)

    @property
    def shown(self) -> list[Fixture]:
        """The games of the chosen round or player."""
        fixtures, choice = self.tournament.fixtures, self.choice
        if choice.startswith(PLAYER):
            return [each for each in fixtures if each.has(choice.removeprefix(PLAYER))]
        return [each for each in fixtures if ROUND + each.round == choice]

    def _round_in_play(self) -> str:
        """The first round that has a game to play, or else the first of all."""
        fixtures = sorted(self.tournament.fixtures, key=lambda each: not each.is_open)
        return ROUND + (fixtures[0].round if fixtures else "")

    def on_choose(self, games: str) -> None:
        self.choice = games

    def on_fixture(self, fixture_id: str) -> None:
        if fixture := self.tournament.fixture(fixture_id):
            self.context.dialog = FixtureDialog(self.context, lambda: self.tournament, fixture)

    def on_menu(self) -> None:
        def items() -> Iterator[MenuItem]:
            tournament = self.tournament
            is_planned, has_games = bool(tournament.plan), bool(tournament.games)
            is_on = bool(tournament.withdrawn) or any(each.is_open for each in tournament.fixtures)
            yield MenuItem("print", "printer", _("Print"))
            yield MenuItem("save_page", "share", _("Save as web page"), has_games)
            yield MenuItem("export", "download", _("Save PDN"), has_games)
            yield MenuItem("edit", "pencil", _("Name and players"), is_planned)
            yield MenuItem("withdrawals", "people", _("Withdraw a player"), is_planned and is_on)
            yield MenuItem("delete", "bin", _("Delete"), is_planned)

        self.context.dialog = Menu(items)

    def on_save_page(self) -> None:
        plan = self.tournament.plan
        save_web_page(self.context, self.tournament.published(), plan)

    def on_export(self) -> None:
        if self.tournament.plan:  # A game from another device may still have an earlier name.
            scoring.rename(self.context, self.tournament, self.tournament.name, {})
            self.storage_changed()
        export(self.context, self.tournament.published()[::-1])

    def on_edit(self) -> None:
        self.context.dialog = SetupDialog(self.context, self.tournament)

    def on_withdrawals(self) -> None:
        self.context.dialog = WithdrawalDialog(self.context, lambda: self.tournament)

    def on_delete_copy(self, game_id: str) -> None:
        if (keys := self._delete([game_id])) is not None:
            news = Plural("Deleted {count} game.", "Deleted {count} games.", len(keys))
            self.context.tell(news, _undo(partial(restore, self.context, keys)))
            self.storage_changed()

    def on_delete(self) -> None:
        if not self.tournament.games:
            self.on_confirm_delete()
            return
        self.context.dialog = Question(
            Message("Delete this tournament?"),
            Message("The pairings are erased. The games and results go to Recently deleted."),
            Button(Message("Cancel"), "close_dialog"),
            Button(Message("Delete"), "confirm_delete"),
        )

    def on_confirm_delete(self) -> None:
        context, tournament = self.context, self.tournament
        if not (plan := tournament.plan) or (keys := self._delete(list(tournament.games))) is None:
            return

        def undo() -> None:
            plans.save(context.store, tournament.plan_id, plan, context.host.now())
            if keys:
                restore(context, keys)
            context.go(route_of(plan.event))

        plans.remove(context.store, plan.event)
        context.go(ROUTE, replace=True)
        context.tell(Message("The tournament is deleted."), _undo(undo))

    def _delete(self, game_ids: list[str]) -> list[str] | None:
        """Move games to Recently deleted and return their keys, or say why that cannot be done."""
        context = self.context
        for match in context.matches.held:
            if match.saved.id in game_ids and not match.saved.is_online:
                match.put_aside()
        keys = trash.delete(context.store, game_ids, context.host.now()) if game_ids else []
        if keys is None:
            context.tell(Message("There is no room in Recently deleted. Nothing was deleted."))
        context.matches.catch_up_all()
        return keys


def _undo(accept: Callable[[], object]) -> Offer:
    return Offer(lambda: pgettext("an import or a deletion", "Undo"), accept)
