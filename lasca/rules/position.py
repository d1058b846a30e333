"""A position that the rules allow, and the moves that lead on from it."""

from types import MappingProxyType

from lasca.message import Message, OneOf, SquareName
from lasca.rules import fen
from lasca.rules.board import (
    COORDINATES,
    MEN_A_SIDE,
    Board,
    Color,
    owner,
    prisoners,
    promotes,
    side_named,
)
from lasca.rules.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    ImpossiblePositionError,
    not_a_square,
    quoted,
)
from lasca.rules.move import Move, not_a_move
from lasca.rules.movement import Path, follow, legal_paths
from lasca.rules.refusal import Refusal, refuse

_UNPROMOTED = {
    Color.WHITE: Message(
        "White's soldier on {square} is on top in the last row, so he must be an officer."
    ),
    Color.BLACK: Message(
        "Black's soldier on {square} is on top in the last row, so he must be an officer."
    ),
}


class Position:
    """A position: the columns and the side to move. It is immutable. `Position()` is the start."""

    __slots__ = ("_board", "_moves", "_turn")

    def __init__(self, columns: Board | str | None = None, turn: Color | str | None = None) -> None:
        usual_turn = Color.WHITE
        if isinstance(columns, str):
            columns, usual_turn = fen.read(columns)
        self._board = fen.read(fen.START)[0] if columns is None else dict(columns)
        self._turn = usual_turn if turn is None else side_named(turn)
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

    def find_move(self, move: Move | str) -> Move:
        """Find the legal move that is meant. In text, a capture may be given by its two ends."""
        if not isinstance(move, Move | str):
            raise not_a_move(repr(move))
        legal = self.legal_moves()
        given = Move.parse(move) if isinstance(move, str) else move
        if given in legal:
            return given
        fitting = [each for each in legal if (each.origin, each.target) == given.path]
        if len(fitting) > 1:
            raise ambiguous(str(move), fitting)
        if fitting and isinstance(move, str):
            return fitting[0]
        raise IllegalMoveError(self.refusal(given.path))

    def play(self, move: Move | str) -> "Position":
        """The position after the move, which may be given in the notation."""
        move = self.find_move(move)
        # A legal move cannot make a position impossible, so skip the checks.
        after = object.__new__(Position)
        after._board = follow(self._board, move.path)
        after._turn = self._turn.opponent
        after._moves = None
        return after

    def refusal(self, path: Path) -> Refusal:
        """Why the path is no legal move. A lone square asks why its column cannot move."""
        return refuse(self._board, self._turn, self.legal_moves(), path)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._turn is other._turn and self._board == other._board

    def __hash__(self) -> int:
        return hash((frozenset(self._board.items()), self._turn))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._board, self._turn)

    def __repr__(self) -> str:
        return f"Position.from_fen('{self.fen()}')"

    def _repr_svg_(self) -> str:
        from lasca.render.board import picture

        return picture(self)


def ambiguous(text: str, routes: list[Move]) -> AmbiguousMoveError:
    places = {"text": quoted(text), "moves": OneOf(routes)}
    if len(routes) == 2:
        return AmbiguousMoveError(Message("Two routes fit {text}: {moves}.", **places))
    return AmbiguousMoveError(Message("Several routes fit {text}: {moves}.", **places))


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
            raise ImpossiblePositionError(not_a_square(quoted(str(square))))
        if not (column and isinstance(column, str)) or column.strip("wbWB"):
            raise ImpossiblePositionError(fen.not_a_column(str(column), square))
        if owner(column).value in prisoners(column).lower():
            raise ImpossiblePositionError(
                Message(
                    "The colours alternate in the column on {square}:"
                    " all of one side’s men must be above all of the other’s.",
                    square=SquareName(square),
                )
            )
        if promotes(column, square):
            sentence = _UNPROMOTED[owner(column)].english
            raise ImpossiblePositionError(Message(sentence, square=SquareName(square)))
    men = "".join(board.values()).lower()
    for color in Color:
        if (count := men.count(color.value)) > MEN_A_SIDE:
            raise ImpossiblePositionError(
                Message(
                    "{side} has {count} men, prisoners included, and a side has only 11.",
                    side=color,
                    count=count,
                )
            )
