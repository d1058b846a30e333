"""A lesson."""

from lasca.app.learn.exercise import Phase
from lasca.app.screens.lesson import LessonScreen
from lasca.render.markup import Markup, classes, tag
from lasca.views.controls import tool
from lasca.views.exercise import exercise_screen


def render(screen: LessonScreen) -> Markup:
    steps, done = len(screen.lesson.steps), screen.index + (screen.phase is Phase.SOLVED)
    pips = tag(
        "span",
        [tag("i", class_=classes(done=n < done, now=n == screen.index)) for n in range(steps)],
        class_="pips",
        role="img",
        aria_label=f"Step {screen.index + 1} of {steps}",
    )
    return exercise_screen(
        screen,
        [tag("b", screen.lesson.title), pips],
        [
            tool("previous_step", "back", "Previous", screen.index > 0),
            tool("start_over", "restart", "Replay", screen.board.node is not screen.start),
        ],
    )
