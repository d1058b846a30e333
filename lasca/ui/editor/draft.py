"""A position in the making, which need not be possible yet."""

from dataclasses import dataclass, replace

from lasca.message import Message
from lasca.rules import fen
from lasca.rules.board import MEN_A_SIDE, Board, Color, Column, Square, owner, prisoners
from lasca.rules.errors import ImpossiblePositionError
from lasca.rules.position import Position


@dataclass(frozen=True)
class Draft:
    """Columns and a side to move. It never changes, and never has over 11 men a side."""

    columns: Board
    turn: Color = Color.WHITE

    def __post_init__(self) -> None:
        for color in Color:
            if self.left_over(color) < 0:
                raise ImpossiblePositionError(
                    Message(
                        "{side} has only 11 men, prisoners included, and this needs {number}.",
                        side=color,
                        number=MEN_A_SIDE - self.left_over(color),
                    )
                )

    @classmethod
    def from_fen(cls, text: str) -> "Draft":
        return cls(*fen.read(text))

    def fen(self) -> str:
        return fen.write(self.columns, self.turn)

    def left_over(self, color: Color) -> int:
        return MEN_A_SIDE - "".join(self.columns.values()).lower().count(color.value)

    def position(self) -> Position:
        if not self.columns:
            raise ImpossiblePositionError(Message("The board is empty."))
        return Position(self.columns, self.turn)

    def with_column(self, square: Square, column: Column) -> "Draft":
        return self._with({square: column})

    def with_man(self, square: Square, man: str) -> "Draft":
        """Add a man on top or, if his side is held prisoner there, under the prisoners."""
        column = self.columns.get(square, "")
        held = prisoners(column) if column else ""
        joins = held and owner(held) is owner(man)
        return self.with_column(square, column + man if joins else man + column)

    def moved(self, origin: Square, target: Square) -> "Draft":
        """Move a column. One that stands on the target changes places with it."""
        return self._with({origin: self.columns.get(target, ""), target: self.columns[origin]})

    def _with(self, changes: Board) -> "Draft":
        columns = {square: men for square, men in {**self.columns, **changes}.items() if men}
        return replace(self, columns=columns)
