"""What a program may ask the engine about."""

from lasca.rules.game import Game
from lasca.rules.node import Node
from lasca.rules.position import Position

Subject = Game | Node | Position


def node_of(subject: Subject) -> Node:
    """The node to search. A game is taken at its end, with the history that counts for draws."""
    match subject:
        case Game():
            return subject.end
        case Node():
            return subject
        case Position():
            return Node(subject)
    hint = " Read a FEN with Position.from_fen." if isinstance(subject, str) else ""
    raise TypeError(f"The engine takes a Game or a Position, not {type(subject).__name__}.{hint}")
