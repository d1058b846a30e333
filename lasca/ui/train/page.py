"""The frames that the practice of openings and of endings share."""

from lasca.render.markup import Content, Markup, tag
from lasca.text.language import _
from lasca.ui.exercise.screen import Exercise
from lasca.ui.exercise.view import exercise_screen
from lasca.ui.widgets.controls import tool


def list_page(route: str, title: str, about: str, sections: Content) -> Markup:
    heading = tag("div", tag("h2", title), tag("p", about, class_="note"))
    return tag("div", heading, sections, class_="train", data_key=route, data_screen=route)


def board_page(
    route: str, screen: Exercise, title: str, figure: str, details: Content, tools: Content
) -> Markup:
    above = [tag("b", title), tag("small", figure, class_="note")]
    board = exercise_screen(screen, above, details, [tools, tool("analyse", "gauge", _("Analyse"))])
    return tag("div", board, class_="drill", data_key="drill", data_screen=route)
