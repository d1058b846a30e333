"""`/` is the game in progress. `/game/ID` is another, opened without displacing it."""

from typing import TYPE_CHECKING

from lasca.app.play.computer import ComputerTable, WatchTable
from lasca.app.play.friend import FriendTable
from lasca.app.play.table import Table
from lasca.app.record import Record
from lasca.app.screen import Button, Screen
from lasca.app.seats import Seats
from lasca.rules.board import Color

if TYPE_CHECKING:
    from lasca.app.shell import App

_TABLES: dict[str, type[Table]] = {
    "computer": ComputerTable,
    "friend": FriendTable,
    "watch": WatchTable,
}


def open_screen(app: "App", game_id: str) -> Screen | str:
    record = app.library.open(game_id or app.library.current_id or "")
    if app.store.unreadable:
        app.tell(
            "Something saved here is damaged, or is from a newer version. It has been set aside.",
            Button("Download", "download_set_aside"),
        )
    if record and record.seats:
        return _TABLES[record.seats.kind](app, record, record.seats)
    if game_id:
        return "/"
    seats = Seats.facing(app.settings["level"], Color.WHITE)
    return ComputerTable(app, Record.begin(seats, app.host.now()), seats)
