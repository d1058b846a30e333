"""A lesson, step by step."""

from lasca.coach.lessons import course
from lasca.coach.lessons.lesson import Lesson, LessonStep
from lasca.message import Message
from lasca.rules.node import Node
from lasca.storage.lesson_progress import LessonProgress
from lasca.text.language import _, say
from lasca.ui.context import Context
from lasca.ui.exercise.screen import Exercise
from lasca.ui.new_game.dialog import NewGameDialog
from lasca.ui.widgets.status import Status

_GENTLEST = {
    "opponent": "computer",
    "level": "1",
    "color": "white",
    "clock": "off",
    "opening": "usual",
}


class LessonScreen(Exercise):
    section = "/learn"
    title = Message("Lesson")

    def __init__(self, context: Context, lesson: Lesson) -> None:
        super().__init__(context)
        self.lesson, self._progress = lesson, LessonProgress(context.store)
        self._open_step(self._progress.steps_done(lesson) % len(lesson.steps))

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.index]

    @property
    def next_label(self) -> str:
        if not self._is_last_step:
            return _("Next step")
        if course.after(self.lesson):
            return _("Next lesson")
        return _("Play your first game") if self.lesson in course.RULES else _("Try the puzzles")

    def asking(self) -> Status:
        turn = self.step.turn(self.played)
        if not self.hints:
            return Status(say(turn.ask), say(turn.say))
        return Status(
            say(turn.ask), say(turn.hint) if turn.hint and self.hints == 1 else self.hint()
        )

    def mistaken(self) -> Status:
        return Status(_("Not quite"), say(self.step.why_not(self.tried)), tone="warning")

    def solved(self) -> Status:
        return Status(say(self.step.praise), say(self.step.moral), tone="result")

    @property
    def rings_hint(self) -> bool:
        return not self.step.turn(self.played).hint

    def note_solved(self) -> None:
        self._progress.note(self.lesson, self.index + 1)

    def go_on(self) -> None:
        if not self._is_last_step:
            self._open_step(self.index + 1)
        elif following := course.after(self.lesson):
            self.context.go(f"/lesson/{following.id}")
        elif self.lesson in course.RULES:
            NewGameDialog(self.context, None, **_GENTLEST).on_start()
        else:
            self.context.go("/puzzles")

    def on_start_over(self) -> None:
        self._open_step(self.index)

    def on_previous_step(self) -> None:
        self._open_step(max(0, self.index - 1))

    @property
    def _is_last_step(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    def _open_step(self, index: int) -> None:
        self.index = index
        self.begin(Node(self.step.position), self.step.answers)
