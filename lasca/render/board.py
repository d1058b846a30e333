"""The board as SVG. It knows no rules: it draws what a BoardView says."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from math import hypot
from typing import NamedTuple

from lasca.message import Message, SquareName
from lasca.render import men
from lasca.render.flight import Hop, flight
from lasca.render.geometry import HEIGHT, WIDTH, centre, room_above, translate
from lasca.render.markup import Content, Markup, classes, tag
from lasca.render.surface import corner_number, spot, surface
from lasca.rules.board import SQUARES, Board, Column, Square
from lasca.rules.drawing import Arrow, Ring
from lasca.rules.move import Move
from lasca.rules.movement import Path
from lasca.rules.position import Position
from lasca.text import board as words
from lasca.text import language
from lasca.text.game import to_move
from lasca.text.language import _, say

_GOLD, _INK, _ALERT, _ARROW = "#ffd257", "#1f4236", "#f0502f", "#2b7de0"
_BADGES = {"!": "#17794a", "?!": "#8a6800", "?": "#b85400", "??": "#c62828"}
_PENS = {"green": "#2fbf55", "red": "#e5352b", "yellow": "#f5b301", "blue": _ARROW}
_SPOKEN = {
    "must-capture": Message("Must capture."),
    "selected": Message("Picked."),
    "target": Message("Can land here."),
}
# A tap counts only inside a square, so one straight ahead of a man is never taken for a diagonal.
_TAP_AREA = spot("chequered", class_="ground", fill="transparent")


class BoardView(NamedTuple):
    columns: Board
    pattern: str = "cambridge"
    flipped: bool = False
    trail: Path = ()  # The last move, or the jumps entered so far.
    movable: Collection[Square] = ()
    must_capture: Collection[Square] = ()
    selected: Square | None = None
    targets: Collection[Square] = ()  # Where the selected column may land next.
    later_targets: Collection[Square] = ()  # Where its captures go on to.
    premove: Path = ()
    held: bool = False  # The selected column is being dragged.
    cursor: Square | None = None  # The keyboard's square.
    arrow: Path = ()
    drawings: tuple[Arrow | Ring, ...] = ()
    badge: str = ""  # A review's mark for the last move, such as "??".
    hop: Hop | None = None
    promoted: Square | None = None
    freed: Collection[Square] = ()
    numbered: bool = False  # Squares go by Lasker's numbers.


def board(view: BoardView, fen: str) -> Markup:
    """Draw the board that is played on, with its marks and its labels for screen readers."""
    held = None
    if view.held and view.selected:
        room = room_above(view.selected, view.flipped)
        held = tag("g", men.column(view.columns[view.selected], room), id="held", data_key="held")
    return _svg(
        surface(view.pattern, view.flipped, "numbers" if view.numbered else "letters"),
        tag("g", _squares(view)),
        tag(
            "g",
            drawn(view.drawings, view.flipped),
            arrow(view.arrow, view.flipped),
            _badge(view.badge, view.trail[-1], view.flipped) if view.badge else None,
            flight(view.hop, view.flipped) if view.hop else None,
            held,
            class_="overlay",
            aria_hidden="true",
        ),
        id="board",
        data_fen=fen,
        role="application",
        tabindex=0,
        aria_label=_("Board. Arrow keys choose a square, Enter picks it and Escape cancels."),
        aria_activedescendant=view.cursor and f"square-{view.cursor}",
    )


def picture(
    position: Position,
    last_move: Move | None = None,
    title: str = "",
    pattern: str = "cambridge",
    flipped: bool = False,
    drawings: Iterable[Arrow | Ring] = (),
) -> str:
    """A position as an SVG file that needs no other file."""
    trail = last_move.path if last_move else ()
    return _svg(
        tag("title", title or to_move(position.turn)),
        surface(pattern, flipped),
        [_placed(square, flipped, trail_mark(pattern)) for square in trail],
        _still_columns(position.columns, flipped),
        drawn(drawings, flipped),
        xmlns="http://www.w3.org/2000/svg",
        width=WIDTH // 2,
        height=HEIGHT // 2,
        role="img",
    )


def thumbnail(columns: Board, pattern: str, flipped: bool) -> Markup:
    return _svg(
        surface(pattern, flipped, labels=None),
        _still_columns(columns, flipped),
        class_="thumbnail",
        aria_hidden="true",
    )


def _svg(*content: Content, **attributes: object) -> Markup:
    return tag("svg", content, viewBox=f"0 0 {WIDTH} {HEIGHT}", **attributes)


def _back_to_front(flipped: bool) -> tuple[Square, ...]:
    return SQUARES if flipped else SQUARES[::-1]


def _placed(square: Square, flipped: bool, *content: Content, **attributes: object) -> Markup:
    return tag("g", content, transform=translate(centre(square, flipped)), **attributes)


def _still_columns(columns: Board, flipped: bool) -> list[Markup]:
    return [
        _placed(square, flipped, men.column(columns[square], room_above(square, flipped)))
        for square in _back_to_front(flipped)
        if square in columns
    ]


def _squares(view: BoardView) -> list[Markup]:
    in_flight = view.hop and view.hop.landing
    return [
        _square(
            square,
            "" if square == in_flight else view.columns.get(square, ""),
            view.pattern,
            view.flipped,
            language.in_use(),
            classes(
                trail=square in view.trail,
                premove=square in view.premove,
                movable=square in view.movable,
                must_capture=square in view.must_capture,
                selected=square == view.selected,
                lifted=square == view.selected and view.held,
                target=square in view.targets,
                later_target=square in view.later_targets and square not in view.targets,
                cursor=square == view.cursor,
                promoted=square == view.promoted,
                freed=square in view.freed,
                numbered=view.numbered and view.pattern == "chequered",
            ),
        )
        for square in _back_to_front(view.flipped)
    ]


@lru_cache(maxsize=512)
def _square(
    square: Square, column: Column, pattern: str, flipped: bool, wording: object, state: str | None
) -> Markup:
    marks = (state or "").split()
    ring = {"fill": "none", "stroke_width": 7}
    halo = 7 if pattern == "cambridge" else 0  # A man nearly covers a circle, so marks are wider.
    underneath = {
        "trail": trail_mark(pattern),
        "premove": spot(pattern, -halo, fill="#8db8ee"),
        "must-capture": spot(pattern, 3 - halo, stroke=_ALERT, fill="#ffd9c7", stroke_width=7),
        "selected": spot(pattern, -halo, fill=_GOLD),
        "target": spot(pattern, 3, stroke=_GOLD, **ring) + tag("ellipse", rx=15, ry=13, fill=_INK),
        "later-target": tag("ellipse", rx=13, ry=11, stroke=_INK, fill="none", stroke_width=4),
        "freed": spot(pattern, class_="ripple", stroke="#fff", **ring),
        "promoted": spot(pattern, class_="ripple", stroke=_GOLD, **ring),
        "cursor": spot(pattern, -4, class_="focus-ring", stroke="#fff", **ring),
    }
    drawn_marks = [Markup(underneath[mark]) for mark in underneath if mark in marks]
    if drawn_marks and "numbered" in marks:  # A mark covers the number that the board has.
        drawn_marks.append(corner_number(square))
    standing = men.column(column, room_above(square, flipped)) if column else None
    label = _("{square}: {column}", square=SquareName(square), column=words.column(column))
    return _placed(
        square,
        flipped,
        _TAP_AREA,
        tag("g", drawn_marks),
        tag("g", standing, class_="column"),
        id=f"square-{square}",
        class_=state,
        data_square=square,
        role="button",
        aria_label=" ".join([label, *(say(_SPOKEN[mark]) for mark in marks if mark in _SPOKEN)]),
    )


def trail_mark(pattern: str) -> Markup:
    return spot(pattern, fill="#d6d77e")


def _badge(sign: str, square: Square, flipped: bool) -> Markup:
    """A review's mark for a move, placed beside the column so that it hides no man."""
    return _placed(
        square,
        flipped,
        tag("circle", cx=-55, cy=-24, r=23, fill=_BADGES[sign], stroke="#fff", stroke_width=3),
        tag("text", sign, x=-55, y=-14, fill="#fff", font_size=28, font_weight=700),
        class_="badge",
        text_anchor="middle",
    )


