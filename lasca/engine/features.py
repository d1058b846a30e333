"""What the network sees of a column. Training compiles this very code, so it is kept plain."""

TOPS, SHAPES, CREWS = 128, 80, 2304
FIRST_SHAPE = 25 * TOPS
FIRST_CREW = FIRST_SHAPE + 25 * SHAPES
BIAS = 0  # No column has this row.
ROWS = FIRST_CREW + CREWS
# After those come the shared rows, in groups.
_KINDS, _COUNTS, _COMMANDERS, _GUARDS, _TALL, _PAIRS = (
    ROWS + at for at in (0, 208, 300, 400, 450, 600)
)
_SHARED_BIAS, ALL_ROWS = ROWS + 1, ROWS + 1400
# What one unit of a stored weight is worth, in the units of a score.
OWN_STEP, SHARED_STEP = 4, 2


def features(square: int, column: int) -> tuple[int, int, int]:
    """The rows of weights that a column adds, as seen by White. Zero stands for none.

    The first is for its top three men on this square. A taller column has two more: one for its
    counts of guards and prisoners on this square, and one for its officers, wherever it stands.
    """
    if column < 128:
        return 25 * column + square, 0, 0
    top, commander, owner = column & 63 | 64, column & 3, column & 1
    guards = guard_officers = prisoners = captive_officers = 0
    while column > 1 and column & 1 == owner:
        guards += 1
        guard_officers += column >> 1 & 1
        column >>= 2
    next_freed = column >> 1 & 1
    while column > 1:
        prisoners += 1
        captive_officers += column >> 1 & 1
        column >>= 2
    shape = (commander * 4 + min(guards, 4) - 1) * 5 + min(prisoners, 4)
    above = (owner * 6 + min(guards, 6) - 1) * 4 + min(guard_officers, 3)
    below = (min(prisoners, 5) * 4 + min(captive_officers, 3)) * 2 + next_freed
    return 25 * top + square, FIRST_SHAPE + 25 * shape + square, FIRST_CREW + 48 * above + below


def shared(row: int) -> tuple[int, int, int]:
    """The rows whose weights this row adds to its own, so that rare columns learn from common."""
    kind, square = row // 25, row % 25
    if row == BIAS:
        return _SHARED_BIAS, 0, 0
    if row < FIRST_SHAPE:
        top_two = kind if kind < 16 else kind & 15 | 16
        return _KINDS + kind, _COMMANDERS + 25 * (kind & 3) + square, _PAIRS + 25 * top_two + square
    if row < FIRST_CREW:
        return _KINDS + kind, _TALL + 25 * ((kind - TOPS) // 20) + square, 0
    crew = row - FIRST_CREW
    return _COUNTS + crew // 192 * 6 + crew % 48 // 8, _GUARDS + crew // 48, 0
