"""What a lesson is made of."""

from dataclasses import dataclass, field
from functools import cached_property

from lasca.coach.puzzles.answers import Answers, Line
from lasca.message import Message, SquareName
from lasca.rules.board import SQUARES
from lasca.rules.move import Move
from lasca.rules.position import Position

# With these places, a message names a square as `{c3}`, and follows the player's notation.
SQUARE_NAMES = {square: SquareName(square) for square in SQUARES}


@dataclass(frozen=True)
class Turn:
    """What is said when the learner is to move."""

    ask: Message
    say: Message
    hint: Message | None = None
    otherwise: Message | None = None  # The answer to a wrong move that has none of its own.


@dataclass(frozen=True)
class LessonStep:
    """One position of a lesson. Its lines run from there, and hold the moves of both sides."""

    fen: str
    turns: list[Turn]
    right: list[str]
    praise: Message
    moral: Message
    wrong: dict[str, Message] = field(default_factory=dict)  # Lines that show why a move fails.
    wins_in: int = 0  # If set, the right moves and no others win in this many moves.

    @cached_property
    def position(self) -> Position:
        return Position.from_fen(self.fen)

    @cached_property
    def answers(self) -> Answers:
        return Answers(tuple(map(_line, self.right)), tuple(map(_line, self.wrong)))

    def turn(self, played: Line) -> Turn:
        return self.turns[len(played) // 2]

    def why_not(self, played: Line) -> Message | None:
        """Say why the last of these moves is wrong."""
        rebuttal = " ".join(map(str, self.answers.rebuttal(played)))
        return self.wrong.get(rebuttal, self.turn(played[:-1]).otherwise)


@dataclass(frozen=True)
class Lesson:
    id: str
    title: Message
    about: Message
    emblem: str  # The column that is drawn as the lesson's icon.
    steps: list[LessonStep]


def _line(text: str) -> Line:
    return tuple(map(Move.parse, text.split()))
