"""A playlaska link: two letters a ply, from and to, `a` for square 1 to `y` for 25."""

from lasca.notation import moves
from lasca.rules.board import SQUARES
from lasca.rules.errors import AmbiguousMoveError, MalformedMoveError, quoted
from lasca.rules.move import Move
from lasca.rules.position import Position
from lasca.rules.refusal import either

ADDRESS = r"(?:playlaska\.com/?|(?<!\S))\?(?:[^\s?&]{0,80}&){0,8}g=(?P<letters>[^\s&#)>\]\"']*)"

_SQUARES = dict(zip("abcdefghijklmnopqrstuvwxy", SQUARES, strict=True))


def read_move(letters: str, position: Position) -> Move:
    """Where several captures have the same ends, the link means the longest."""
    if len(letters) < 2:
        raise MalformedMoveError("The link is cut off in the middle of a move.")
    if not set(letters) <= _SQUARES.keys():
        raise MalformedMoveError(f"{quoted(letters)} is not a move: squares are a to y.")
    origin, target = (_SQUARES[letter] for letter in letters)
    fitting = [m for m in position.legal_moves() if (m.origin, m.target) == (origin, target)]
    if not fitting:
        return moves.read(origin + target, position)  # It says why not.
    length = max(len(move.path) for move in fitting)
    longest = [move for move in fitting if len(move.path) == length]
    if len(longest) > 1:
        raise AmbiguousMoveError(f"The link fits routes of equal length: {either(longest)}.")
    return longest[0]
