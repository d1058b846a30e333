"""The things that a beginner should be told of, the first time that each happens."""

from enum import StrEnum
from typing import NamedTuple

from lasca.rules.board import Color, Square
from lasca.rules.effects import Effects
from lasca.rules.node import Node


class Topic(StrEnum):
    PRISONER = "prisoner"  # One of the player's men is taken.
    RESCUE = "rescue"  # The player frees a man.
    CHANGE_OF_HANDS = "change of hands"  # A column of the player's becomes the opponent's.
    OFFICER = "officer"
    MUST_CAPTURE = "must capture"


class First(NamedTuple):
    topic: Topic
    square: Square  # Where to look.
    is_own: bool = True  # Whether it is the player's officer.


def in_move(node: Node, own: Color) -> list[First]:
    """What the move to this node shows the player of one side, the most surprising first."""
    if not (node.parent and node.move):
        return []
    before, move = node.parent.position, node.move
    effects, is_own = Effects.of(before.columns, move), before.turn is own
    firsts = []
    if effects.taken and not is_own:
        firsts.append(First(Topic.PRISONER, move.target))
    for square in effects.freed:
        firsts.append(First(Topic.RESCUE if is_own else Topic.CHANGE_OF_HANDS, square))
    if effects.promotes:
        firsts.append(First(Topic.OFFICER, move.target, is_own))
    replies = node.position.legal_moves()
    if not is_own and replies and replies[0].is_capture:
        firsts.append(First(Topic.MUST_CAPTURE, replies[0].origin))
    return firsts


def outlasts(first: First, reply: Node) -> bool:
    """Whether the column that a tip points at is the same after the reply as it was before."""
    before = reply.parent.position.columns if reply.parent else {}
    return before.get(first.square) == reply.position.columns.get(first.square)
