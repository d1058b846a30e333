"""`/progress` shows what the player's games and puzzles add up to."""

from lasca.ui.context import Context
from lasca.ui.progress import view
from lasca.ui.progress.screen import ProgressScreen
from lasca.ui.screen import Screen


def open_screen(context: Context, argument: str) -> Screen | str:
    return "/progress" if argument else ProgressScreen(context).drawn_by(view.render)
