"""`/puzzle/ID` is one puzzle. `/puzzle` and `/puzzle/SERIES` lead to the next that suits."""

from lasca.coach.puzzles import collection
from lasca.message import Message
from lasca.storage import reviews
from lasca.storage.puzzle_progress import PuzzleStore
from lasca.ui.context import Context
from lasca.ui.puzzles import mistakes, series, view
from lasca.ui.puzzles.run_screen import RunScreen
from lasca.ui.puzzles.screen import PuzzleScreen
from lasca.ui.screen import Screen


def open_screen(context: Context, argument: str) -> Screen | str:
    name, _slash, rest = argument.partition("/")
    if argument in series.TITLES:
        return series.next_route(context, argument)
    if argument == "run":
        return _run(context)
    if name == "mistakes":
        return _mistake(context, rest) if rest else mistakes.next_route(context)
    if (puzzle := collection.puzzles().get(name)) and rest in series.TITLES:
        if rest == series.DAILY and puzzle is not collection.of_the_day(series.today(context)):
            return f"/puzzle/{name}"
        return PuzzleScreen(context, puzzle, rest).drawn_by(view.puzzle)
    context.tell(Message("There is no such puzzle."))
    return series.HOME


def _run(context: Context) -> Screen:
    """The one that is under way, or else a new one."""
    stored = PuzzleStore(context.store)
    if not (run := stored.run()).puzzle:
        stored.keep_run(run := run.again(stored.progress(), context.host.now()))
    assert run.puzzle
    return RunScreen(context, run, run.puzzle).drawn_by(view.run)


def _mistake(context: Context, place: str) -> Screen | str:
    game_id, _slash, ply = place.partition("/")
    if saved := context.library.open(game_id):
        for mistake in reviews.mistakes(context.store, saved):
            if str(mistake.ply) == ply:
                return mistakes.MistakeScreen(context, saved, mistake).drawn_by(view.mistake)
    context.tell(Message("That game’s review is not on this device."))
    return series.HOME
