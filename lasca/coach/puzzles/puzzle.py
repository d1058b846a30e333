"""A puzzle, and its row in puzzles.tsv."""

from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from lasca.coach.puzzles.answers import Answers, Line, along
from lasca.rules.move import Move
from lasca.rules.position import Position

WIN, ADVANTAGE = "win", "advantage"
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


@dataclass(frozen=True)
class Puzzle:
    """One puzzle. Its positions and lines stay as text until it is opened."""

    id: str
    goal: str
    rating: int
    themes: tuple[str, ...]
    before: str  # The position before the slip.
    slip: str  # The opponent's move that sets the puzzle.
    packed: tuple[str, ...]  # The right, wrong and near lines.

    @classmethod
    def from_row(cls, row: str) -> "Puzzle":
        name, goal, rating, themes, before, slip, *packed = row.split("\t")
        return cls(name, goal, int(rating), tuple(themes.split(",")), before, slip, tuple(packed))

    def row(self) -> str:
        about = self.id, self.goal, str(self.rating), ",".join(self.themes)
        return "\t".join([*about, self.before, self.slip, *self.packed])

    @cached_property
    def position(self) -> Position:
        return Position.from_fen(self.before).play(self.slip)

    @cached_property
    def answers(self) -> Answers:
        after = {"": (self.position, Line())}  # The lines share their beginnings.

        def unpack(digits: str) -> Line:
            for end in range(1, len(digits) + 1):
                if digits[:end] not in after:
                    position, line = after[digits[: end - 1]]
                    move = _in_order(position)[_DIGITS.index(digits[end - 1])]
                    after[digits[:end]] = position.play(move), (*line, move)
            return after[digits][1]

        return Answers(*(tuple(map(unpack, lines.split())) for lines in self.packed))

    @property
    def solution(self) -> Line:
        return self.answers.right[0]

    @property
    def alternatives(self) -> tuple[Line, ...]:
        return self.answers.right[1:]

    @property
    def length(self) -> int:
        """The solver's moves in the main solution."""
        return (len(self.packed[0].split()[0]) + 1) // 2

    def moves_left(self, played: Line) -> int:
        return self.length - len(played) // 2

    def __repr__(self) -> str:
        return f"<Puzzle {self.id}>"


def id_of(position: Position) -> str:
    """Name a position. Stored progress and links rest on the name, so it must never change."""
    return f"{crc32(position.fen().encode()):08x}"


def pack(start: Position, answers: Answers) -> tuple[str, ...]:
    """Write the lines as text. A move is one digit: its place among the sorted legal moves."""

    def digits(line: Line) -> str:
        steps = zip(along(start, line), line, strict=False)
        return "".join(_DIGITS[_in_order(position).index(move)] for position, move in steps)

    kinds = answers.right, answers.wrong, answers.near
    return tuple(" ".join(map(digits, lines)) for lines in kinds if lines)


def _in_order(position: Position) -> list[Move]:
    return sorted(position.legal_moves(), key=str)
