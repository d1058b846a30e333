"""Counting men, and telling which are in danger."""

from collections.abc import Iterable
from functools import lru_cache

from lasca.rules.board import Color, Column, free_men, owner
from lasca.rules.effects import Effects
from lasca.rules.move import Move
from lasca.rules.position import Position


@lru_cache(4096)
def signed_men(column: Column) -> int:
    """The column's free men: above zero for White, and below for Black."""
    if not column:
        return 0
    return sign(owner(column)) * free_men({"": column}, owner(column))


@lru_cache(4096)
def _signed_officers(column: Column) -> int:
    men = signed_men(column)
    officers = sum(map(str.isupper, column[: abs(men)]))
    return officers if men > 0 else -officers


def free_officers(columns: Iterable[Column], side: Color) -> int:
    officers = map(_signed_officers, columns)
    return abs(sum(n for n in officers if (n > 0) == (side is Color.WHITE)))


def sign(side: Color) -> int:
    return 1 if side is Color.WHITE else -1


def lead(position: Position, side: Color) -> int:
    """How many more free men the side has than the other."""
    return free_men(position.columns, side) - free_men(position.columns, side.opponent)


def strongest(columns: Iterable[Column], side: Color) -> int:
    """The most free men that the side has in one column."""
    men = map(signed_men, columns)
    return max(men) if side is Color.WHITE else -min(men)


def frees_prisoners(position: Position, move: Move) -> bool:
    return bool(Effects.of(position.columns, move).freed)


def must_capture(position: Position) -> bool:
    return any(move.is_capture for move in position.legal_moves()[:1])


def safe_moves(position: Position) -> list[Move]:
    """List the moves that leave the other side nothing to capture."""
    return [move for move in position.legal_moves() if not must_capture(position.play(move))]


def passed(position: Position) -> Position:
    """The same board with the other side to move."""
    return Position(position.columns, position.turn.opponent)
