"""As much of a game's past as still matters."""

from lasca.rules.node import Node


def detached(node: Node) -> Node:
    """A copy of a node to try moves on, with only the history that the draw rules look at.

    A game that has reached a draw and is to go on all the same starts counting afresh.
    """
    if node.outcome:
        return Node(node.position)
    *later, first = node.repeatable()
    copy = Node(first.position)
    for each in reversed(later):
        if each.move:
            copy = copy.add(each.move)
    return copy
