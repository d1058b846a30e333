"""The markup of My mistakes, for one game."""

from lasca.render.markup import Content, Markup, tag
from lasca.rules.node import Node
from lasca.text.language import _, say
from lasca.text.moves import numbered
from lasca.ui.board.panel import board_screen
from lasca.ui.review.practice import Practice
from lasca.ui.review.view import notes
from lasca.ui.widgets.controls import action, tool
from lasca.ui.widgets.status import status_card


def render(screen: Practice) -> Markup:
    count = _("{done} of {total}", done=screen.place + 1, total=len(screen.errors))
    return board_screen(
        screen.board,
        [tag("b", say(screen.title)), tag("span", count if screen.errors else "")],
        notes(status_card(screen.status()), _errors(screen)),
        tag(
            "div",
            tool("answer", "solution", _("Solution"), screen.is_open),
            # The value tells one mistake's button from the next's, so a double tap skips only one.
            tool("next", "forward", _("Skip"), screen.is_open, value=screen.place),
            tool("flip", "flip", _("Flip")),
            tool("finish", "graph", _("Review")),
            class_="tools",
        ),
        class_="study practice",
    )


def _errors(screen: Practice) -> Content:
    entries = [
        action(
            "pick",
            tag("b", say(numbered(node))),
            tag("small", _standing(screen, node)),
            value=place,
            aria_current=place == screen.place and "step",
        )
        for place, node in enumerate(screen.errors)
    ]
    return tag("div", entries, class_="review-choices", data_reveal=True) if entries else None


def _standing(screen: Practice, node: Node) -> str:
    if node.depth in screen.score.solved:
        return _("Solved")
    return _("Shown") if node.depth in screen.score.shown else _("To solve")
