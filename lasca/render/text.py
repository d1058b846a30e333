"""The board for a terminal."""

from lasca.rules.board import FILES, SQUARE_AT
from lasca.rules.position import Position


def diagram(position: Position, flipped: bool = False) -> str:
    """The board as lines of text. Each column is written commander first, as in a FEN."""
    width = max([3, *map(len, position.columns.values())]) + 1
    order = range(6, -1, -1) if flipped else range(7)

    def cell(file: int, rank: int) -> str:
        square = SQUARE_AT.get((file, rank))
        return position.columns.get(square, ".") if square else ""

    rows = [(str(rank + 1), [cell(file, rank) for file in order]) for rank in reversed(order)]
    rows.append((" ", [FILES[file] for file in order]))
    return "\n".join(
        f"{label} {''.join(text.center(width) for text in cells)}".rstrip() for label, cells in rows
    )
