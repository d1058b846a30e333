"""What is said about the storage, for as long as it is true."""

import json
from collections.abc import Callable
from functools import partial

from lasca.text.language import _
from lasca.ui.context import Context
from lasca.ui.notices import Notice, Offer

_ADVISED = "backup.advised"
_SIGNS_OF_WORK = ("streak", "puzzles", "lessons")


def download_set_aside(context: Context) -> None:
    context.host.download("lasca-set-aside.json", json.dumps(context.store.set_aside(), indent=1))


def download_backup(context: Context) -> None:
    def download() -> None:
        from lasca.ui.backup.dialog import save_backup

        save_backup(context)

    context.with_part("rest", download)


class StorageWarnings:
    """The app asks for its notice at every redraw."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._unsaved_is_known = False
        self._known_unreadable: set[str] = set()
        self._advice: Callable[[], Notice] | None = None
        self._has_advised = context.store.text(_ADVISED) is not None
        self._has_welcomed = context.library.current_id is not None

    def notice(self, is_at_rest: bool) -> Notice | None:
        store = self._context.store
        if not store.unsaved:
            self._unsaved_is_known = False
        elif not self._unsaved_is_known:
            text = _(
                "This browser’s storage is full or switched off, so changes are not being saved."
            )
            if not store.holds_unsaved_work:
                text = _("This browser’s storage is full, so this review is not being saved.")
            return Notice(text, Offer(_("Save a backup"), partial(download_backup, self._context)))
        if store.unreadable - self._known_unreadable:
            return Notice(
                _("Something saved here is damaged or from a newer version, and is set aside."),
                Offer(_("Download"), self._download_set_aside),
            )
        self._advice = (self._advice or self._new_advice()) if is_at_rest else None
        return self._advice() if self._advice else None

    def dismiss(self) -> None:
        self._unsaved_is_known = bool(self._context.store.unsaved)
        self._known_unreadable |= self._context.store.unreadable
        self._advice = None

    def _new_advice(self) -> Callable[[], Notice] | None:
        """Each piece is given once."""
        context, host = self._context, self._context.host
        if not self._has_welcomed and host.is_ios and host.is_installed:
            self._has_welcomed = True
            return self._welcome
        if self._has_advised or not host.may_lose_storage:
            return None
        if not (context.library.has_saved_work or any(map(context.store.text, _SIGNS_OF_WORK))):
            return None
        self._has_advised = True
        if not context.store.write(_ADVISED, {}):
            context.store.abandon(_ADVISED)
        return self._backup_advice

    def _welcome(self) -> Notice:
        text = _("This app starts empty. A backup from Safari brings your games here.")
        return Notice(text, Offer(_("How"), self._open_backup))

    def _backup_advice(self) -> Notice:
        text = _("This browser has not promised to keep your games and progress.")
        return Notice(text, Offer(_("Backup"), self._open_backup))

    def _open_backup(self) -> None:
        self._advice = None
        self._context.go("/games/backup")

    def _download_set_aside(self) -> None:
        download_set_aside(self._context)
        self._known_unreadable |= self._context.store.unreadable
