"""`/exercises` lists the sets, `/exercises/ID` is one, and `/exercises/ID/N` is an exercise.

`/exercises/X1…` is a set's link, which gives way to its first unfinished exercise.
"""

from lasca.message import Message
from lasca.rules.errors import LascaError
from lasca.storage.homework import ExerciseSets
from lasca.ui.context import Context
from lasca.ui.homework import links, receiving, view
from lasca.ui.homework.set_screens import OwnSetScreen, ReceivedSetScreen, SetListScreen
from lasca.ui.homework.solving import SolvingScreen
from lasca.ui.screen import Screen


def open_screen(context: Context, argument: str) -> Screen | str:
    if not argument:
        return SetListScreen(context).drawn_by(view.set_list)
    if links.is_link(argument):
        try:
            return receiving.receive_link(context, argument)
        except LascaError as error:
            context.tell(error)
            return links.HOME
    set_id, _slash, number = argument.partition("/")
    if not (exercises := ExerciseSets(context.store).get(set_id)):
        context.tell(Message("These exercises are not on this device. Ask for their link."))
        return links.HOME
    if exercises.is_own:
        return OwnSetScreen(context, exercises).drawn_by(view.own_set)
    if number in map(str, exercises.numbers):
        return SolvingScreen(context, exercises, int(number)).drawn_by(view.solving)
    return ReceivedSetScreen(context, exercises).drawn_by(view.received_set)
