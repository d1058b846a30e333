"""`/puzzle/ID` is one puzzle. `/puzzle` and `/puzzle/SERIES` lead to the next that suits."""

from lasca.coach.puzzles import collection
from lasca.coach.puzzles.puzzle import id_of
from lasca.message import Message
from lasca.storage import puzzle_visit, reviews
from lasca.storage.puzzle_progress import PuzzleStore
from lasca.storage.puzzle_visit import Visit
from lasca.ui.context import Context
from lasca.ui.puzzles import mistakes, series, view
from lasca.ui.puzzles.mistake_screen import MistakeScreen
from lasca.ui.puzzles.run_screen import RunScreen
from lasca.ui.puzzles.screen import PuzzleScreen
from lasca.ui.screen import Screen


def open_screen(context: Context, argument: str) -> Screen | str:
    visit = puzzle_visit.resume(context.tab_store, context.router.route)
    screen = _open(context, argument, visit)
    if isinstance(screen, str):
        return screen
    if visit and visit.puzzle == id_of(screen.start.position):
        screen.resume(visit)
    return screen


def _open(
    context: Context, argument: str, visit: Visit | None
) -> PuzzleScreen | MistakeScreen | str:
    name, _slash, rest = argument.partition("/")
    if argument in (series.MISSED, "mistakes"):
        return mistakes.next_route(context)
    if argument in series.TITLES:
        return series.next_route(context, argument)
    if argument == "run":
        return _run(context, visit)
    if name == "mistakes":
        return _mistake(context, rest)
    if (puzzle := collection.puzzles().get(name)) and rest in series.TITLES:
        if rest == series.DAILY and puzzle is not collection.of_the_day(series.today(context)):
            return f"/puzzle/{name}"
        return PuzzleScreen(context, puzzle, rest).drawn_by(view.puzzle)
    context.tell(Message("There is no such puzzle."))
    return series.HOME


def _run(context: Context, visit: Visit | None) -> RunScreen:
    """Open the puzzle that was left to analyse it, the run that is under way, or a new run."""
    stored = PuzzleStore(context.store)
    run = stored.run()
    if not (puzzle := (visit and collection.puzzles().get(visit.puzzle)) or run.puzzle):
        stored.keep_run(run := run.again(stored.progress(), context.host.now()))
        puzzle = run.puzzle
    assert puzzle
    return RunScreen(context, run, puzzle).drawn_by(view.run)


def _mistake(context: Context, place: str) -> MistakeScreen | str:
    game_id, _slash, ply = place.partition("/")
    if saved := context.library.open(game_id):
        for mistake in reviews.mistakes(context.store, saved):
            if str(mistake.ply) == ply:
                return MistakeScreen(context, saved, mistake).drawn_by(view.mistake)
    context.tell(Message("That game’s review is not on this device."))
    return series.HOME
