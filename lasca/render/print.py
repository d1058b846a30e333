"""The board in black and white, for paper: a man is a bar, and an officer a wider, marked one."""

from collections.abc import Iterable
from functools import cache
from math import hypot

from lasca.render.markup import Markup, tag
from lasca.rules.board import COORDINATES, FILES, SQUARES, Color, Column, Square
from lasca.rules.drawing import Arrow, Ring
from lasca.rules.position import Position

_CELL = 100
_LEFT, _TOP = 44, 56  # The top is headroom for columns on the farthest rank.
_RIGHT, _BOTTOM = _LEFT + 7 * _CELL, _TOP + 7 * _CELL + 8
_FOOT = 32  # How far below its square's centre a column stands. One man alone is in the middle.
_THICKEST = 32
_INK, _PAPER, _GREY = "#000", "#fff", "#777"


def diagram(
    position: Position,
    *,
    flipped: bool = False,
    numbered: bool = False,
    arrows: Iterable[Arrow] = (),
    rings: Iterable[Ring] = (),
) -> Markup:
    return tag(
        "svg",
        _surface(flipped, numbered),
        [_ring(ring.square, flipped) for ring in rings],
        [_arrow(arrow, flipped) for arrow in arrows],  # Under the men, so that it hides none.
        [_column(men, square, flipped) for square, men in position.columns.items()],
        _turn(position.turn, flipped),
        viewBox=f"0 0 {_RIGHT + 56} {_BOTTOM + 44}",
        class_="diagram",
    )


def man(kind: str) -> Markup:
    """Draw one man alone, for the legend of a printed page."""
    return tag("svg", _man(kind, 50, 2, _THICKEST), viewBox=f"0 0 100 {_THICKEST + 4}")


def _centre(square: Square, flipped: bool) -> tuple[int, int]:
    file, rank = COORDINATES[square]
    across, down = (6 - file, rank) if flipped else (file, 6 - rank)
    return _LEFT + _CELL * across + _CELL // 2, _TOP + _CELL * down + _CELL // 2


@cache
def _surface(flipped: bool, numbered: bool) -> Markup:
    ends = ("a1g7", "a3e7", "a5c7", "c1g5", "e1g3", "a7g1", "a5e1", "a3c1", "c7g3", "e7g5")
    lines = ["M{} {}L{} {}".format(*_centre(e[:2], False), *_centre(e[2:], False)) for e in ends]
    centres = [_centre(square, flipped) for square in SQUARES]
    if numbered:
        labels = [(str(number), x, y + 60) for number, (x, y) in enumerate(centres, 1)]
    else:
        diagonal = [_centre(f"{file}{rank}", flipped) for rank, file in enumerate(FILES, 1)]
        labels = [(file, x, _BOTTOM + 35) for file, (x, _) in zip(FILES, diagonal, strict=True)]
        labels += [(str(rank), 16, y + 11) for rank, (_, y) in enumerate(diagonal, 1)]
    return tag(
        "g",
        tag("path", d=f"M{_LEFT - 6} 2H{_RIGHT + 6}V{_BOTTOM + 2}H{_LEFT - 6}Z", stroke=_INK),
        tag("path", d="".join(lines), stroke=_GREY, stroke_width=1.5),
        [tag("circle", cx=x, cy=y, r=32, stroke=_GREY, stroke_width=2) for x, y in centres],
        [tag("text", text, x=x, y=y, fill=_INK) for text, x, y in labels],
        fill=_PAPER,
        stroke_width=3,
        font_size=26 if numbered else 32,
        text_anchor="middle",
    )


def _column(men: Column, square: Square, flipped: bool) -> Markup:
    x, y = _centre(square, flipped)
    thick = min(_THICKEST, min(155, y + _FOOT - 8) / len(men))
    height = thick * len(men)
    top = y + min(_FOOT, height / 2) - height
    return tag(
        "g",
        tag("circle", cx=x, cy=y, r=35),  # The men take the place of the empty square's circle.
        tag("rect", x=x - 36, y=f"{top:.1f}", width=72, height=f"{height:.1f}"),
        [_man(kind, x, top + depth * thick, thick) for depth, kind in enumerate(men)],
        fill=_PAPER,
        data_column=square,
    )


def _man(kind: str, x: int, top: float, thick: float) -> Markup:
    body, mark = (_PAPER, _INK) if kind in "wW" else (_INK, _PAPER)
    half, line = 45 if kind.isupper() else 35, min(3.5, thick / 6)
    # The gap between two men shows as a white line, so that black ones can be counted.
    y, height = top + line, thick - 2 * line
    bar = tag("rect", x=x - half, y=f"{y:.1f}", width=2 * half, height=f"{height:.1f}", rx=6)
    rise = height * 0.38
    diamond = f"M{x - 17} {y + height / 2:.1f}l17 {-rise:.1f} 17 {rise:.1f}-17 {rise:.1f}z"
    return tag(
        "g",
        bar,
        tag("path", d=diamond, fill=mark, stroke="none") if kind.isupper() else None,
        fill=body,
        stroke=_INK,
        stroke_width=f"{line:.1f}",
        data_man=kind,
    )


def _turn(color: Color, flipped: bool) -> Markup:
    """A triangle of the mover's colour, on the mover's side, pointing the way that it plays."""
    near = (color is Color.WHITE) != flipped
    base, rise = (_BOTTOM - 2, -42) if near else (6, 42)
    return tag(
        "path",
        d=f"M{_RIGHT + 15} {base}h38l-19 {rise}z",
        fill=_PAPER if color is Color.WHITE else _INK,
        stroke=_INK,
        stroke_width=3,
        data_turn=color.value,
    )


def _ring(square: Square, flipped: bool) -> Markup:
    x, y = _centre(square, flipped)
    return tag("circle", cx=x, cy=y, r=54, fill="none", stroke=_INK, stroke_width=6)


def _arrow(arrow: Arrow, flipped: bool) -> Markup | None:
    (x, y), (to_x, to_y) = _centre(arrow.origin, flipped), _centre(arrow.target, flipped)
    if not (length := hypot(to_x - x, to_y - y)):
        return None
    along = complex(to_x - x, to_y - y) / length
    tip = complex(to_x, to_y) - 46 * along  # Short of the men who may stand there.
    outline = [complex(x, y), tip - 28 * along]
    head = [tip, tip - (30 + 14j) * along, tip - (30 - 14j) * along]
    shaft, point = (
        "M" + "L".join(f"{at.real:.0f} {at.imag:.0f}" for at in points)
        for points in (outline, head)
    )
    return tag("path", d=f"{shaft}{point}Z", fill=_INK, stroke=_INK, stroke_width=7)
