"""The frame that a lesson and a puzzle share."""

from lasca.app.learn.exercise import Exercise, Phase
from lasca.render.markup import Content, Markup, tag
from lasca.views import panel
from lasca.views.controls import button


def exercise_screen(screen: Exercise, above: Content, tools: Content) -> Markup:
    way_on = button(
        screen.way_on(),
        main=screen.phase in (Phase.MISTAKEN, Phase.SOLVED),
        enabled=screen.phase is not Phase.WATCHING,
    )
    return panel.board_screen(
        screen.board,
        above,
        panel.status(screen.status(), screen.app.settings),
        tag("div", tools, way_on, class_="exercise-tools"),
        class_="exercise",
    )
