"""Moves and their marks as they are set in print."""

from lasca.notation.record import MARKS
from lasca.rules.node import Node

# PDN's glyphs that judge a move. A move has at most one of these.
MOVE_MARKS = {mark: sign for sign, mark in MARKS.items()}
_POSITION_MARKS = {
    7: "□",
    10: "=",
    13: "∞",
    14: "+=",
    15: "=+",
    16: "±",
    17: "∓",
    18: "+−",
    19: "−+",
}


def number(ply: int) -> str:
    """`3.` for White's third move and `3…` for Black's."""
    return f"{(ply + 1) // 2}{'.' if ply % 2 else '…'}"


def numbered(node: Node) -> str:
    return f"{number(node.ply)} {node.move}"


def signs(node: Node) -> str:
    marks = node.marks[:4]
    of_move = [MOVE_MARKS[mark] for mark in marks if mark in MOVE_MARKS]
    of_position = [_POSITION_MARKS[mark] for mark in marks if mark in _POSITION_MARKS]
    return " ".join(["".join(of_move[:1]), *of_position]).rstrip()
