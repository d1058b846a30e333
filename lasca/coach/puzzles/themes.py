"""A puzzle's themes, which are worked out from its solution."""

from itertools import pairwise

from lasca.coach.puzzles.answers import Line, along
from lasca.coach.review.material import must_capture
from lasca.rules.board import Square, free_men, jumped_square, promotes
from lasca.rules.move import Move
from lasca.rules.position import Position

THEMES = (
    "sacrifice",
    "liberation",
    "multiple capture",
    "promotion",
    "block",
    "bomb",
    "one-handed attack",
    "quiet move",
)


def themes_of(start: Position, line: Line) -> tuple[str, ...]:
    positions, solver = along(start, line), start.turn
    own = list(zip(positions[::2], line[::2], positions[1::2], strict=False))
    offers = [not move.is_capture and must_capture(after) for _, move, after in own]
    end = positions[-1]
    found = {
        "sacrifice": any(offers),
        "liberation": free_men(end.columns, solver) > free_men(start.columns, solver),
        "multiple capture": any(len(move.path) > 2 for _, move, _ in own),
        "promotion": any(promotes(at.columns[move.origin], move.target) for at, move, _ in own),
        "block": not end.legal_moves() and free_men(end.columns, end.turn) > 0,
        "bomb": exchanges_by_one_column(line) == 1,
        "one-handed attack": exchanges_by_one_column(line) > 1,
        "quiet move": not line[0].is_capture and not offers[0],
    }
    return tuple(theme for theme in THEMES if found[theme])


def exchanges_by_one_column(line: Line) -> int:
    """The most times that a column of the solver's loses its commander and at once takes back."""
    most, exchanges = 0, dict[Square, int]()  # By where each column now stands.
    for ply in range(0, len(line), 2):
        move = line[ply]
        beheaded = ply > 0 and move.origin in _jumped(line[ply - 1])
        takes_back = beheaded and line[ply - 1].target in _jumped(move)
        exchanges[move.target] = exchanges.pop(move.origin, 0) + takes_back
        most = max(most, exchanges[move.target])
    return most


def _jumped(move: Move) -> list[Square | None]:
    return [jumped_square(*hop) for hop in pairwise(move.path)]
