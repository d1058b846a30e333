"""A position for the forcing search: the engine's move generator, without its network."""

from lasca.coach.review.material import signed_men
from lasca.engine.routes import FAR_RANK, PATHS, captures, jumped, steps
from lasca.rules.board import SQUARES, Color, Column
from lasca.rules.position import Position

# By square, with "" for an empty one.
Columns = tuple[Column, ...]
# The columns, then as bits the squares of the side to move, of the other side and of the
# officers, then 1 if Black is to move, and then White's lead in free men.
Bitboard = tuple[Columns, int, int, int, int, int]

_MEN = "wW", "bB"
_ROUTES = [(path[0], path[-1], jumped(path) * (abs(path[0] - path[1]) > 4)) for path in PATHS]
_STEP_BITS = [1 << path[0] | 1 << path[-1] for path in PATHS]


def bitboard(position: Position) -> Bitboard:
    columns = tuple(position.columns.get(square, "") for square in SQUARES)
    side = int(position.turn is Color.BLACK)
    own, foe, officers = (
        sum(1 << square for square, column in enumerate(columns) if column and column[0] in men)
        for men in (_MEN[side], _MEN[1 - side], "WB")
    )
    return columns, own, foe, officers, side, sum(map(signed_men, columns))


def safe_steps(board: Bitboard) -> int:
    """Count the steps that leave the other side nothing to capture."""
    return sum(not captures(*_after_step(board, route)) for route in steps(*board[1:5]))


def is_quiet(board: Bitboard, step: int) -> bool:
    """Whether after this step the other side can move, and has nothing to capture."""
    after = _after_step(board, step)
    return not captures(*after) and bool(steps(*after))


def _after_step(board: Bitboard, step: int) -> tuple[int, int, int, int]:
    """Give the bits that the other side's moves depend on. The officers need no update for that."""
    _, own, foe, officers, side, _ = board
    return foe, own ^ _STEP_BITS[step], officers, 1 - side


def play(board: Bitboard, route: int) -> Bitboard:
    before, own, foe, officers, side, lead = board
    origin, target, victims = _ROUTES[route]
    columns = list(before)
    column, columns[origin] = columns[origin], ""
    for square in victims:
        column += columns[square][0]
        rest = columns[square] = columns[square][1:]
        bit, lead = 1 << square, lead + 1 - 2 * side
        officers = officers | bit if rest[:1].isupper() else officers & ~bit
        if not rest:
            foe ^= bit
        elif rest[0] in _MEN[side]:
            own, foe, lead = own | bit, foe ^ bit, lead + signed_men(rest)
    left, reached = 1 << origin, 1 << target
    if officers & left:
        officers ^= left ^ reached
    elif reached & FAR_RANK[side]:
        officers |= reached
        column = column[0].upper() + column[1:]
    columns[target] = column
    return tuple(columns), foe, own ^ left ^ reached, officers, 1 - side, lead
