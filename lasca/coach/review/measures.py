"""How much of an aim a side has reached, in a position with no capture pending."""

from collections.abc import Callable

from lasca.coach.review import material
from lasca.coach.review.bitboard import Bitboard, bitboard, safe_steps
from lasca.coach.review.gain import ROOMY, Aim
from lasca.coach.review.material import free_officers, strongest
from lasca.rules.board import Color
from lasca.rules.position import Position

Measure = Callable[[Bitboard], int]
CHANGED_BY_STEPS = Aim.OFFICER, Aim.SQUEEZE  # Only a capture changes the measure of any other aim.


def measure(aim: Aim, side: Color, since: Position) -> Measure:
    sign, other, turn = material.sign(side), side.opponent, int(side is Color.BLACK)
    start, lead = bitboard(since)[0], material.lead(since, side)
    own_officers, other_officers = (free_officers(start, color) for color in (side, other))
    other_column = strongest(start, other)

    def men(board: Bitboard) -> int:
        return sign * board[5] - lead

    positional: dict[Aim, Measure] = {
        Aim.OFFICER: lambda board: free_officers(board[0], side) - own_officers,
        Aim.CAPTIVE: lambda board: other_officers - free_officers(board[0], other),
        Aim.COLUMN: lambda board: strongest(board[0], side),
        Aim.BREAK: lambda board: other_column - strongest(board[0], other),
        Aim.SQUEEZE: lambda board: 0 if board[4] == turn else max(0, ROOMY - safe_steps(board)),
    }
    if reached := positional.get(aim):
        return lambda board: reached(board) if men(board) >= 0 else 0
    return men


def least_worth_telling(aim: Aim, side: Color, since: Position) -> int:
    """Give the least amount of an aim that is more than the side has already."""
    if aim is Aim.COLUMN:
        return strongest(since.columns.values(), side) + 1
    if aim is Aim.SQUEEZE:
        theirs = material.passed(since) if since.turn is side else since
        has_steps = not material.must_capture(theirs)
        return max(1, ROOMY + 1 - len(material.safe_moves(theirs))) if has_steps else 2
    return 1
