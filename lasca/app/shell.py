"""The app: what all screens share, and which of them is open."""

import json
from importlib import import_module
from typing import TYPE_CHECKING

from lasca.app.dialogs.simple import SettingsDialog, ShortcutsDialog, TextDialog
from lasca.app.engine_link import EngineLink
from lasca.app.host import Host, Timer
from lasca.app.library import Library
from lasca.app.record import Record
from lasca.app.screen import Button, Dialog, Notice, Screen, Waiting
from lasca.app.settings import Settings
from lasca.app.store import Store

if TYPE_CHECKING:
    from lasca.app.dialogs.importing import ImportDialog

# The first part of a route, and its module in lasca.app.screens. The rest is its argument.
SCREENS = {
    "": "play",
    "game": "play",
    "analysis": "analysis",
    "review": "review",
    "editor": "editor",
    "games": "games",
    "learn": "learn",
    "lesson": "lesson",
    "puzzle": "puzzle",
    "historic": "historic",
}
LETTERS_READ_A_SECOND = 12


class App:
    def __init__(self, host: Host, route: str = "") -> None:
        self.host = host
        self.store = Store(host.storage)
        self.settings = Settings(self.store)
        self.library = Library(host, self.store)
        self.engine = EngineLink(host)
        self.dialog: Dialog | None = None
        self.notice: Notice | None = None
        self.last_import: Dialog | None = None  # Kept for its list of refusals.
        self._notice_timer: Timer | None = None
        self._told_unsaved = False
        self._told_unreadable: set[str] = set()
        self.screen = Screen(self)
        self.route = route
        self.open(route)

    def open(self, route: str) -> None:
        """Show what the address's fragment names: `/games`, `/game/ID` and so on."""
        self.engine.cancel()
        self.screen.leave()
        if self.screen.board:
            self.screen.board.finish_animation()
        self.route, self.dialog = route, None
        if route and not route.startswith("/"):  # A game in a link.
            import_module("lasca.app.screens.link").open_link(self, route)
            return
        name, _, argument = route.removeprefix("/").partition("/")
        if name not in SCREENS:
            self.tell("There is no such page here.", briefly=True)
            self.go("/", replace=True)
            return
        if SCREENS[name] != "play" and not self.host.has_data:
            self.screen = Waiting(self)
            return
        module = import_module(f"lasca.app.screens.{SCREENS[name]}")
        destination: Screen | str = module.open_screen(self, argument)
        if isinstance(destination, str):
            self.go(destination, replace=True)
        else:
            self.screen = destination
        if self.store.unreadable - self._told_unreadable and not self.notice:
            self._told_unreadable |= self.store.unreadable
            self.tell(
                "Something saved here is damaged or from a newer version, and is set aside.",
                Button("Download", "download_set_aside"),
            )

    def follow(self, route: str) -> None:
        self.move_on()
        self.open(route)

    def move_on(self) -> None:
        """The player has turned to something else, so news that needs no answer can go."""
        if self.notice and not self.notice.button:
            self.on_dismiss()

    def data_arrived(self) -> None:
        if isinstance(self.screen, Waiting):
            self.open(self.route)

    def go(self, route: str, replace: bool = False) -> None:
        self.host.set_route(route, replace or route == (self.route or "/"))
        self.open(route)

    def act(self, action: str, /, *value: str, **fields: str) -> None:
        for target in (self.dialog, self.screen, self):
            if handler := getattr(target, f"on_{action}", None):
                handler(*value, **fields)
                return
        raise LookupError(f"nothing handles the action {action!r}")

    @property
    def keys(self) -> dict[str, str]:
        return {"Escape": "cancel", "m": "mute", "?": "shortcuts"} | self.screen.keys

    def sound(self, name: str) -> None:
        if self.settings["sound"] == "on":
            self.host.sound(name)

    def key(self, key: str) -> bool:
        """Act on a shortcut. False if the key is not one."""
        action = self.keys.get(key)
        if self.dialog or not action:
            return False
        self.act(action)
        return True

    def tell(self, text: str, button: Button | None = None, briefly: bool = False) -> None:
        self.on_dismiss()
        self.notice = Notice(text, button)
        if briefly:
            self._notice_timer = self.host.later(
                2 + len(text) / LETTERS_READ_A_SECOND, self.on_dismiss
            )

    def show_text(self, title: str, text: str) -> None:
        self.dialog = TextDialog(self, title, text)

    def save(self, record: Record, updated: float | None = None) -> None:
        """Keep a game, and say so if that did not go smoothly."""
        if self.library.save(record, updated):
            self.tell("Another tab changed this game too. Both are kept in My games.")
        unsaved = self.library.has_unsaved_games
        if unsaved and not self._told_unsaved:
            self.tell(
                "This browser’s storage is full or switched off, so games are not being saved.",
                Button("Download", "export_all"),
            )
        self._told_unsaved = unsaved

    def on_dismiss(self) -> None:
        self.notice = None
        if self._notice_timer:
            self._notice_timer.cancel()

    def on_close_dialog(self) -> None:
        self.dialog = None

    def on_settings(self) -> None:
        self.dialog = SettingsDialog(self)

    def on_shortcuts(self) -> None:
        self.dialog = ShortcutsDialog(self)

    def on_mute(self) -> None:
        self.settings.change(sound="off" if self.settings["sound"] == "on" else "on")
        self.tell(f"Sound is {self.settings['sound']}.", briefly=True)

    def on_go(self, route: str) -> None:
        self.on_dismiss()
        self.go(route)

    def on_import_games(self) -> "ImportDialog":
        from lasca.app.dialogs.importing import ImportDialog

        self.dialog = dialog = ImportDialog(self)
        return dialog

    def on_export_all(self) -> None:
        self.host.download("lasca-games.pdn", self.library.export())

    def on_download_set_aside(self) -> None:
        self.host.download("lasca-set-aside.json", json.dumps(self.store.set_aside(), indent=1))

    def on_restart_engine(self) -> None:
        self.engine.start()
