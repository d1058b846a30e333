"""How columns step and jump."""

from collections.abc import Iterator

from lasca.rules.board import (
    COORDINATES,
    SQUARE_AT,
    SQUARES,
    Board,
    Color,
    Column,
    Square,
    jumped_square,
    promotes,
)

Path = tuple[Square, ...]

FORWARD = {"w": (1,), "b": (-1,), "W": (1, -1), "B": (1, -1)}


def _reach(man: str, square: Square) -> list[tuple[Square, Square | None]]:
    """Each neighbour that the man may move towards, with the square beyond it."""
    file, rank = COORDINATES[square]
    return [
        (SQUARE_AT[file + right, rank + up], SQUARE_AT.get((file + 2 * right, rank + 2 * up)))
        for up in FORWARD[man]
        for right in (-1, 1)
        if (file + right, rank + up) in SQUARE_AT
    ]


_REACH = {man: {square: _reach(man, square) for square in SQUARES} for man in FORWARD}


def legal_paths(board: Board, turn: Color) -> list[Path]:
    """The paths of all legal moves: the captures or, if there are none, the steps."""
    own_men = "wW" if turn is Color.WHITE else "bB"
    own = [square for square in SQUARES if square in board and board[square][0] in own_men]
    enemies = frozenset(board).difference(own)
    captures = [path for square in own for path in _captures(board, (square,), enemies)]
    return captures or [
        (square, neighbour)
        for square in own
        for neighbour, _ in _REACH[board[square][0]][square]
        if neighbour not in board
    ]


def _captures(board: Board, path: Path, unjumped: frozenset[Square]) -> Iterator[Path]:
    # The board need not change on the way: a column never lands on a square of the kind that
    # it jumps, and a soldier that reaches the far rank has no jump left.
    origin, goes_on = path[0], False
    for over, landing in _REACH[board[origin][0]][path[-1]]:
        if over in unjumped and landing and (landing not in board or landing == origin):
            goes_on = True
            yield from _captures(board, (*path, landing), unjumped - {over})
    if len(path) > 1 and not goes_on:
        yield path


def follow(board: Board, path: Path) -> dict[Square, Column]:
    """The board after a legal path, or after the first jumps of one."""
    after = dict(board)
    at = path[0]
    column = after.pop(at)
    for landing in path[1:]:
        if over := jumped_square(at, landing):
            jumped = after.pop(over)
            column += jumped[0]
            if len(jumped) > 1:
                after[over] = jumped[1:]
        at = landing
    after[at] = column[0].upper() + column[1:] if promotes(column, at) else column
    return after
