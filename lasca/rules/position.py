"""A position that the rules allow, and the moves that lead on from it."""

from types import MappingProxyType

from lasca.rules import fen
from lasca.rules.board import COORDINATES, MEN_A_SIDE, Board, Color, owner, prisoners, promotes
from lasca.rules.errors import IllegalMoveError, ImpossiblePositionError, quoted
from lasca.rules.move import Move
from lasca.rules.movement import Path, follow, legal_paths
from lasca.rules.refusal import why_illegal


class Position:
    """The columns and the side to move. It never changes; `Position()` is the start."""

    __slots__ = ("_board", "_moves", "_turn")

    def __init__(self, columns: Board | None = None, turn: Color = Color.WHITE) -> None:
        self._board = fen.read(fen.START)[0] if columns is None else dict(columns)
        self._turn = Color(turn)
        self._moves: tuple[Move, ...] | None = None
        _check_possible(self._board)

    @classmethod
    def from_fen(cls, text: str) -> "Position":
        return cls(*fen.read(text))

    def fen(self) -> str:
        return fen.write(self._board, self._turn)

    @property
    def columns(self) -> Board:
        """The men on each occupied square, commander first: `{"d4": "Wbb", ...}`."""
        return MappingProxyType(self._board)

    @property
    def turn(self) -> Color:
        return self._turn

    def legal_moves(self) -> list[Move]:
        if self._moves is None:
            self._moves = tuple(map(Move, legal_paths(self._board, self._turn)))
        return list(self._moves)

    def play(self, move: Move | str) -> "Position":
        """The position after the move, which may be given in the notation."""
        if isinstance(move, str):
            move = Move.parse(move)
        if move not in self.legal_moves():
            raise IllegalMoveError(self.why_illegal(move.path))
        # A legal move cannot make a position impossible, so skip the checks.
        after = object.__new__(Position)
        after._board = follow(self._board, move.path)
        after._turn = self._turn.opponent
        after._moves = None
        return after

    def why_illegal(self, path: Path) -> str:
        return why_illegal(self._board, self._turn, self.legal_moves(), path)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._turn is other._turn and self._board == other._board

    def __hash__(self) -> int:
        return hash((frozenset(self._board.items()), self._turn))

    def __repr__(self) -> str:
        return f"Position.from_fen('{self.fen()}')"

    def _repr_svg_(self) -> str:
        from lasca.render.board import picture

        return picture(self)


def perft(position: Position, depth: int) -> int:
    """How many lines of exactly `depth` plies lead on from the position, draws ignored."""
    if depth == 0:
        return 1
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    return sum(perft(position.play(move), depth - 1) for move in moves)


def _check_possible(board: Board) -> None:
    for square, column in board.items():
        if square not in COORDINATES:
            raise ImpossiblePositionError(f"{quoted(str(square))} is not a playing square.")
        if not column or column.strip("wbWB"):
            raise ImpossiblePositionError(
                f"{quoted(column)} on {square} is not a column: men are w, b, W and B."
            )
        if owner(column).value in prisoners(column).lower():
            raise ImpossiblePositionError(
                f"The colours alternate in the column on {square}:"
                " all of one side's men must be above all of the other's."
            )
        if promotes(column, square):
            raise ImpossiblePositionError(
                f"{owner(column)}'s soldier on {square} commands on its far rank,"
                " where it would be an officer."
            )
    men = "".join(board.values()).lower()
    for color in Color:
        if (count := men.count(color.value)) > MEN_A_SIDE:
            raise ImpossiblePositionError(
                f"{color} has {count} men, prisoners included, and a side has only {MEN_A_SIDE}."
            )
