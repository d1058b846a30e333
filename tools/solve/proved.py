"""What is proved, in the form that the book takes."""

from lasca import Color
from tools.solve.tree import Tree


def winners() -> dict[str, Color]:
    """The winner of each position that has a checked proof, by the FEN that the book uses.

    A proof holds where the position was reached by a capture or a soldier's move.
    """
    return {claim.fen: claim.winner for claim in Tree.read().wins()}
