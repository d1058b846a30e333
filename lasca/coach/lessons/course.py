"""The lessons that ship, in the order in which they are taken."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from lasca.coach.puzzles.answers import Answers, Line
from lasca.rules.move import Move
from lasca.rules.position import Position

RULES, STRATEGY = "rules", "strategy"


@dataclass(frozen=True)
class Turn:
    """What is said when the learner is to move."""

    ask: str
    say: str
    hint: str = ""
    otherwise: str = ""  # The answer to a wrong move that has none of its own.


@dataclass(frozen=True)
class Step:
    position: Position
    turns: tuple[Turn, ...]
    right: tuple[Line, ...]
    wrong: dict[Line, str]  # A line that shows why a move is wrong, and the same in words.
    praise: str
    moral: str
    wins_in: int  # Unless 0, a claim that the right moves, and no others, win in so many.

    @cached_property
    def answers(self) -> Answers:
        return Answers(self.right, tuple(self.wrong))

    def turn(self, played: Line) -> Turn:
        return self.turns[len(played) // 2]

    def why_not(self, played: Line) -> str:
        """The answer to the last of these moves."""
        return self.wrong.get(self.answers.rebuttal(played)) or self.turn(played[:-1]).otherwise


@dataclass(frozen=True)
class Lesson:
    id: str
    part: str
    title: str
    about: str
    emblem: str  # A column that stands for it.
    steps: tuple[Step, ...]


@cache
def lessons() -> dict[str, Lesson]:
    return {
        entry["id"]: Lesson(part=part, **entry | {"steps": tuple(map(_step, entry["steps"]))})
        for part in (RULES, STRATEGY)
        for entry in json.loads(Path(__file__).with_name(f"{part}.json").read_bytes())
    }


def after(lesson: Lesson) -> Lesson | None:
    """The next in the same part."""
    part = [other for other in lessons().values() if other.part == lesson.part]
    return next(iter(part[part.index(lesson) + 1 :]), None)


def _step(entry: dict[str, Any]) -> Step:
    return Step(
        Position.from_fen(entry["fen"]),
        tuple(Turn(**turn) for turn in entry["turns"]),
        tuple(map(_line, entry["right"])),
        {_line(line): why for line, why in entry.get("wrong", {}).items()},
        entry["praise"],
        entry["moral"],
        entry.get("wins_in", 0),
    )


def _line(text: str) -> Line:
    return tuple(map(Move.parse, text.split()))
