"""The empty board: its wooden frame, its lettering and the two patterns of squares."""

from functools import cache

from lasca.render.geometry import CELL, HEIGHT, LEFT, TOP, WIDTH, centre
from lasca.render.markup import Markup, tag
from lasca.render.men import GRADIENTS
from lasca.rules.board import FILES, SQUARES, Square

PATTERNS = ("cambridge", "chequered")
SPOT_WIDTH, SPOT_DEPTH = 49, 43

_BRASS = "#f0dcae"
_FIELD = {"cambridge": "#35604f", "chequered": "#8d5f3a"}
_SERIF = "Georgia, serif"
_SQUARE = "#cfb184"
_WOOD = tag(
    "linearGradient",
    [
        tag("stop", offset=offset, stop_color=shade)
        for offset, shade in ((0, "#7a5133"), (0.3, "#6b4429"), (0.6, "#734a2d"), (1, "#593720"))
    ],
    id="lasca-wood",
    x2=0.3,
    y2=1,
)


def spot(pattern: str, inset: int = 0, /, **attributes: object) -> Markup:
    """The shape of one playing square, around its centre."""
    if pattern == "cambridge":
        return tag("ellipse", rx=SPOT_WIDTH - inset, ry=SPOT_DEPTH - inset, **attributes)
    half = CELL // 2 - inset
    return tag("rect", x=-half, y=-half, width=2 * half, height=2 * half, **attributes)


@cache
def surface(pattern: str, flipped: bool, labels: str | None = "letters") -> Markup:
    side = 7 * CELL
    return tag(
        "g",
        tag("defs", _WOOD, GRADIENTS),
        tag("rect", width=WIDTH, height=HEIGHT, rx=14, fill="url(#lasca-wood)"),
        tag("rect", x=LEFT - 3, y=TOP - 3, width=side + 6, height=side + 6, rx=4, fill="#3a2314"),
        tag("rect", x=LEFT, y=TOP, width=side, height=side, fill=_FIELD[pattern]),
        _diagonals() if pattern == "cambridge" else None,
        tag("path", d="".join(_outline(pattern, *centre(s, False)) for s in SQUARES), fill=_SQUARE),
        _lettering(pattern, flipped, labels) if labels else None,
        aria_hidden="true",
    )


def _outline(pattern: str, x: int, y: int) -> str:
    if pattern == "cambridge":
        arc = f"a{SPOT_WIDTH} {SPOT_DEPTH} 0 0 0"
        return f"M{x - SPOT_WIDTH} {y}{arc} {2 * SPOT_WIDTH} 0{arc} {-2 * SPOT_WIDTH} 0"
    return f"M{x - CELL // 2} {y - CELL // 2}h{CELL}v{CELL}h-{CELL}z"


def corner_number(square: Square, x: int = 0, y: int = 0) -> Markup:
    """Lasker's number for a chequered square whose centre is at this point."""
    number, style = str(SQUARES.index(square) + 1), {"font_family": _SERIF, "text_anchor": "middle"}
    return tag("text", number, x=x - 36, y=y + 47, fill="#3a2314", font_size=19, **style)


def _diagonals() -> Markup:
    lines = ("a1g7", "a3e7", "a5c7", "c1g5", "e1g3", "a7g1", "a5e1", "a3c1", "c7g3", "e7g5")
    path = "".join(
        "M{} {}L{} {}".format(*centre(ends[:2], False), *centre(ends[2:], False)) for ends in lines
    )
    return tag("path", d=path, stroke=_SQUARE, stroke_width=3, opacity=0.4)


def _lettering(pattern: str, flipped: bool, labels: str) -> Markup:
    def label(text: str, x: int, y: int, **attributes: object) -> Markup:
        return tag("text", text, x=x, y=y, **attributes)

    marks = []
    if labels == "numbers":
        for number, square in enumerate(SQUARES, 1):
            x, y = centre(square, flipped)
            if pattern == "cambridge":  # A man leaves no room on his circle.
                marks.append(label(str(number), x, y + 66))
            else:
                marks.append(corner_number(square, x, y))
    else:
        for rank, file in enumerate(FILES, 1):
            x, y = centre(f"{file}{rank}", flipped)
            marks += [label(file, x, HEIGHT - 8), label(str(rank), 14, y + 7)]
    return tag(
        "g",
        marks,
        fill=_BRASS,
        font_family=_SERIF,
        font_size=22,
        text_anchor="middle",
    )
