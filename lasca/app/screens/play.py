"""`/` is the game in progress. `/game/ID` is another, opened without displacing it."""

from typing import TYPE_CHECKING

from lasca.app.play.computer import ComputerTable, WatchTable
from lasca.app.play.friend import FriendTable
from lasca.app.play.table import Table
from lasca.app.record import Record
from lasca.app.screen import Screen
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
    if record and record.seats and record.is_by_link:
        from lasca.app.play.by_link import LinkTable  # Start-up need not load the link format.

        return LinkTable(app, record, record.seats)
    if record and record.seats:
        return _TABLES[record.seats.kind](app, record, record.seats)
    if game_id and record:
        return f"/analysis/{game_id}"
    if game_id:
        app.tell("That game is not kept on this device.")
        return "/games"
    seats = Seats.facing(app.settings["level"], Color.WHITE)
    return ComputerTable(app, Record.begin(seats, app.host.now()), seats)
