"""Saving a backup, and choosing one to restore."""

import time

from lasca.render.markup import Markup, tag
from lasca.storage import backup
from lasca.text.language import _
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.widgets.controls import Button, button, dialog, file_button


def save_backup(context: Context) -> str:
    """Hand the browser a backup to save, and return the file's name."""
    now = context.host.now()
    name = time.strftime("lasca-backup-%Y-%m-%d.json", time.localtime(now))
    context.host.download(name, backup.write(context.store, context.library, now))
    return name


class BackupDialog(Dialog):
    def __init__(self, context: Context) -> None:
        self._context, self._file_name = context, ""

    def on_save_backup(self) -> None:
        self._file_name = save_backup(self._context)

    def render(self) -> Markup:
        host, notes = self._context.host, []
        if host.may_lose_storage:
            notes.append(
                _("Your browser may delete them if it runs out of space, or if you stay away.")
            )
        if host.is_ios:
            notes.append(
                _(
                    "On an iPhone or iPad, the app on the Home Screen starts empty."
                    " Save a backup in Safari, then open the app and restore it from Files."
                )
            )
        notes.append(_("Restoring adds to what is here. Nothing that you have done since is lost."))
        news = _("Look for {file} in your downloads.", file=self._file_name)
        return dialog(
            _("Backup"),
            tag("p", _("One file holds your games, notes, progress and settings.")),
            [tag("p", note, class_="note") for note in notes],
            button(Button(_("Save a backup"), "save_backup"), main=True),
            file_button(_("Restore a backup")),
            tag("p", news if self._file_name else "", class_="note", role="status"),
        )
