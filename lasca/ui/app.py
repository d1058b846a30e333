"""The app, as the page sees it: events go in, and `frame.render` draws what comes of them."""

from lasca.host import Host
from lasca.message import Message
from lasca.storage.live_games import LOBBY
from lasca.storage.store import DEVICES
from lasca.text import language
from lasca.ui.backup.warnings import StorageWarnings
from lasca.ui.notices import Notice, Offer
from lasca.ui.router import Router
from lasca.ui.screen import Screen, Shortcut
from lasca.ui.settings.dialog import SettingsDialog
from lasca.ui.settings.shortcuts import ShortcutsDialog

_KEYS = {
    "Escape": Shortcut("cancel", Message("Cancel")),
    "m": Shortcut("mute", Message("Sound on or off")),
    "?": Shortcut("shortcuts", Message("This list")),
}


class App:
    def __init__(self, host: Host, route: str = "") -> None:
        self.router = Router(host)
        self.context = context = self.router.context
        self._warnings = StorageWarnings(context)
        context.settings.watchers.append(self._settings_changed)
        self.use_language()
        context.matches.on_news = context.tell_of_game
        context.matches.on_unseen_change = self.router.refresh
        context.matches.resume()
        self.router.open(route)
        self._follow_devices()
        self._follow_lobby()

    @property
    def screen(self) -> Screen:
        return self.router.screen

    @property
    def keys(self) -> dict[str, Shortcut]:
        return _KEYS | self.screen.keys

    @property
    def notice(self) -> Notice | None:
        if self.context.worker.has_failed:
            retry = Offer(Message("Try again"), self.context.worker.start)
            return Notice(Message("The computer player keeps failing."), retry)
        return self.context.notices.current or self._warnings.notice(self.screen.is_at_rest)

    def use_language(self) -> None:
        language.use_numbers(self.context.settings["notation"] == "numbers")

    # What happens to the page.

    def act(self, action: str, /, *value: str, **fields: str) -> None:
        dialog = self.context.dialog
        if dialog and dialog.is_menu:
            self.context.dialog = None
        for target in (dialog, *self.screen.handlers, self):
            if handler := getattr(target, f"on_{action}", None):
                handler(*value, **fields)
                return
        raise LookupError(f"nothing handles the action {action!r}")

    def key(self, key: str) -> bool:
        """Act on a keyboard shortcut, and say whether the key was one."""
        shortcut = self.keys.get(key)
        if self.context.dialog or not shortcut:
            return False
        self.act(shortcut.action)
        return True

    def follow(self, route: str) -> None:
        """Open an address that the player has typed, or has reached with Back or Forward."""
        self.context.notices.dismiss()
        self.router.open(route)

    def visibility_changed(self, visible: bool) -> None:
        if visible:
            self._catch_up()
        self.screen.visibility_changed(visible)
        if self.context.devices:
            self.context.devices.visibility_changed(visible)

    def storage_changed(self) -> None:
        self._catch_up()
        self.screen.storage_changed()

    def take_text(self, text: str) -> None:
        """Import text that was pasted outside any field."""

        def read() -> None:
            from lasca.ui.importing import dialog as importing

            importing.read_text(self.context, text)

        self.context.with_part("rest", read)

    def take_files(self, files: list[tuple[str, bytes]]) -> None:
        """Import files that were dropped on the page or chosen in it, each with its name."""

        def read() -> None:
            from lasca.ui.importing import dialog as importing

            importing.read_files(self.context, files)

        self.context.with_part("rest", read)

    def _catch_up(self) -> None:
        self.context.store.retry()  # Another tab may have made room.
        self.context.settings.catch_up()
        self.context.matches.catch_up_all()
        self._follow_devices()
        self._follow_lobby()

    def _follow_lobby(self) -> None:
        """Go on with a challenge that was posted or accepted earlier, or in another tab."""
        context = self.context
        if context.store.text(LOBBY):
            context.host.parts.load("rest", lambda done: context.lobby.follow() if done else None)

    def _follow_devices(self) -> None:
        """Keep in step with the linked devices, if this one is linked."""

        def follow(has_code: bool) -> None:
            if has_code:
                from lasca.ui.devices.start import linked_devices

                linked_devices(self.context)

        if self.context.devices:
            self.context.devices.catch_up()
        elif self.context.store.text(DEVICES):
            self.context.host.parts.load("rest", follow)

    def _settings_changed(self) -> None:
        self.use_language()
        self.context.matches.settings_changed()
        self.screen.settings_changed()

    # The controls that every screen has.

    def on_go(self, route: str) -> None:
        self.context.notices.dismiss()
        self.router.go(route)

    def on_accept_offer(self) -> None:
        if (notice := self.notice) and notice.offer:
            self.context.notices.dismiss()
            notice.offer.accept()

    def on_dismiss(self) -> None:
        (self.context.notices if self.context.notices.current else self._warnings).dismiss()

    def on_close_dialog(self) -> None:
        self.context.close_dialog()

    def on_settings(self) -> None:
        settings, host = self.context.settings, self.context.host
        self.context.dialog = SettingsDialog(settings, host.languages, host.can_vibrate)

    def on_shortcuts(self) -> None:
        self.context.dialog = ShortcutsDialog(self.keys, has_board=bool(self.screen.board))

    def on_print(self) -> None:
        self.context.host.print()

    def on_mute(self) -> None:
        was_on = self.context.settings["sound"] == "on"
        self.context.settings.change(sound="off" if was_on else "on")
        news = Message("Sound is off.") if was_on else Message("Sound is on.")
        self.context.tell(news, briefly=True)

    def on_import_games(self) -> None:
        def show() -> None:
            from lasca.ui.importing import dialog as importing

            importing.open_dialog(self.context)

        self.context.with_part("rest", show)
