"""Entering a move a square at a time."""

from lasca.message import Message, OneOf, SquareName
from lasca.rules.board import Square, jumped_square, owner
from lasca.rules.effects import Effects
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
        """Pick a column, land on the next square, or skip ahead if only one route leads there."""
        if square in self.targets:
            self.path = (*self.path, square)
        elif not self.is_half_way and self._is_own(square):
            self._pick(square)
        elif square in self.later_targets:
            self._go_straight_to(square)
        elif self.is_half_way:
            landings = OneOf(map(SquareName, sorted(self.targets)))
            raise IllegalMoveError(Message("You must jump again, to {squares}.", squares=landings))
        elif self.path:
            raise IllegalMoveError(self.refusal(square))
        elif square in self.position.columns:
            raise IllegalMoveError(self.position.refusal((square,)))

    def can_choose(self, square: Square) -> bool:
        """Whether the square is a next landing, or a column that can move."""
        origins = () if self.is_half_way else [move.origin for move in self.position.legal_moves()]
        return square in self.targets or square in origins

    def refusal(self, square: Square) -> Message:
        """Why the chosen column cannot go to a square."""
        for move in self.candidates:
            if jumped_square(move.origin, move.path[1]) == square:
                return Message(
                    "To capture on {square}, choose the empty square beyond it: {landing}.",
                    square=SquareName(square),
                    landing=SquareName(move.path[1]),
                )
            if square in Effects.of(self.position.columns, move).jumps_forgone:
                return self.position.refusal((*move.path, square))
        return self.position.refusal((*self.path, square))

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
            raise IllegalMoveError(self.position.refusal((square,)))

    def _go_straight_to(self, square: Square) -> None:
        done = len(self.path)
        routes = {
            move.path[: end + 1]
            for move in self.candidates
            for end in range(done, len(move.path))
            if move.path[end] == square
        }
        if len(routes) > 1:
            raise IllegalMoveError(
                Message(
                    "More than one route leads to {square}. Choose each jump in turn.",
                    square=SquareName(square),
                )
            )
        self.path = routes.pop()
