"""Starting positions with a handicap, in which one side has fewer men."""

from functools import lru_cache

from lasca.rules.board import Color
from lasca.rules.position import Position

MOST = 3
_GIVEN_FIRST = {Color.WHITE: ("a1", "g1", "c1"), Color.BLACK: ("g7", "a7", "e7")}


def start(own: Color, men: int) -> Position:
    """The position in which the player has that many men more, or fewer if it is negative."""
    given = _GIVEN_FIRST[own.opponent if men > 0 else own][: abs(men)]
    return Position({at: man for at, man in Position().columns.items() if at not in given})


@lru_cache(maxsize=4)  # The playing screen asks at every redraw.
def of(position: Position, own: Color) -> int | None:
    """How many men more a starting position gives the player. None if it was set up freely."""
    return next((men for men in range(-MOST, MOST + 1) if start(own, men) == position), None)
