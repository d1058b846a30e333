"""The board of an exported page. Each man, column and drawing is defined once, to keep it small."""

import re

from lasca.render import board, men
from lasca.render.geometry import HEIGHT, WIDTH, centre, room_above, translate
from lasca.render.markup import Markup, join, tag
from lasca.render.surface import surface
from lasca.rules.board import SQUARES, Column, Square
from lasca.rules.drawing import Arrow, Ring
from lasca.rules.node import Node
from lasca.rules.position import Position
from lasca.text.language import _

_MAN = re.compile(r'(<g data-man="."[^>]*?) transform="([^"]*)"(.*?</g>)')


class Shapes:
    def __init__(self, pattern: str) -> None:
        self._pattern = pattern
        self._shapes: dict[str, Markup] = {}  # By id.
        self._men: dict[str, str] = {}  # Each one's id, by its markup.
        self._drawings: dict[object, str] = {}

    def column(self, column: Column, square: Square) -> Column:
        """Define a column's shapes for a square, with the board either way up, and return it.

        A shape's id is the column and the room above the square, as in `Wbb-150`.
        """
        for room in (room_above(square, False), room_above(square, True)):
            if column and (name := f"{column}-{room}") not in self._shapes:
                self._shapes[name] = Markup(_MAN.sub(self._man, men.column(column, room)))
        return column

    def drawing(self, node: Node) -> str | None:
        """Define the node's drawing as `d3-0` and, turned, `d3-1`, and return its name, `d3`."""
        drawings: tuple[Arrow | Ring, ...] = (*node.arrows, *node.rings)
        if not drawings:
            return None
        name = self._drawings.setdefault(drawings, f"d{len(self._drawings)}")
        for flipped in (False, True):
            self._shapes[f"{name}-{flipped:d}"] = join(board.drawn(drawings, flipped))
        return name

    def board(self, start: Position, flipped: bool) -> Markup:
        """The board, with all that is defined so far and a position to show without scripts."""
        shapes = {f"surface-{turned:d}": surface(self._pattern, turned) for turned in (False, True)}
        shapes |= {"trail": board.trail_mark(self._pattern)} | self._shapes
        return tag(
            "svg",
            tag("defs", [tag("g", shape, id=name) for name, shape in shapes.items()]),
            tag("use", id="surface", href=f"#surface-{flipped:d}"),
            [_place(start, square, flipped) for square in (SQUARES if flipped else SQUARES[::-1])],
            tag("use", id="drawing"),
            viewBox=f"0 0 {WIDTH} {HEIGHT}",
            role="img",
            aria_label=_("The board"),
        )

    def _man(self, found: re.Match[str]) -> str:
        opening, place, rest = found.groups()
        name = self._men.setdefault(opening + rest, f"m{len(self._men)}")
        self._shapes[name] = Markup(opening + rest)
        return tag("use", href=f"#{name}", transform=place)


def _place(position: Position, square: Square, flipped: bool) -> Markup:
    room, column = room_above(square, flipped), position.columns.get(square)
    return tag(
        "g",
        tag("use"),  # For the last move's trail.
        tag("use", href=column and f"#{column}-{room}"),
        transform=translate(centre(square, flipped)),
        data_room=room,
    )
