"""Adding the moves and notes of one game to another, and leaving its main line as it is."""

import re
from typing import Any

from lasca.rules.game import Game
from lasca.rules.node import Node

# It stands between two comments that were written on one move, each without sight of the other.
BETWEEN_COMMENTS = "\n\n* * *\n\n"
_TEXTS = ("comment", "lead_in")
_SETS = ("marks", "arrows", "rings", "commands")


def graft(game: Game, other: Game) -> bool:
    """Give the game every move and note of the other, and say whether it lacked any.

    The two have one start. If the other has a move, so must the game.
    """
    end, has_gained = game.end, False
    # A variation may repeat a move, so several of our nodes can stand for one of theirs.
    pending = [([game.root], other.root)]
    while pending:
        ours, theirs = pending.pop()
        has_gained |= _add_notes(ours, theirs)
        pairs = []
        for child in theirs.children:
            same = [each for node in ours for each in node.children if each.move == child.move]
            if child.move and not same:
                same, has_gained = [_branching_place(ours, end).add(child.move)], True
            pairs.append((same, child))
        pending += reversed(pairs)
    return has_gained


def both_texts(one: str, other: str) -> str:
    """Join two comments. A part that another part contains is not repeated."""
    ours, theirs = _parts(one), _parts(other)
    if all(_is_among(part, ours) for part in theirs):
        return one
    if all(_is_among(part, theirs) for part in ours):
        return other
    parts = ours | theirs
    return BETWEEN_COMMENTS.join(sorted(p for p in parts if not _is_among(p, parts - {p})))


def rewritten(present: str, seen: str, typed: str) -> str:
    """The comment once `seen` has been changed to `typed`, while elsewhere it became `present`."""
    if seen in (present, typed):
        return typed if seen == present else present
    return both_texts(BETWEEN_COMMENTS.join(sorted(_parts(present) - _parts(seen))), typed)


def _branching_place(nodes: list[Node], end: Node) -> Node:
    """Choose the node for a new move. Past the game's end, that is a copy of the last move."""
    if nodes == [end] and end.parent and end.move:
        nodes.append(end.parent.add(end.move))
    return next(node for node in nodes if node is not end)


def _add_notes(ours: list[Node], theirs: Node) -> bool:
    first, has_gained = ours[0], False
    for name in (*_TEXTS, *_SETS):
        both: Any = both_texts if name in _TEXTS else _both_sets
        note = getattr(theirs, name)
        if note and all(both(getattr(node, name), note) != getattr(node, name) for node in ours):
            setattr(first, name, both(getattr(first, name), note))
            has_gained = True
    if theirs.clock is not None:
        has_gained |= all(node.clock is None for node in ours)
        first.clock = theirs.clock if first.clock is None else min(first.clock, theirs.clock)
    return has_gained


def _both_sets(one: tuple[object, ...], other: tuple[object, ...]) -> tuple[object, ...]:
    both = {*one, *other}
    return next((each for each in (one, other) if {*each} == both), tuple(sorted(both, key=str)))


def _parts(comment: str) -> set[str]:
    return set(filter(None, comment.split(BETWEEN_COMMENTS)))


def _is_among(part: str, others: set[str]) -> bool:
    """Whether one of the other texts contains this part, in whole words."""
    return part in others or any(
        part in other and re.search(rf"(?<!\w){re.escape(part)}(?!\w)", other) for other in others
    )
