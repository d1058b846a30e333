"""My games: finding, opening, exporting and deleting them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from lasca.engine.levels import Level
from lasca.message import Message, Plural
from lasca.storage import trash
from lasca.storage.game_entry import Standing, Summary
from lasca.storage.game_search import GameSearch
from lasca.text.language import _, pgettext, say
from lasca.ui.backup.dialog import BackupDialog
from lasca.ui.backup.warnings import decline_advice, download_set_aside
from lasca.ui.context import Context
from lasca.ui.games import row
from lasca.ui.games.deleted import restore
from lasca.ui.games.details import DetailsDialog
from lasca.ui.games.export import export
from lasca.ui.games.filters import FiltersDialog
from lasca.ui.games.own_names import OwnNamesDialog, players_in
from lasca.ui.games.web_page import save_web_page
from lasca.ui.notices import Offer
from lasca.ui.screen import Screen
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.menu import Menu, MenuItem, Question

GAMES_A_PAGE = 20


class GamesScreen(Screen):
    section = "/games"
    title = Message("My games")

    def __init__(self, context: Context) -> None:
        self.context = context
        self.search = GameSearch.last(context.tab_store)
        self.selected: set[str] | None = None  # The picked games' ids, or None if not selecting.
        self.storage_changed()

    def storage_changed(self) -> None:
        store = self.context.store
        self.games = self.context.library.summaries()
        self.set_aside = len(store.set_aside())
        self.has_deleted = bool(trash.contents(store, self.context.host.now()))
        self.scores: dict[Level, Counter[Standing]] = {}
        for game in self.games:
            if game.result != "*" and (level := game.seats and game.seats.opposing_level):
                self.scores.setdefault(level, Counter())[game.standing] += 1
        self._find(self.search)

    def visibility_changed(self, visible: bool) -> None:
        if visible:
            self.storage_changed()

    @property
    def can_link(self) -> bool:
        return bool(self.context.host.network.relays)

    @property
    def last_page(self) -> int:
        return max(0, len(self.found) - 1) // GAMES_A_PAGE

    @property
    def shown(self) -> list[Summary]:
        return self.found[self.search.page * GAMES_A_PAGE :][:GAMES_A_PAGE]

    def _find(self, search: GameSearch) -> None:
        self.found = search.among(self.games, row.searched)
        self.search = replace(search, page=max(0, min(search.page, self.last_page)))
        if self.search != GameSearch.last(self.context.tab_store):
            self.search.remember(self.context.tab_store)
        if self.selected:  # Nothing out of sight is acted on.
            self.selected &= {game.id for game in self.found}

    # Finding.

    def on_choose(self, **choices: Any) -> None:
        self._find(replace(self.search, page=0, **choices))

    def on_filters(self) -> None:
        self.context.dialog = FiltersDialog(self.games, lambda: (self.search, len(self.found)))

    def on_show_all(self) -> None:
        self._find(GameSearch(order=self.search.order))

    def on_page(self, number: str) -> None:
        self._find(replace(self.search, page=int(number)))

    # One game.

    def on_open(self, game_id: str) -> None:
        context = self.context
        if not (saved := context.library.open(game_id)):
            context.tell(Message("That game is not on this device, or cannot be read."))
            self.storage_changed()
        elif saved.is_by_link or saved.is_online:
            context.go(f"/game/{game_id}")
        elif not saved.game.outcome and (match := context.matches.open(game_id)):
            context.matches.make_current(match)
            context.go("/")
        else:
            context.go(f"/analysis/{game_id}")

    def on_options(self, game_id: str) -> None:
        if games := self._meant(game_id):
            self.context.dialog = Menu(partial(_options, games[0]))

    def on_details(self, game_id: str) -> None:
        if saved := self.context.library.open(game_id):
            self.context.dialog = DetailsDialog(self.context, saved)

    def on_own_names(self, game_id: str) -> None:
        self.context.dialog = OwnNamesDialog(self.context, players_in(self._meant(game_id)))

    # One game, or all that are selected.

    def on_export(self, game_id: str = "") -> None:
        if games := self._meant(game_id):
            export(self.context, games)

    def on_save_page(self) -> None:
        if games := self._meant(""):
            save_web_page(self.context, games[::-1])

    def on_delete(self, game_id: str = "") -> None:
        context, games = self.context, self._meant(game_id)
        if not (ids := {game.id for game in games}):  # Another tab has already deleted them.
            return
        for match in context.matches.held:
            if match.saved.id in ids and not match.saved.is_online:
                match.put_aside()
        keys = trash.delete(context.store, ids, context.host.now())
        if keys is None:
            context.matches.wake()  # The player may yet keep the games that were put aside.
            context.dialog = _question_before_erasing(game_id, len(ids))
            return
        undo = Offer(
            lambda: pgettext("an import or a deletion", "Undo"), partial(restore, context, keys)
        )
        self._after_deleting(games, len(keys), undo)

    def on_erase(self, game_id: str = "") -> None:
        games = self._meant(game_id)
        for game in games:
            self.context.library.discard(game.id)
        self._after_deleting(games, len(games))

    def _after_deleting(self, games: list[Summary], count: int, undo: Offer | None = None) -> None:
        self.context.matches.catch_up_all()
        self.selected = None
        self.storage_changed()
        news: list[Message] = [Plural("Deleted {count} game.", "Deleted {count} games.", count)]
        if any(map(_goes_on_online, games)):
            news.append(Message("Deleting does not end an online game. You can lose it on time."))
        self.context.tell(lambda: " ".join(map(say, news)), undo)

    def _meant(self, game_id: str) -> list[Summary]:
        ids = {game_id} if game_id else self.selected or ()
        return [game for game in self.games if game.id in ids]

    def on_select(self) -> None:
        self.selected = set() if self.selected is None else None

    def on_pick(self, game_id: str) -> None:
        self.selected = (self.selected or set()) ^ {game_id}

    def on_pick_all(self) -> None:
        found = {game.id for game in self.found}
        self.selected = set() if self.selected == found else found

    # The whole library.

    def on_menu(self) -> None:
        def items() -> Iterator[MenuItem]:
            yield MenuItem("backup", "keep", _("Backup"))
            if self.can_link:
                yield MenuItem("go", "carry", _("Linked devices"), value="/devices")
            if self.games:
                yield MenuItem("export_all", "download", _("Export all"))
                yield MenuItem("select", "done", _("Select games"))
            yield MenuItem("go", "people", _("Tournaments"), value="/tournaments")
            if self.has_deleted:
                yield MenuItem("go", "bin", _("Recently deleted"), value="/games/deleted")

        self.context.dialog = Menu(items)

    def on_backup(self) -> None:
        self.context.dialog = BackupDialog(self.context)

    def on_export_all(self) -> None:
        export(self.context, self.games)

    def on_download_set_aside(self) -> None:
        download_set_aside(self.context)

    def on_decline_advice(self) -> None:
        decline_advice(self.context.store)

    def on_last_import(self) -> None:
        self.context.dialog = self.context.last_import


def _options(game: Summary) -> Iterator[MenuItem]:
    is_own_online = game.own_color and game.seats and game.seats.kind == "online"
    if not (is_own_online and game.result == "*"):
        yield MenuItem("go", "gauge", _("Analyse"), value=f"/analysis/{game.id}")
        if game.plies:
            yield MenuItem("go", "graph", _("Review"), value=f"/review/{game.id}")
    yield MenuItem("details", "pencil", _("Edit the details"), value=game.id)
    if players_in([game]):
        yield MenuItem("own_names", "people", _("One of these players is me"), value=game.id)
    yield MenuItem("export", "download", _("Export"), value=game.id)
    yield MenuItem("delete", "bin", _("Delete"), value=game.id)


def _goes_on_online(game: Summary) -> bool:
    is_own = game.seats and game.seats.kind == "online" and game.own_color
    return bool(is_own and game.plies and game.result == "*")


def _question_before_erasing(game_id: str, count: int) -> Question:
    return Question(
        Plural("Delete {count} game forever?", "Delete {count} games forever?", count),
        Message("There is no room in Recently deleted, so you cannot undo this."),
        Button(Message("Cancel"), "close_dialog"),
        Button(Message("Delete forever"), "erase", game_id or None),
    )
