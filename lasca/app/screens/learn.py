"""`/learn` lists the lessons, and leads to the puzzles and the rules."""

from typing import TYPE_CHECKING

from lasca.app.learn import series
from lasca.app.learn.lesson_progress import LessonProgress
from lasca.app.learn.puzzle_progress import PuzzleProgress
from lasca.app.screen import Screen
from lasca.coach.lessons.course import RULES

if TYPE_CHECKING:
    from lasca.app.shell import App


class LearnScreen(Screen):
    view = "learn"
    section = "/learn"
    title = "Learn"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._read()

    @property
    def knows_the_rules(self) -> bool:
        unfinished = self.lessons.first_unfinished()
        return bool(self.puzzles.solved) or not unfinished or unfinished.part != RULES

    def visibility_changed(self, visible: bool) -> None:
        self._read()

    def _read(self) -> None:
        self.lessons = LessonProgress(self.app.store)
        self.puzzles = PuzzleProgress.read(self.app.store)
        self.daily = series.todays(self.app.host.now())


def open_screen(app: "App", argument: str) -> Screen | str:
    return "/learn" if argument else LearnScreen(app)
