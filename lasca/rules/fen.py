"""Positions as text: ranks 7 to 1, their playing squares, then the side to move."""

from lasca.message import Message, SquareName
from lasca.rules.board import SQUARES, Board, Color, Column, Square
from lasca.rules.errors import MalformedFenError, quoted

START = "b,b,b,b/b,b,b/b,b,b,b/,,/w,w,w,w/w,w,w/w,w,w,w w"

_RANKS = [[square for square in SQUARES if square[1] == rank] for rank in "7654321"]


def write(board: Board, turn: Color) -> str:
    ranks = (",".join([board.get(square, "") for square in squares]) for squares in _RANKS)
    return f"{'/'.join(ranks)} {turn.value}"


def read(text: str) -> tuple[dict[Square, Column], Color]:
    """Read the board and the side to move, possible or not. A rank's last commas are optional."""
    fields = text.split()
    if len(fields) != 2:
        raise MalformedFenError(
            Message("A position is its ranks, a space and the side to move, as in {fen}", fen=START)
        )
    ranks, turn = fields[0].split("/"), fields[1]
    if len(ranks) != len(_RANKS):
        raise MalformedFenError(
            Message("A position has 7 ranks split by /, and this has {count}.", count=len(ranks))
        )
    if turn not in ("w", "b"):
        raise MalformedFenError(
            Message("The side to move is w or b, not {text}.", text=quoted(turn))
        )
    board: dict[Square, Column] = {}
    for squares, rank in zip(_RANKS, ranks, strict=True):
        columns = rank.split(",")
        if len(columns) > len(squares):
            raise MalformedFenError(
                Message(
                    "Rank {rank} has {squares} playing squares, not {count}.",
                    rank=squares[0][1],
                    squares=len(squares),
                    count=len(columns),
                )
            )
        board |= {square: men for square, men in zip(squares, columns, strict=False) if men}
    for square, column in board.items():
        if column.strip("wbWB"):
            raise MalformedFenError(not_a_column(column, square))
    return board, Color(turn)


def not_a_column(text: str, square: Square) -> Message:
    return Message(
        "{text} on {square} is not a column: men are w, b, W and B.",
        text=quoted(text),
        square=SquareName(square),
    )
