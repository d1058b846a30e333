"""The openings that have names."""

from functools import cache

from lasca.rules.board import FILES
from lasca.rules.node import Node
from lasca.rules.position import Position

NAMED = (
    ("Hague opening", "c3-b4 a5xc3 b2xd4"),
    ("Berlin defence", "c3-d4 e5xc3 b2xd4 c5-b4"),
    ("Berlin defence", "c3-d4 e5xc3 b2xd4 d6-e5"),
    ("Wing gambit", "a3-b4 c5xa3 e3-d4"),
)
_MIRROR = str.maketrans(FILES, FILES[::-1])


def opening_name(node: Node) -> str | None:
    """The name of the last named position on the way to the node, or of its mirror image."""
    names = _names()
    return next((names[at.position] for at in node.back_to_start() if at.position in names), None)


@cache
def _names() -> dict[Position, str]:
    names = {}
    for name, moves in NAMED:
        for image in (moves, moves.translate(_MIRROR)):
            position = Position()
            for move in image.split():
                position = position.play(move)
            names[position] = name
    return names
