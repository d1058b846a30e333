"""rules.html: the words are in web/rules.html, and the diagrams are played out and drawn here."""

from string import Template

from lasca.render import men, words
from lasca.render.geometry import CELL, HEIGHT, TOP, WIDTH, centre, room_above, translate
from lasca.render.markup import Content, Markup, join, tag
from lasca.render.surface import surface
from lasca.rules.board import SQUARES, Board, Square
from lasca.rules.move import Move
from lasca.rules.movement import Path
from lasca.rules.position import Position

# Each is a position, and a move that is shown before and after.
MOVES = {
    "leap": ({"c3": "w", "d4": "b"}, "c3xe5"),
    "freeing": ({"c3": "wb", "d4": "bww"}, "c3xe5"),
    "multiple": ({"c1": "w", "d2": "b", "d4": "bb"}, "c1xe3xc5"),
    "ring": ({"d2": "W", "c3": "b", "c5": "B", "e5": "b", "e3": "bb"}, "d2xb4xd6xf4xd2"),
    "promotion": ({"c5": "w", "d6": "b", "f6": "b"}, "c5xe7"),
    "block": ({"a3": "w", "c3": "wb", "a5": "bww"}, "a3-b4"),
}
# Each is a position in which all of White's moves are marked.
CHOICES = {"soldier": {"d4": "w"}, "officer": {"d4": "W"}}
COLUMNS = ("w", "W", "b", "B", "Wwbb", "bWww")


def rules_page(template: bytes, app_folder: str) -> bytes:
    start = Position().columns
    numbers = [
        tag("text", str(number), transform=translate(centre(square, False)), dy=15)
        for number, square in enumerate(SQUARES, 1)
    ]
    parts = {
        "app": app_folder,
        "boards": _boards(),
        "start": _diagram("The starting position", _men(start), pattern="chequered"),
        "cambridge": _diagram("The starting position on the Cambridge board", _men(start)),
        "numbers": _diagram("The squares numbered from 1 on a1 to 25 on g7", numbers),
    }
    parts |= {name: _before_and_after(*example) for name, example in MOVES.items()}
    parts |= {name: _choices(columns) for name, columns in CHOICES.items()}
    parts |= {f"column_{column}": men.enlarged(column) for column in COLUMNS}
    return Template(template.decode()).substitute(parts).encode()


def _boards() -> Markup:
    """Both empty boards, drawn once for every diagram to use."""
    cambridge, chequered = surface("cambridge", False), surface("chequered", False)
    shared = cambridge[cambridge.index("<defs>") : cambridge.index("</defs>")] + "</defs>"
    return tag(
        "svg",
        tag("g", cambridge, id="cambridge"),
        tag("g", Markup(chequered.replace(shared, "")), id="chequered"),
        class_="boards",
        aria_hidden="true",
    )


def _before_and_after(columns: Board, text: str) -> Markup:
    path, after = Move.parse(text).path, Position(columns).play(text).columns
    box = _box([*columns, *path])
    return join(
        [
            _diagram(f"Before {text}: {_in_words(columns)}", _route(path), _men(columns), box=box),
            _diagram(f"After it: {_in_words(after)}", _men(after), box=box),
        ]
    )


def _choices(columns: Board) -> Markup:
    moves = Position(columns).legal_moves()
    label = f"{_in_words(columns)}, who can go to {words.listed([m.target for m in moves])}"
    routes = [_route(move.path) for move in moves]
    return _diagram(label, routes, _men(columns), box=_box(["c3", "e5"]))


def _diagram(
    label: str, *content: Content, pattern: str = "cambridge", box: str = f"0 0 {WIDTH} {HEIGHT}"
) -> Markup:
    board = tag("use", href=f"#{pattern}")
    return tag("svg", board, content, viewBox=box, role="img", aria_label=label)


def _box(squares: list[Square]) -> str:
    """The part of the board that holds these squares, with headroom for a column."""
    across, down = zip(*(centre(square, False) for square in squares), strict=True)
    left, top = min(across) - 3 * CELL // 5, max(min(down) - CELL, TOP - CELL // 5)
    return f"{left} {top} {max(across) + 3 * CELL // 5 - left} {max(down) + 3 * CELL // 5 - top}"


def _men(columns: Board) -> list[Markup]:
    return [
        tag(
            "g",
            men.column(columns[square], room_above(square, False)),
            transform=translate(centre(square, False)),
        )
        for square in reversed(SQUARES)
        if square in columns
    ]


def _route(path: Path) -> Markup:
    points = [centre(square, False) for square in path]
    line = tag("path", d="M" + "L".join(f"{x} {y}" for x, y in points))
    return tag("g", line, [tag("circle", cx=x, cy=y, r=13) for x, y in points[1:]], class_="route")


def _in_words(columns: Board) -> str:
    return "; ".join(f"on {square}, {words.column(column)}" for square, column in columns.items())
