"""`/games` lists the games, and `/games/deleted` the deleted ones. `/games/backup` opens Backup."""

from lasca.ui.backup.dialog import BackupDialog
from lasca.ui.context import Context
from lasca.ui.games import deleted, view
from lasca.ui.games.screen import GamesScreen
from lasca.ui.screen import Screen


def open_screen(context: Context, argument: str) -> Screen | str:
    if argument == "deleted":
        return deleted.DeletedScreen(context).drawn_by(deleted.render)
    if argument == "backup":
        context.dialog = BackupDialog(context)
    return "/games" if argument else GamesScreen(context).drawn_by(view.render)
