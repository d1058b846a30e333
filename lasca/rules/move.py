"""A move, which is its whole path."""

import re
from dataclasses import dataclass

from lasca.message import Message
from lasca.rules.board import COORDINATES, Square, jumped_square
from lasca.rules.errors import MalformedMoveError, not_a_square, quoted


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """A move: the square that a column starts from, then each square on which it lands."""

    path: tuple[Square, ...]

    def __post_init__(self) -> None:
        for square in self.path:
            if square not in COORDINATES:
                raise MalformedMoveError(not_a_square(str(square)))
        if len(self.path) < 2:
            raise MalformedMoveError(
                Message("A move needs a square to start from and one to land on.")
            )

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read a move such as `c3-d4` or `d2xb4xd6`, without checking that it is legal."""
        if not re.fullmatch(r"[a-z][0-9]([-x][a-z][0-9])+", text):
            raise not_a_move(text)
        return cls(tuple(text[at : at + 2] for at in range(0, len(text), 3)))

    @property
    def origin(self) -> Square:
        return self.path[0]

    @property
    def target(self) -> Square:
        return self.path[-1]

    @property
    def is_capture(self) -> bool:
        return jumped_square(self.path[0], self.path[1]) is not None

    def __str__(self) -> str:
        return ("x" if self.is_capture else "-").join(self.path)

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


def not_a_move(text: str) -> MalformedMoveError:
    return MalformedMoveError(
        Message(
            "{text} is not a move. Write a step as c3-d4 and a capture as d2xb4xd6.",
            text=quoted(text),
        )
    )
