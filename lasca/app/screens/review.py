"""`/review/ID` is the review of a game in the library."""

from typing import TYPE_CHECKING

from lasca.app.screen import Screen
from lasca.app.study.review import ReviewBoard

if TYPE_CHECKING:
    from lasca.app.shell import App


def open_screen(app: "App", game_id: str) -> Screen | str:
    record = app.library.open(game_id)
    if not record:
        app.tell("That game is not on this device, or cannot be read.")
        return "/games"
    if not record.game.root.children:
        app.tell("This game has no moves to review.", briefly=True)
        return f"/analysis/{game_id}"
    return ReviewBoard(app, record)
