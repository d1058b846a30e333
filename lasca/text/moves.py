"""Moves with their numbers and signs, and what they are worth."""

from collections.abc import Sequence

from lasca.message import Message
from lasca.notation.marks import MARKS
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.text.language import _, say

# PDN's glyphs that judge a move. A move has at most one of these.
MOVE_MARKS = {mark: sign for sign, mark in MARKS.items()}
_POSITION_MARKS = {7: "□", 10: "=", 13: "∞", 14: "+=", 15: "=+", 16: "±", 17: "∓"}
_POSITION_MARKS |= {18: "+−", 19: "−+", 146: "N"}
_MOST_SIGNS = 4  # An imported file may give a move any number of marks.


def number(ply: int) -> str:
    """A move's number: `3.` for White's third move and `3…` for Black's."""
    return f"{(ply + 1) // 2}{'.' if ply % 2 else '…'}"


def numbered(node: Node) -> Message:
    """A move with its number: `3. c3-d4` for White's move, and `3… e5×c3` for Black's."""
    return Message("{number}\N{NO-BREAK SPACE}{move}", number=number(node.ply), move=node.move)


def line(ply: int, moves: Sequence[Move]) -> list[str]:
    """Each move as a score prints it, when they are played from a node at this ply."""
    return [
        f"{number(at)}\N{NO-BREAK SPACE}{say(move)}" if at % 2 or at == ply + 1 else say(move)
        for at, move in enumerate(moves, ply + 1)
    ]


def signs(node: Node) -> str:
    """The signs that judge a move and its position, such as `?!` or `! ±`."""
    marks = node.marks[:_MOST_SIGNS]
    of_move = [MOVE_MARKS[mark] for mark in marks if mark in MOVE_MARKS]
    of_position = [_POSITION_MARKS[mark] for mark in marks if mark in _POSITION_MARKS]
    return " ".join(["".join(of_move[:1]), *of_position]).rstrip()


def percent(chances: float) -> int:
    """Chances as a whole percentage. Only a certainty is 0 or 100."""
    return round(100 * (chances if chances in (0, 1) else min(0.99, max(0.01, chances))))


def percentage(chances: float) -> str:
    return _("{percent}%", percent=percent(chances))
