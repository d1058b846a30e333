"""One move, however it is written."""

import re
from itertools import pairwise

from lasca import IllegalMoveError, MalformedMoveError, Move, Position
from lasca.rules.board import SQUARES, Square, jumped_square, offset, owner
from lasca.rules.errors import not_a_square
from lasca.rules.move import not_a_move
from lasca.rules.movement import Path
from lasca.rules.position import ambiguous

NUMBERS = {square: number for number, square in enumerate(SQUARES, 1)}

# Pieces of patterns, which ignore case. Records mix in the Cyrillic а, В, ь, с, е and х.
DASHES = r"\-\u00ad\u2010-\u2015\u2212\ufe63\uff0d"
_ARROWS = r">▶►\u2190-\u21ff\u2794-\u27bf\u27f0-\u27ff\u2b00-\u2b0d\u2b62\u2b95"
SEPARATOR = rf"(?:[{DASHES}=]{{1,2}}>|[{DASHES}]{{1,2}}|[xх×✕✖✗✘⨯:{_ARROWS}]\ufe0f?)"
FILE = "[a-gавьсе]"
ALGEBRAIC = r"[a-wyzавьсе][0-9]{1,2}+"
NUMERIC = r"[0-9]{1,2}+"

_SQUARE = rf"{ALGEBRAIC}|{NUMERIC}"
_MOVE = re.compile(
    rf"(?:{_SQUARE})(?:(?:\s*+{SEPARATOR}\s*+|\s++)(?:{_SQUARE})|{ALGEBRAIC})++[*+#!?]*+"
)
_LATIN = str.maketrans("авьсе", "abbce")


def read(text: str, position: Position) -> Move:
    """The one legal move that the text can mean.

    Squares are algebraic or Lasker's numbers. A capture may give its landing squares, the jumped
    squares too, or no more of them than tell it from every other. Separators carry no meaning.
    The short form gives only the file that the move starts from: `cd4`, `e:c3`.
    """
    text, legal = text.strip(), position.legal_moves()
    if re.fullmatch("[0-9]+", text):
        paths, fitting = [], [move for move in legal if text in _run_together(move)]
    else:
        paths = _paths(text)
        fitting = [move for move in legal if move.path in paths]
        fitting = fitting or [move for move in legal if any(_fits(path, move) for path in paths)]
    if len(fitting) > 1:
        raise ambiguous(text, fitting)
    if fitting:
        return fitting[0]
    if not paths:
        raise not_a_move(text)
    # A short form could mean several columns. The refusal is clearest about the mover's own.
    own = {square for square, men in position.columns.items() if owner(men) is position.turn}
    likeliest = min(paths, key=lambda path: (path[0] not in own, abs(offset(*path[:2])[1])))
    raise IllegalMoveError(position.refusal(_landings(likeliest)))


def in_numbers(move: Move) -> str:
    """The move as Lasker wrote it, jumped squares included: e5xc3 is `17-13-9`."""
    return "-".join(str(NUMBERS[square]) for square in _trail(move))


def _paths(text: str) -> list[Path]:
    """The squares as they are listed. The short form has a path for each square of its file."""
    plain = text.lower().translate(_LATIN)
    is_short = re.match(f"{FILE}{SEPARATOR}?{FILE}[1-7]", plain)
    spellings = [at + plain[1:] for at in SQUARES if at[0] == plain[0]] if is_short else [plain]
    if not _MOVE.fullmatch(spellings[0]):
        raise not_a_move(text)
    return [tuple(map(square_named, re.findall(_SQUARE, each))) for each in spellings]


def square_named(name: str) -> Square:
    square = SQUARES[int(name) - 1] if name.isdecimal() and 1 <= int(name) <= 25 else name
    if square not in SQUARES:
        raise MalformedMoveError(not_a_square(name))
    return square


def _trail(move: Move) -> list[Square]:
    """Every square that the column touches or jumps."""
    trail = [move.origin]
    for at, landing in pairwise(move.path):
        trail += filter(None, [jumped_square(at, landing), landing])
    return trail


def _fits(squares: Path, move: Move) -> bool:
    if (squares[0], squares[-1]) != (move.origin, move.target):
        return False
    on_the_way = iter(_trail(move)[1:-1])
    return all(square in on_the_way for square in squares[1:-1])


def _landings(squares: Path) -> Path:
    """The path without its jumped squares, if it lists them."""
    jumped = tuple(jumped_square(*jump) for jump in pairwise(squares[::2]))
    return squares[::2] if jumped == squares[1::2] else squares


def _run_together(move: Move) -> list[str]:
    """The move in numbers with no separator: `913` or `0913`."""
    spellings = (move.path, _trail(move), (move.origin, move.target))
    return [
        "".join(f"{NUMBERS[at]:0{width}}" for at in each) for each in spellings for width in (1, 2)
    ]
