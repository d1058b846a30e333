"""`/puzzles` is the puzzles' home."""

from lasca.storage import puzzle_visit
from lasca.ui.context import Context
from lasca.ui.puzzles import home_view, series
from lasca.ui.puzzles.home_screen import HomeScreen
from lasca.ui.screen import Screen


def open_screen(context: Context, argument: str) -> Screen | str:
    puzzle_visit.end(context.tab_store)
    return series.HOME if argument else HomeScreen(context).drawn_by(home_view.render)
