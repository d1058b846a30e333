"""Parts of the board, for the static pages. The moves in them are played out by the rules."""

import re
from collections.abc import Iterable

from lasca.message import OneOf, SquareName
from lasca.render import men
from lasca.render.geometry import CELL, HEIGHT, TOP, WIDTH, centre, room_above, translate
from lasca.render.markup import Content, Markup, join, tag
from lasca.render.surface import surface
from lasca.rules.board import SQUARES, Board, Square
from lasca.rules.move import Move
from lasca.rules.movement import Path
from lasca.rules.position import Position
from lasca.text import board as words
from lasca.text.language import _


def empty_boards() -> Markup:
    """Both patterns, drawn once for all of a page's diagrams to use."""
    return tag(
        "svg",
        tag("g", surface("cambridge", False), id="cambridge"),
        tag("g", without_gradients(surface("chequered", False)), id="chequered"),
        class_="boards",
        aria_hidden="true",
    )


def without_gradients(drawing: Markup) -> Markup:
    """Remove a drawing's gradients, for a page that has them, since an id may be used once."""
    return Markup(re.sub("<defs>.*</defs>", "", drawing))


def start(label: str, pattern: str) -> Markup:
    return _diagram(label, standing(Position().columns), pattern=pattern)


def numbered_squares(label: str) -> Markup:
    numbers = [
        tag("text", str(number), transform=translate(centre(square, False)), dy=15)
        for number, square in enumerate(SQUARES, 1)
    ]
    return _diagram(label, numbers)


def before_and_after(columns: Board, text: str) -> Markup:
    move, after = Move.parse(text), Position(columns).play(text).columns
    box = view_box([*columns, *move.path])
    first = _("Before {move}. {position}", move=move, position=_in_words(columns))
    second = _("After the move. {position}", position=_in_words(after))
    return join(
        [
            _diagram(first, route(move.path), standing(columns), box=box),
            _diagram(second, standing(after), box=box),
        ]
    )


def choices(columns: Board) -> Markup:
    """Draw all of White's moves."""
    moves = Position(columns).legal_moves()
    targets = OneOf(SquareName(move.target) for move in moves)
    label = _("{position} He can go to {squares}.", position=_in_words(columns), squares=targets)
    routes = [route(move.path) for move in moves]
    return _diagram(label, routes, standing(columns), box=view_box(["c3", "e5"]))


def view_box(squares: Iterable[Square]) -> str:
    """The part of the board that holds these squares, with headroom for a column."""
    across, down = zip(*(centre(square, False) for square in squares), strict=True)
    left, top = min(across) - 3 * CELL // 5, max(min(down) - CELL, TOP - CELL // 5)
    return f"{left} {top} {max(across) + 3 * CELL // 5 - left} {max(down) + 3 * CELL // 5 - top}"


def standing(columns: Board) -> list[Markup]:
    return [
        tag(
            "g",
            men.column(columns[square], room_above(square, False)),
            transform=translate(centre(square, False)),
        )
        for square in reversed(SQUARES)
        if square in columns
    ]


def route(path: Path) -> Markup:
    points = [centre(square, False) for square in path]
    line = tag("path", d="M" + "L".join(f"{x} {y}" for x, y in points))
    return tag("g", line, [tag("circle", cx=x, cy=y, r=13) for x, y in points[1:]], class_="route")


def _diagram(
    label: str, *content: Content, pattern: str = "cambridge", box: str = f"0 0 {WIDTH} {HEIGHT}"
) -> Markup:
    board = tag("use", href=f"#{pattern}")
    return tag("svg", board, content, viewBox=box, role="img", aria_label=label)


def _in_words(columns: Board) -> str:
    return " ".join(
        _("{square}: {column}", square=SquareName(square), column=words.column(column))
        for square, column in columns.items()
    )
