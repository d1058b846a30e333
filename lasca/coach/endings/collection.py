"""The endings that come with the app."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from lasca.coach.endings.ideas import Idea
from lasca.engine.book import book_key
from lasca.rules.position import Position

FILE = Path(__file__).with_name("endings.tsv")  # Written by tools/endings.py.


class Ending(NamedTuple):
    """A position that the side to move is proved to win."""

    idea: Idea
    wins_in: int  # The winner's moves, with the best play by both sides.
    position: Position

    @property
    def id(self) -> str:
        return f"{book_key(self.position):08x}"


@cache
def endings() -> dict[str, Ending]:
    """Every ending by its id, idea by idea, and the shortest first within each."""
    rows = (line.split("\t") for line in FILE.read_text(encoding="utf-8").splitlines())
    found = (Ending(Idea(idea), int(moves), Position(fen)) for idea, moves, fen in rows)
    return {ending.id: ending for ending in found}
