"""The two sides, the 25 squares and the columns that stand on them."""

from collections.abc import Mapping
from enum import Enum

from lasca.message import Message
from lasca.rules.errors import LascaError, quoted

# A square is its name: "c3".
Square = str
# A column is its men, commander first: w and b are soldiers, W and B officers.
Column = str
# A board holds only the occupied squares.
Board = Mapping[Square, Column]

FILES = "abcdefg"
MEN_A_SIDE = 11


class Color(Enum):
    WHITE = "w"
    BLACK = "b"

    @property
    def opponent(self) -> "Color":
        return Color.BLACK if self is Color.WHITE else Color.WHITE

    @classmethod
    def _missing_(cls, value: object) -> "Color | None":
        """Find a side by its name, so that `Color("white")` is the same as `Color("w")`."""
        return cls.__members__.get(str(value).upper())

    def __str__(self) -> str:
        return self.name.capitalize()


# File and rank from 0, in the order of Lasker's numbers: a1 is his 1 and g7 his 25.
COORDINATES = {
    f"{FILES[file]}{rank + 1}": (file, rank) for rank in range(7) for file in range(rank % 2, 7, 2)
}
SQUARES = tuple(COORDINATES)
SQUARE_AT = {place: square for square, place in COORDINATES.items()}

_COLOR_OF_MAN = {"w": Color.WHITE, "W": Color.WHITE, "b": Color.BLACK, "B": Color.BLACK}
_FAR_RANK = {"w": "7", "b": "1"}


def side_named(name: Color | str) -> Color:
    try:
        return Color(name)
    except ValueError:
        raise LascaError(
            Message("A side is Color.WHITE or Color.BLACK, not {text}.", text=quoted(str(name)))
        ) from None


def owner(column: Column) -> Color:
    return _COLOR_OF_MAN[column[0]]


def is_officer(column: Column) -> bool:
    return column[0].isupper()


def prisoners(column: Column) -> Column:
    return column.lstrip("wW" if column[0] in "wW" else "bB")


def free_men(board: Board, color: Color) -> int:
    """How many of a side's men are not prisoners."""
    return sum(len(men) - len(prisoners(men)) for men in board.values() if owner(men) is color)


def promotes(column: Column, square: Square) -> bool:
    """Whether the commander is a soldier and the square is on its far rank."""
    return _FAR_RANK.get(column[0]) == square[1]


def offset(origin: Square, target: Square) -> tuple[int, int]:
    """How many files to the right and ranks up, as White sees the board."""
    (file, rank), (to_file, to_rank) = COORDINATES[origin], COORDINATES[target]
    return to_file - file, to_rank - rank


def jumped_square(origin: Square, landing: Square) -> Square | None:
    """The square between two that are one jump apart."""
    files, ranks = offset(origin, landing)
    if abs(files) != 2 or abs(ranks) != 2:
        return None
    file, rank = COORDINATES[origin]
    return SQUARE_AT[file + files // 2, rank + ranks // 2]
