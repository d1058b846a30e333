"""Reading a position from a FEN tag, or from a list of its columns."""

import re
from collections.abc import Iterable, Iterator

from lasca import LascaError, Position
from lasca.message import Message
from lasca.notation.errors import about
from lasca.notation.moves import square_named
from lasca.rules.board import SQUARES, Column, Square


def from_tag(text: str) -> Position:
    """The position in a FEN tag, in our form or in PDN's for single men: `B:W1-4,K9:B22-25`."""
    if ":" not in text:
        return Position.from_fen(text)
    turn, *sides = "".join(text.split()).lower().removesuffix(".").split(":")
    if turn not in ("w", "b"):
        raise about(Message("The side to move must be w or b, not {text}."), turn)
    return from_columns((man for side in sides for man in _men(side)), turn)


def _men(side: str) -> Iterator[tuple[Square, Column]]:
    for item in filter(None, side[1:].split(",")):
        if not (found := re.fullmatch(r"[wb]k?(\w?\d\d?)(?:-(\d\d?))?", side[0] + item, re.ASCII)):
            raise about(
                Message("The position has {text}, which does not say where a man stands."),
                side[0] + item,
            )
        ends = sorted(SQUARES.index(square_named(name)) for name in filter(None, found.groups()))
        for square in SQUARES[ends[0] : ends[-1] + 1]:
            yield square, side[0].upper() if item[0] == "k" else side[0]


def from_columns(listed: Iterable[tuple[Square, Column]], turn: str) -> Position:
    columns: dict[Square, Column] = {}
    for name, column in listed:
        if (square := name.lower()) in columns:
            raise LascaError(Message("The position lists {square} twice.", square=square))
        columns[square] = column
    return Position(columns, turn)
