"""The answers to an exercise, which are all worked out beforehand."""

from collections.abc import Iterator
from dataclasses import dataclass

from lasca.rules.move import Move
from lasca.rules.position import Position

Line = tuple[Move, ...]


@dataclass(frozen=True)
class Answers:
    """An exercise's right and wrong lines, from its start and with the moves of both sides."""

    right: tuple[Line, ...]  # The first is the main solution.
    wrong: tuple[Line, ...] = ()  # Each has a wrong move by the solver, then its rebuttal.
    near: tuple[Line, ...] = ()  # Like `wrong`, for moves that are good but not the best.

    def next_moves(self, played: Line) -> list[Move]:
        """List the solver's accepted moves, or the one reply. Once solved, the list is empty."""
        lines = [line for line in self.right if len(line) > len(played)]
        return list(dict.fromkeys(line[len(played)] for line in _from(played, lines)))

    def rebuttal(self, played: Line) -> Line:
        """The whole line that answers a move which is not accepted."""
        return next(_from(played, [*self.wrong, *self.near]), played)

    def turns(self, start: Position) -> dict[Line, Position]:
        """Every place at which the solver is asked for a move."""
        turns = {}
        for line in self.right:
            for plies, position in enumerate(along(start, line)[:-1]):
                if plies % 2 == 0:
                    turns[line[:plies]] = position
        return turns


def along(start: Position, line: Line) -> list[Position]:
    """List the start, and the position after each move."""
    positions = [start]
    for move in line:
        positions.append(positions[-1].play(move))
    return positions


def _from(played: Line, lines: list[Line]) -> Iterator[Line]:
    return (line for line in lines if line[: len(played)] == played)
