"""What a side can force, as a fact. `forcing` finds it, and this module needs no search."""

from enum import StrEnum
from typing import Any, NamedTuple, Self

from lasca.rules.board import Color
from lasca.rules.move import Move

ROOMY = 3  # A squeeze's amount is this number less the safe moves that it leaves.


class Aim(StrEnum):
    """What a side tries to force. A win meets every aim, and those after MEN must cost no men."""

    WIN = "win"
    MEN = "men"  # A greater lead in free men.
    OFFICER = "officer"  # More free officers, promoted or freed.
    CAPTIVE = "captive"  # Fewer free officers for the other side.
    COLUMN = "column"  # A column with more free men than any that the side has.
    BREAK = "break"  # The other side's strongest column has fewer free men.
    SQUEEZE = "squeeze"  # The other side is to move, and has few safe moves.


class Method(StrEnum):
    """What the side's first move in the line does."""

    CAPTURE = "capture"
    SACRIFICE = "sacrifice"  # It makes the other side capture.
    SQUEEZE = "squeeze"  # It leaves the other side only moves that offer a man.
    STEP = "step"
    NONE = "none"  # The line is over before the side moves.


class Gain(NamedTuple):
    """What a side can force against every defence, within `plies` and any captures pending."""

    side: Color
    aim: Aim
    amount: int  # The men or officers gained, or the free men in the column.
    plies: int
    line: tuple[Move, ...]  # The quickest way, against the most stubborn defence.
    first: Move | None  # The side's first move in the line.
    method: Method
    frees: bool  # Whether prisoners of the side come free in the line.

    def to_json(self) -> list[Any]:
        line, first = write_moves(self.line), self.first and str(self.first)
        figures = self.amount, self.plies
        return [self.side.value, self.aim, *figures, line, first, self.method, self.frees]

    @classmethod
    def from_json(cls, written: list[Any]) -> Self:
        side, aim, amount, plies, line, first, method, frees = written
        return cls(
            Color(side),
            Aim(aim),
            int(amount),
            int(plies),
            read_moves(line),
            Move.parse(first) if first else None,
            Method(method),
            bool(frees),
        )


def write_moves(moves: tuple[Move, ...]) -> str:
    return " ".join(map(str, moves))


def read_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(Move.parse, str.split(text)))
