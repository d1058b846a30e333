"""`/review/ID` is the review of a game in the library."""

from typing import TYPE_CHECKING

from lasca.app.screen import Screen

if TYPE_CHECKING:
    from lasca.app.shell import App


def open_screen(app: "App", game_id: str) -> Screen | str:
    return f"/analysis/{game_id}"