def drawn(drawings: Iterable[Arrow | Ring], flipped: bool) -> Content:
    """An annotator's arrows and rings."""
    return [
        arrow((each.origin, each.target), flipped, _PENS[each.color])
        if isinstance(each, Arrow)
        else _placed(
            each.square,
            flipped,
            tag("ellipse", rx=53, ry=47, fill="none", stroke=_PENS[each.color], stroke_width=9),
            class_="ring",
        )
        for each in drawings
    ]


def arrow(path: Path, flipped: bool, color: str = _ARROW) -> Markup | None:
    """A line along a move's whole route, with a head on its last leg."""
    points = [centre(square, flipped) for square in path]
    if not points or points[-1] == points[-2]:
        return None
    (from_x, from_y), (x, y) = points[-2:]
    length = hypot(x - from_x, y - from_y)
    along_x, along_y = round(40 * (x - from_x) / length), round(40 * (y - from_y) / length)
    neck_x, neck_y = x - along_x, y - along_y
    barb_x, barb_y = along_y * 2 // 3, -along_x * 2 // 3
    shaft = "M" + "L".join(f"{x} {y}" for x, y in [*points[:-1], (neck_x, neck_y)])
    head = f"M{x} {y}L{neck_x + barb_x} {neck_y + barb_y}L{neck_x - barb_x} {neck_y - barb_y}Z"
    return tag(
        "g",
        tag("path", d=shaft, fill="none", stroke=color, stroke_width=16),
        tag("path", d=head, fill=color),
        class_="arrow",
        opacity=0.85,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
