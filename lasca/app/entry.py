"""Entering a move a square at a time."""

from lasca.rules.board import Square, leapt_square, owner
from lasca.rules.errors import IllegalMoveError
from lasca.rules.move import Move
from lasca.rules.movement import Path
from lasca.rules.position import Position


class MoveEntry:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.path: Path = ()

    @property
    def at(self) -> Square | None:
        """Where the chosen column now stands."""
        return self.path[-1] if self.path else None

    @property
    def is_half_way(self) -> bool:
        return len(self.path) > 1

    @property
    def candidates(self) -> list[Move]:
        return [m for m in self.position.legal_moves() if m.path[: len(self.path)] == self.path]

    @property
    def targets(self) -> set[Square]:
        return self._landings(1)

    @property
    def later_targets(self) -> set[Square]:
        return self._landings(None)

    @property
    def move(self) -> Move | None:
        """The move, once all of it is entered."""
        return next((move for move in self.candidates if move.path == self.path), None)

    def choose(self, square: Square) -> None:
        """Pick a column, land on the next square, or go straight to a later one on a sole route."""
        if square in self.targets:
            self.path = (*self.path, square)
        elif not self.is_half_way and self._is_own(square):
            self._pick(square)
        elif square in self.later_targets:
            self._go_straight_to(square)
        elif self.is_half_way:
            raise IllegalMoveError(
                f"The capture must go on, to {' or '.join(sorted(self.targets))}."
            )
        elif self.path:
            raise IllegalMoveError(self.why_not(square))
        elif square in self.position.columns:
            raise IllegalMoveError(self.position.why_illegal((square,)))

    def _landings(self, how_many: int | None) -> set[Square]:
        done = len(self.path)
        return {at for move in self.candidates for at in move.path[done:][:how_many] if done}

    def _is_own(self, square: Square) -> bool:
        column = self.position.columns.get(square)
        return column is not None and owner(column) is self.position.turn

    def _pick(self, square: Square) -> None:
        self.path = (square,)
        if not self.candidates:
            self.path = ()
            raise IllegalMoveError(self.position.why_illegal((square,)))

    def _go_straight_to(self, square: Square) -> None:
        done = len(self.path)
        routes = {
            move.path[: end + 1]
            for move in self.candidates
            for end in range(done, len(move.path))
            if move.path[end] == square
        }
        if len(routes) > 1:
            raise IllegalMoveError(f"More than one route leads to {square}. Go leap by leap.")
        self.path = routes.pop()

    def why_not(self, square: Square) -> str:
        for landing in self.targets:
            if leapt_square(self.path[0], landing) == square:
                return f"To capture on {square}, choose the empty square beyond it: {landing}."
        return self.position.why_illegal((*self.path, square))
