"""When two positions are the same puzzle."""

from lasca.rules import fen
from lasca.rules.board import COORDINATES, SQUARE_AT, Color
from lasca.rules.position import Position


def likeness(position: Position) -> str:
    """A key that a position shares with its mirror image, and with both in the other colours."""
    white = position.turn is Color.WHITE
    recolour = str.maketrans("", "") if white else str.maketrans("wWbB", "bBwW")
    images = []
    for mirrored in (False, True):
        board = {}
        for square, men in position.columns.items():
            file, rank = COORDINATES[square]
            place = 6 - file if mirrored else file, rank if white else 6 - rank
            board[SQUARE_AT[place]] = men.translate(recolour)
        images.append(fen.write(board, Color.WHITE))
    return min(images)
