"""A playlaska link: two letters a ply, from and to, `a` for square 1 to `y` for 25."""

import re
from collections.abc import Iterator

from lasca import IllegalMoveError, MalformedMoveError, Move, Position
from lasca.message import Message
from lasca.notation.errors import about, quoting
from lasca.rules.board import SQUARES, Board, jumped_square, owner
from lasca.rules.movement import Path, follow
from lasca.rules.position import ambiguous

ADDRESS = r"(?:playlaska\.com/?|(?<!\S))\?(?:[^\s?&]{0,80}&){0,8}g=(?P<letters>[^\s&#)>\]\"']*)"

_SQUARES = dict(zip("abcdefghijklmnopqrstuvwxy", SQUARES, strict=True))
_TWICE = Message("{move} jumps one square twice. playlaska allows that, and Lasca does not.")


def pairs(letters: str) -> list[str]:
    return re.findall("..?", letters.rstrip(".,;!").lower())


def read_move(letters: str, position: Position) -> Move:
    """The move that two letters mean. Of several captures with the same ends, it is the longest."""
    if len(letters) < 2:
        raise MalformedMoveError(Message("The link is cut off in the middle of a move."))
    if not set(letters) <= _SQUARES.keys():
        raise about(
            Message("The link has {text}, which is not a move. Its squares are a to y."), letters
        )
    origin, target = ends = tuple(_SQUARES[letter] for letter in letters)
    legal = position.legal_moves()
    routes = {move.path for move in legal if move.origin == origin}
    if routes and position.columns[origin][0].isupper():
        routes.update(_officers_routes(position.columns, (origin,)))
    fitting = sorted(route for route in routes if route[-1] == target)
    longest = [Move(route) for route in fitting if len(route) == max(map(len, fitting))]
    if not longest:
        raise quoting(IllegalMoveError(position.refusal(ends)), letters)
    for move in (move for move in longest if move not in legal):
        raise quoting(IllegalMoveError(Message(_TWICE.english, move=move)), letters)
    if len(longest) > 1:
        raise ambiguous(letters, longest)
    return longest[0]


def _officers_routes(board: Board, path: Path) -> Iterator[Path]:
    """An officer's captures by playlaska's rules, which let it jump a square twice."""
    at, side, goes_on = path[-1], owner(board[path[-1]]), False
    for landing in SQUARES:
        over = jumped_square(at, landing)
        if over and over in board and landing not in board and owner(board[over]) is not side:
            goes_on = True
            yield from _officers_routes(follow(board, (at, landing)), (*path, landing))
    if len(path) > 1 and not goes_on:
        yield path
