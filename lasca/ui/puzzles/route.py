"""`/puzzle/ID` is one puzzle. `/puzzle` and `/puzzle/SERIES` lead to the next that suits."""

from lasca.coach.progress.digest import Mistake
from lasca.coach.puzzles import collection
from lasca.coach.puzzles.puzzle import id_of
from lasca.message import Message
from lasca.storage import puzzle_visit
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
    if name == "drill":
        return _drill(context, rest)
    if (puzzle := collection.puzzles().get(name)) and rest in series.TITLES:
        if rest == series.DAILY and puzzle is not collection.of_the_day(series.today(context)):
            return f"/puzzle/{name}"
        return PuzzleScreen(context, puzzle, rest).drawn_by(view.puzzle)
    context.tell(Message("There is no such puzzle."))
    return series.HOME


def _run(context: Context, visit: Visit | None) -> RunScreen:
    """Open the puzzle that the player left for analysis, the run under way, or a new run."""
    stored = PuzzleStore(context.store)
    run = stored.run()
    if not (puzzle := (visit and collection.puzzles().get(visit.puzzle)) or run.puzzle):
        stored.keep_run(run := run.again(stored.progress(), context.host.now()))
        puzzle = run.puzzle
    assert puzzle
    return RunScreen(context, run, puzzle).drawn_by(view.run)


def _mistake(context: Context, place: str) -> MistakeScreen | str:
    game_id, _slash, ply = place.partition("/")
    game = context.library.summary(game_id)
    found = [one for one in mistakes.in_game(context, game) if str(one.ply) == ply] if game else []
    if found and (screen := _mistake_screen(context, game_id, found[0], mistakes.ROUTE)):
        return screen
    context.tell(Message("That game’s review is not on this device."))
    return series.HOME


def _drill(context: Context, place: str) -> MistakeScreen | str:
    """Open `TOPIC/N`, the Nth mistake on a topic. After the last, go back to Progress."""
    topic, _slash, number = place.partition("/")
    chosen = mistakes.drill(context, topic)
    for at, (game_id, mistake) in enumerate(chosen, 1):
        following = f"/puzzle/drill/{topic}/{at + 1}"
        if str(at) == (number or "1") and (
            screen := _mistake_screen(context, game_id, mistake, following)
        ):
            return screen
    if chosen:
        context.tell(Message("That was the last mistake of this kind."), briefly=True)
    else:
        context.tell(Message("Your latest games have no mistake of that kind."), briefly=True)
    return "/progress"


def _mistake_screen(
    context: Context, game_id: str, mistake: Mistake, following: str
) -> MistakeScreen | None:
    """Set a mistake, unless the game does not have it as its digest says."""
    if saved := context.library.open(game_id):
        for before in saved.game.end.line()[mistake.ply - 1 :][:1]:
            if mistake.answers and set(mistake.answers) <= set(before.position.legal_moves()):
                return MistakeScreen(context, saved, mistake, following).drawn_by(view.mistake)
    return None
