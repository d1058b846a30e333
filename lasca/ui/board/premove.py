"""A step or a first jump, chosen while the other side is still to move."""

from lasca.rules.board import Color, Square, offset, owner
from lasca.rules.movement import FORWARD, Path
from lasca.rules.position import Position


class Premove:
    def __init__(self, position: Position, color: Color) -> None:
        self._columns, self._color = position.columns, color
        self.path: Path = ()

    @property
    def chosen(self) -> Square | None:
        """The column that waits to be given a square."""
        return self.path[0] if len(self.path) == 1 else None

    def can_pick(self, square: Square) -> bool:
        is_own = square in self._columns and owner(self._columns[square]) is self._color
        return is_own and not self._is_in_reach(square)

    def choose(self, square: Square) -> bool:
        """Add a square to the premove, or else drop the premove. False if the tap did neither."""
        had_path = bool(self.path)
        if self._is_in_reach(square):
            self.path = (*self.path, square)
        else:
            self.path = (square,) if self.can_pick(square) and square != self.chosen else ()
        return had_path or bool(self.path)

    def _is_in_reach(self, square: Square) -> bool:
        """Whether the chosen column could step or jump there, whatever stands in the way now."""
        if not self.chosen:
            return False
        files, ranks = offset(self.chosen, square)
        distance, commander = abs(ranks), self._columns[self.chosen][0]
        return abs(files) == distance in (1, 2) and ranks // distance in FORWARD[commander]
