"""The state of the Progress page."""

from lasca.message import Message
from lasca.ui.context import Context
from lasca.ui.games.own_names import OwnNamesDialog, players_in
from lasca.ui.progress.report import ProgressReport
from lasca.ui.screen import Screen


class ProgressScreen(Screen):
    section = "/games"
    title = Message("Progress")

    def __init__(self, context: Context) -> None:
        self.context = context
        self.tables: set[str] = set()  # The charts that are shown as tables.
        self.storage_changed()

    def storage_changed(self) -> None:
        games = self.context.library.summaries()
        self.report, self.players = ProgressReport(self.context.store, games), players_in(games)

    def on_table(self, chart: str) -> None:
        self.tables ^= {chart}

    def on_own_names(self) -> None:
        self.context.dialog = OwnNamesDialog(self.context, self.players)
