"""A proof, and its file.

The first line is `lasca-proof 1 white FEN`, with the winner and the start. Each later line is
`FEN MOVE`, for a position where the winner is to move. One with a single legal move needs no line.
"""

import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from lasca.rules.board import Color
from lasca.rules.errors import LascaError, quoted
from lasca.rules.position import Position

_FORMAT, _VERSION = "lasca-proof", "1"


class ProofError(LascaError):
    """A file is not a proof, or a proof does not hold."""


@dataclass(frozen=True, slots=True)
class Proof:
    """A claim that `winner` wins from `start` by playing `moves`. The checker says if it holds."""

    winner: Color
    start: Position
    moves: Mapping[str, str] = field(repr=False)  # From a FEN to the winner's move there.

    @classmethod
    def read(cls, lines: Iterable[str]) -> "Proof":
        """Read the lines of a proof's file, such as an open file gives."""
        rows = ((number, words) for number, line in enumerate(lines, 1) if (words := line.split()))
        match next(rows, (0, []))[1]:
            case [name, version, *_] if name == _FORMAT and version != _VERSION:
                raise ProofError(f"This proof is of version {quoted(version)}, and only 1 is read.")
            case [name, _, "white" | "black" as winner, *start] if name == _FORMAT:
                position = Position.from_fen(" ".join(start))
            case _:
                raise ProofError(
                    f"A proof begins with '{_FORMAT} {_VERSION}', white or black, and a position."
                )
        moves: dict[str, str] = {}
        for number, words in rows:
            if len(words) != 3:
                raise ProofError(f"Line {number} is not a position and a move.")
            ranks, turn, move = words
            if moves.setdefault(f"{ranks} {turn}", sys.intern(move)) != move:
                raise ProofError(f"Line {number} gives a second move for one position.")
        return cls(Color(winner), position, moves)

    def lines(self) -> Iterator[str]:
        """The lines of the proof's file, each with its line end."""
        yield f"{_FORMAT} {_VERSION} {self.winner.name.lower()} {self.start.fen()}\n"
        for fen, move in self.moves.items():
            yield f"{fen} {move}\n"
