"""Three small moving pictures, which a first visitor sees while Python loads.

Each is drawn as its move leaves it, and SVG's own animation plays the move. So without the
animation elements, which boot.js removes for reduced motion, it is still a true picture.
"""

from collections.abc import Sequence
from typing import NamedTuple

from lasca.message import Message
from lasca.render import men
from lasca.render.geometry import Point, centre, translate
from lasca.render.markup import Content, Markup, join, tag
from lasca.render.surface import spot, surface
from lasca.rules.board import Board
from lasca.rules.move import Move
from lasca.rules.position import Position
from lasca.site.pages import diagrams
from lasca.text.language import _, say


class Picture(NamedTuple):
    columns: Board
    move: str  # One step or one jump.
    caption: Message


PICTURES = (
    Picture({"a3": "w", "c3": "w", "a5": "b"}, "a3-b4", Message("If Black cannot move, you win.")),
    Picture({"c3": "w", "d4": "b"}, "c3xe5", Message("A captured man goes under yours.")),
    Picture({"c3": "w", "d4": "bw"}, "c3xe5", Message("Take the top man to free your own.")),
)

# The pictures move in turn, so that the eye has one thing to follow.
_TURN_SECONDS = 3
_JUMP_HEIGHT = 70


def introduction() -> Markup:
    figures = [
        tag("figure", _drawing(picture, turn), tag("figcaption", say(picture.caption)))
        for turn, picture in enumerate(PICTURES)
    ]
    what = _("Lasca is checkers in which captured men are stacked, and can be freed.")
    return join([tag("p", what, class_="what-it-is"), tag("div", figures, class_="introduction")])


def _drawing(picture: Picture, turn: int) -> Markup:
    columns, move = picture.columns, Move.parse(picture.move)
    after = Position(columns).play(move).columns
    origin, target = centre(move.origin, False), centre(move.target, False)
    midway = (origin[0] + target[0]) // 2, (origin[1] + target[1]) // 2
    others = {square: column for square, column in after.items() if square != move.target}
    mover = men.stack(columns[move.origin], men.FULL_THICKNESS)
    moving: Content
    if jumped := next((square for square in columns if centre(square, False) == midway), None):
        taken = men.stack(columns[jumped][0], men.FULL_THICKNESS)
        on_top = _above(midway, men.FULL_THICKNESS * (len(columns[jumped]) - 1))
        top_of_jump = _above(on_top, _JUMP_HEIGHT)
        moving = [
            _travelling(taken, [on_top, on_top, target], turn),
            _travelling(mover, [origin, top_of_jump, _above(target, men.FULL_THICKNESS)], turn),
        ]
    else:
        moving = _travelling(mover, [origin, midway, target], turn)
    return tag(
        "svg",
        diagrams.without_gradients(surface("cambridge", False, labels=None)),
        diagrams.route(move.path),
        [_blocked(square, turn) for square in others if others[square][0] == "b"],
        diagrams.standing(others),
        moving,
        viewBox=diagrams.view_box([*columns, *move.path]),
        aria_hidden="true",
    )


def _above(point: Point, height: int) -> Point:
    return point[0], point[1] - height


def _travelling(drawing: Markup, points: Sequence[Point], turn: int) -> Markup:
    values = [f"{x} {y}" for x, y in points]
    animation = _animation("animateTransform", "transform", values, turn, type="translate")
    return tag("g", drawing, animation, transform=translate(points[-1]))


def _blocked(square: str, turn: int) -> Markup:
    ring = spot("cambridge", -6, stroke="#f0502f", fill="#ffd9c7", stroke_width=10)
    appearing = _animation("animate", "opacity", ["0", "0", "1"], turn)
    return tag("g", ring, appearing, transform=translate(centre(square, False)))


def _animation(element: str, attribute: str, values: list[str], turn: int, **more: str) -> Markup:
    """Animate through three values in this picture's turn, then hold until the loop repeats."""
    whole = _TURN_SECONDS * (len(PICTURES) + 1)
    moments = [(turn * _TURN_SECONDS + second) / whole for second in (1.5, 2.1, 2.7)]
    return tag(
        element,
        attributeName=attribute,
        values=";".join([values[0], *values, values[-1]]),
        keyTimes=";".join(f"{moment:.3g}" for moment in (0, *moments, 1)),
        dur=f"{whole}s",
        repeatCount="indefinite",
        **more,
    )
