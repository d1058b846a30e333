"""The ideas by which won endings are grouped. Each is a fact about the quickest win."""

from enum import StrEnum

from lasca.rules.board import Color, free_men, is_officer, owner, prisoners
from lasca.rules.node import Node
from lasca.rules.outcome import Termination


class Idea(StrEnum):
    """The ideas that win an ending, in the order in which they are taught."""

    HUNT = "hunt"
    DUEL = "duel"
    BLOCK = "block"
    PROMOTE = "promote"
    OFFER = "offer"
    RESCUE = "rescue"


def idea_of(end: Node) -> Idea | None:
    """The idea of the winning line that leads from its root to this finished game."""
    line = end.line()
    start, winner = line[0].position, line[0].position.turn
    own = [men for men in start.columns.values() if owner(men) is winner]
    others = [men for men in start.columns.values() if owner(men) is not winner]
    is_blocked = end.outcome is not None and end.outcome.termination is Termination.BLOCKED
    is_offered = any(_has_lost_men(node, winner) for node in line[1:5])
    if len(own) == len(others) == 1:
        return Idea.DUEL
    if any(map(prisoners, others)):
        men = free_men(start.columns, winner)
        is_freed_early = any(free_men(node.position.columns, winner) > men for node in line[:-2])
        return Idea.RESCUE if is_freed_early else None
    if is_blocked:
        return Idea.BLOCK
    if is_offered:
        return Idea.OFFER
    if not any(map(is_officer, own)):
        is_promoted = any(men[0] == winner.value.upper() for men in end.position.columns.values())
        return Idea.PROMOTE if is_promoted else None
    return Idea.HUNT if len(own) > len(others) and all(map(is_officer, others)) else None


def _has_lost_men(node: Node, color: Color) -> bool:
    before = node.parent.position if node.parent else node.position
    return free_men(node.position.columns, color) < free_men(before.columns, color)
