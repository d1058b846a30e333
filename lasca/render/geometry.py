"""Where things are on the drawn board, in SVG units."""

from lasca.rules.board import COORDINATES, Square

CELL = 100
LEFT, TOP = 30, 84  # The deep top rail is headroom for columns on the farthest rank.
WIDTH, HEIGHT = 2 * LEFT + 7 * CELL, TOP + 7 * CELL + 30

Point = tuple[int, int]


def centre(square: Square, flipped: bool) -> Point:
    file, rank = COORDINATES[square]
    across, down = (6 - file, rank) if flipped else (file, 6 - rank)
    return LEFT + CELL * across + CELL // 2, TOP + CELL * down + CELL // 2


def room_above(square: Square, flipped: bool) -> int:
    """How tall a column may be, to leave a clear gap below the one two ranks behind it."""
    return 120 if centre(square, flipped)[1] < TOP + CELL else 126


def translate(point: Point) -> str:
    return f"translate({point[0]} {point[1]})"
