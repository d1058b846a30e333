"""The routes of practice.

/train/openings              the choice of a side and an opening
/train/openings/SIDE/NAME    one of them; without a name, the one with most to repeat
/train/endings               the list of endings
/train/endings/ID            one of them
"""

from lasca.coach.endings.collection import endings
from lasca.coach.repertoire import FIRST_MOVES
from lasca.message import Message
from lasca.rules.board import Color
from lasca.storage import drill_place
from lasca.ui.context import Context
from lasca.ui.screen import Screen
from lasca.ui.train import ending_view, opening_view
from lasca.ui.train.ending import EndingScreen
from lasca.ui.train.opening import Knowledge, OpeningScreen

_SIDES = {"white": Color.WHITE, "black": Color.BLACK}


class ChoiceScreen(Screen):
    """A list of things to practise."""

    section = "/learn"

    def __init__(self, context: Context, title: Message) -> None:
        self.title = title
        drill_place.forget(context.tab_store)  # What is chosen from a list begins afresh.


def open_screen(context: Context, argument: str) -> Screen | str:
    match argument.split("/"):
        case ["endings"]:
            screen = ChoiceScreen(context, ending_view.TITLE)
            return screen.drawn_by(lambda _screen: ending_view.choices(context))
        case ["endings", ending_id] if ending_id in endings():
            return EndingScreen(context, endings()[ending_id]).drawn_by(ending_view.render)
        case ["endings", *_]:
            return "/train/endings"
        case ["openings"]:
            screen = ChoiceScreen(context, opening_view.TITLE)
            return screen.drawn_by(lambda _screen: opening_view.choices(context))
        case ["openings", side] if side in _SIDES:
            known = Knowledge(context, _SIDES[side])
            return f"/train/{argument}/{max(FIRST_MOVES, key=lambda name: known.of(name).due)}"
        case ["openings", side, name] if side in _SIDES and name in FIRST_MOVES:
            return OpeningScreen(context, _SIDES[side], name).drawn_by(opening_view.render)
    return "/train/openings"
