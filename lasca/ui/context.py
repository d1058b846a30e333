"""What a screen may use. It cannot reach the app, or any other screen."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Protocol

from lasca.host import Host
from lasca.match.match import Match
from lasca.match.saved import SavedGame
from lasca.message import Message
from lasca.storage.library import Library
from lasca.storage.settings import Settings
from lasca.storage.store import Store
from lasca.tab.matches import Matches
from lasca.ui.dialog import Dialog
from lasca.ui.notices import Notices, Offer
from lasca.worker.client import JobSlot, WorkerClient

if TYPE_CHECKING:
    from lasca.devices.linked import LinkedDevices
    from lasca.storage.study import Bookmark
    from lasca.tab.lobby import Lobby


class Navigation(Protocol):
    """The router, as screens know it."""

    route: str

    def go(self, route: str, replace: bool = False) -> None:
        """Open a route. With `replace`, Back will not return to the present one."""

    def rename(self, route: str) -> None:
        """Give the open screen another address, and leave it open."""

    def reopen(self) -> None: ...
    def refresh(self) -> None:
        """Tell the open screen that something other than itself has changed the storage."""


class Context:
    def __init__(self, host: Host, router: Navigation) -> None:
        self.host, self.router = host, router
        self.store = Store(host.storage)
        self.tab_store = Store(host.tab_storage)  # Lasts as long as this tab, and is its own.
        self.settings = Settings(self.store)
        self.library = Library(host, self.store)
        self.worker = WorkerClient(host)
        self.engine = JobSlot(self.worker)  # The open screen's job, which ends when it is left.
        self.matches = Matches(
            host, self.store, self.library, self.settings, self.worker, self.save
        )
        self.notices = Notices(host)
        self.dialog: Dialog | None = None
        self.last_import: Dialog | None = None  # My games can reopen this to undo the import.
        # Each game's place on the analysis board, so that Back finds the game as it was left.
        self.bookmarks: dict[str, Bookmark] = {}
        self.devices: LinkedDevices | None = None  # Made only for those who link devices.
        self.go, self.tell = router.go, self.notices.tell

    @cached_property
    def lobby(self) -> "Lobby":
        """The lobby, where strangers find each other. The part "rest" must have downloaded."""
        from lasca.tab.lobby import Lobby, LobbyCalls

        calls = LobbyCalls(self.tell, self._show_new_game)
        return Lobby(self.host, self.store, self.library, self.matches, calls)

    def close_dialog(self) -> None:
        """Take away the open dialog, if there is one, and let it save what was typed."""
        dialog, self.dialog = self.dialog, None
        if dialog:
            dialog.close()

    def tell_of_game(self, match: Match, news: Message, is_true: Callable[[], bool]) -> None:
        """Show news of a game that is on no screen, with a button that leads to it."""

        def still_matters() -> bool:
            is_saved = self.library.summary(match.saved.id) is not None
            return is_saved and not match.watchers and is_true()

        self.sound("step")
        go = partial(self.go, f"/game/{match.saved.id}")
        self.tell(news, Offer(Message("Go to the game"), go), as_long_as=still_matters)

    def _show_new_game(self, match: Match, news: Message, is_awaited: bool) -> None:
        def go() -> None:
            self.sound("promotion")
            self.matches.make_current(match)
            self.go("/")

        if is_awaited:
            self.host.later(0, go)  # Leaving a screen may call the lobby, which is still at work.
        else:
            self.tell_of_game(match, news, lambda: True)

    def save(self, saved: SavedGame, updated: float | None = None) -> bool:
        """Save a game, and say whether the browser took it. If not, the player is being warned."""
        if self.library.save(saved, updated):
            self.tell(Message("Another tab changed this game too. The game now has both changes."))
            self.host.later(0, self.matches.catch_up_all)
        return self.library.is_stored(saved.id)

    def sound(self, name: str) -> None:
        if self.settings["sound"] == "on":
            self.host.sound(name)

    def with_part(self, name: str, then: Callable[[], object]) -> None:
        """Do something that needs one of the parts that download after the first move."""

        def loaded(succeeded: bool) -> None:
            if succeeded:
                then()
            else:
                self.tell(Message("This part could not be downloaded. Check the connection."))

        if self.host.parts.has(name):
            then()
        else:
            self.host.parts.load(name, loaded)
