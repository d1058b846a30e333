"""The series that a route can name: any puzzle, a theme, the missed ones, or the day's."""

from lasca.coach.puzzles import collection
from lasca.coach.puzzles.days import day_of
from lasca.coach.puzzles.puzzle import Puzzle
from lasca.message import Message
from lasca.storage.puzzle_progress import DIFFICULTIES, PuzzleStore
from lasca.text.puzzles import THEMES
from lasca.ui.context import Context

HOME = "/puzzles"
ANY, DAILY, MISSED = "", "daily", "missed"
THEMED = {theme.replace(" ", "-"): theme for theme in THEMES}
TITLES = {
    ANY: Message("Puzzle"),
    DAILY: Message("Puzzle of the day"),
    MISSED: Message("My mistakes"),
    **{name: THEMES[theme].name for name, theme in THEMED.items()},
}


def today(context: Context) -> int:
    return day_of(context.host.now())


def next_route(context: Context, series: str, after: Puzzle | None = None) -> str:
    """The route of the day's puzzle, or of a new one other than `after`.

    If the series has no new puzzle, the player is told, and the route is the puzzles' home.
    """
    stored = PuzzleStore(context.store)
    progress, puzzle = stored.progress(), None
    if series == DAILY:
        puzzle = collection.of_the_day(today(context))
    else:
        among = [one for one in collection.with_theme(THEMED.get(series, "")) if one is not after]
        rating = progress.rating + DIFFICULTIES[stored.difficulty()]
        puzzle = collection.nearest_new(among, progress, rating)
        if not puzzle and series:
            context.tell(Message("You have tried every puzzle with that theme."), briefly=True)
        elif not puzzle:
            context.tell(Message("You have tried every puzzle."), briefly=True)
    return f"/puzzle/{puzzle.id}/{series}".removesuffix("/") if puzzle else HOME
