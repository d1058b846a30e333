"""The rules in a minute."""

from lasca.app.dialogs.simple import HowToPlayDialog
from lasca.render import men
from lasca.render.markup import Markup, tag
from lasca.views.controls import dialog

_POINTS = (
    ("w", "Step.", "A soldier moves one square diagonally forward."),
    (
        "wb",
        "Capture.",
        "Leap an enemy to the empty square beyond, and he goes under you as a prisoner."
        " If you can capture you must, and you leap on while you can.",
    ),
    (
        "bbww",
        "Columns.",
        "The top man owns the whole column. A leap takes only that man, which may set yours free.",
    ),
    ("W", "Officers.", "A soldier who reaches the far rank gains a star, and may move back too."),
    ("Wwbbb", "Win", "by leaving your opponent with no move."),
)


def render(state: HowToPlayDialog) -> Markup:
    points = [
        tag("li", men.enlarged(column), tag("p", tag("b", lead), " ", text))
        for column, lead, text in _POINTS
    ]
    return dialog("How to play", tag("ul", points, class_="points"))
