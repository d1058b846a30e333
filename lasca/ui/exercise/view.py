"""The frame that all exercises share."""

from lasca.render.markup import Content, Markup, classes, tag
from lasca.rules.board import Color, free_men
from lasca.text.language import ngettext
from lasca.ui.board.panel import board_screen
from lasca.ui.exercise.screen import Exercise, Phase
from lasca.ui.widgets.controls import button
from lasca.ui.widgets.status import status_card


def exercise_screen(
    screen: Exercise, above: Content, details: Content, tools: Content, footnote: str = ""
) -> Markup:
    """Lay out an exercise. Its details are shown only where there is room for them."""
    leads_on = screen.phase in (Phase.MISTAKEN, Phase.SOLVED)
    main = button(screen.main_button(), main=leads_on, enabled=screen.main_is_enabled)
    return board_screen(
        screen.board,
        above,
        status_card(screen.status(), footnote and tag("p", footnote, class_="note")),
        tag("div", details, class_="details"),
        tag("div", tools, main, class_="exercise-tools"),
        class_="exercise",
    )


def balance(screen: Exercise) -> Markup:
    """Show each side's men in play, the solver's first."""

    def side(color: Color) -> Markup:
        count = free_men(screen.board.columns(), color)
        if color is Color.WHITE:
            text = ngettext("White: {count} in play", "White: {count} in play", count)
        else:
            text = ngettext("Black: {count} in play", "Black: {count} in play", count)
        return tag("span", tag("i", class_=classes("man", black=color is Color.BLACK)), text)

    return tag("p", side(screen.solver), side(screen.solver.opponent), class_="balance")
