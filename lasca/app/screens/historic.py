"""`/historic/ID` opens one of the games that the rules page tells of."""

from typing import TYPE_CHECKING

from lasca.app.screen import Screen
from lasca.app.study import bookmark
from lasca.coach.lessons.historic import historic_game

if TYPE_CHECKING:
    from lasca.app.shell import App


def open_screen(app: "App", name: str) -> Screen | str:
    if game := historic_game(name):
        return bookmark.stage(app.store, game)
    app.tell("There is no such game.")
    return "/learn"
