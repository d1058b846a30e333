"""A column as one integer: two bits a man, the commander lowest, under a stop bit."""

from lasca.rules.board import Column

EMPTY = 1
BLACK, OFFICER = 1, 2
_MEN = "wbWB"


def encode(men: Column) -> int:
    column = EMPTY
    for man in reversed(men):
        column = column << 2 | _MEN.index(man)
    return column


def recoloured(column: int) -> int:
    """The same column with every man's colour changed."""
    return column ^ (1 << column.bit_length() - 1) // 3
