"""The page as it looks before Python has started, drawn by the app's own views."""

from typing import cast

from lasca.app.host import Host
from lasca.app.play.table import Table
from lasca.app.screen import Status
from lasca.app.shell import App
from lasca.views import shell


class _FirstVisit:
    """As much of a Host as opening a new game needs: a clock, and storage with nothing in it."""

    def __init__(self) -> None:
        self.storage: dict[str, str] = {}
        self.tab_storage: dict[str, str] = {}

    def now(self) -> float:
        return 0


def first_paint() -> str:
    app = App(cast(Host, _FirstVisit()))
    cast(Table, app.screen).question = Status("Loading the game", "0% done.")
    return shell.render(app)
