"""`/historic/ID` opens one of the games that the rules page tells of."""

from lasca.coach.lessons.historic import historic_game
from lasca.message import Message
from lasca.storage import study
from lasca.ui.context import Context
from lasca.ui.screen import Screen


def open_screen(context: Context, name: str) -> Screen | str:
    if game := historic_game(name):
        return study.stage(context.store, game)
    context.tell(Message("There is no such game."))
    return "/learn"
