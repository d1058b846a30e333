"""A number for every move. Trained models depend on it, so it can never change."""

from collections.abc import Iterator

from lasca.rules.board import SQUARES, Square, jumped_square, offset
from lasca.rules.move import Move
from lasca.rules.movement import Path


def _captures(path: Path, jumped: frozenset[Square]) -> Iterator[Path]:
    """Every capture that goes on from the path. No square may be jumped twice."""
    for landing in SQUARES:
        if (over := jumped_square(path[-1], landing)) and over not in jumped:
            yield (*path, landing)
            yield from _captures((*path, landing), jumped | {over})


def _paths() -> list[Path]:
    steps: list[Path] = [
        (origin, target)
        for origin in SQUARES
        for target in SQUARES
        if set(offset(origin, target)) <= {-1, 1}
    ]
    captures = [path for origin in SQUARES for path in _captures((origin,), frozenset())]
    return steps + sorted(captures, key=lambda path: (len(path), *map(SQUARES.index, path)))


MOVES = tuple(map(Move, _paths()))
ACTIONS = {move: action for action, move in enumerate(MOVES)}
