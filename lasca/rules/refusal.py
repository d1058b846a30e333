"""Why a move is not allowed."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from lasca.message import Message, OneOf, SquareName
from lasca.rules.board import Board, Color, Square, jumped_square, offset, owner, promotes
from lasca.rules.move import Move
from lasca.rules.movement import FORWARD, Path, follow


class Breach(Enum):
    """The rule that a move would break."""

    NO_MOVE = auto()
    NO_COLUMN = auto()
    ENEMY_MAN = auto()
    ENEMY_COMMANDER = auto()
    MUST_CAPTURE = auto()
    BLOCKED = auto()
    MUST_GO_ON = auto()
    STEP_ENDS_MOVE = auto()
    PROMOTION_ENDS_MOVE = auto()
    NOT_DIAGONAL = auto()
    TOO_FAR = auto()
    BACKWARD = auto()
    STEP_IN_CAPTURE = auto()
    JUMPED_TWICE = auto()
    OCCUPIED = auto()
    NOTHING_TO_JUMP = auto()
    OWN_COLUMN = auto()


_SENTENCES = {
    Breach.NO_MOVE: Message("The game is over: {side} has no move."),
    Breach.NO_COLUMN: Message("There is no column on {square}."),
    Breach.MUST_CAPTURE: Message("{side} must capture: {moves}."),
    Breach.BLOCKED: Message("The column on {square} is blocked."),
    Breach.MUST_GO_ON: Message("The capture must go on: {moves}."),
    Breach.STEP_ENDS_MOVE: Message("A step is one square, so the move ends on {square}."),
    Breach.PROMOTION_ENDS_MOVE: Message(
        "The soldier becomes an officer on {square}, and that ends the move."
    ),
    Breach.NOT_DIAGONAL: Message(
        "Men move diagonally, and {square} to {target} is not a diagonal."
    ),
    Breach.TOO_FAR: Message("A man moves one square, or jumps two to capture."),
    Breach.BACKWARD: Message("A soldier only moves forward. Only an officer can move back."),
    Breach.STEP_IN_CAPTURE: Message("After a jump, the move can only go on with another jump."),
    Breach.JUMPED_TWICE: Message("You cannot jump over {square} twice in one move."),
    Breach.OCCUPIED: Message("A move must end on an empty square, and {square} is not empty."),
    Breach.NOTHING_TO_JUMP: Message(
        "A man moves one square. There is nothing on {square} to jump over."
    ),
}
# These are written out for each side to move, since other languages inflect a side's name.
_SENTENCES_BY_SIDE = {
    Color.WHITE: {
        Breach.ENEMY_MAN: Message("It is White's move, and the column on {square} is Black's."),
        Breach.ENEMY_COMMANDER: Message(
            "It is White's move, and the column on {square} is Black's: the top man decides."
        ),
        Breach.OWN_COLUMN: Message("You cannot jump over your own men, and {square} is White's."),
    },
    Color.BLACK: {
        Breach.ENEMY_MAN: Message("It is Black's move, and the column on {square} is White's."),
        Breach.ENEMY_COMMANDER: Message(
            "It is Black's move, and the column on {square} is White's: the top man decides."
        ),
        Breach.OWN_COLUMN: Message("You cannot jump over your own men, and {square} is Black's."),
    },
}


class Refusal(Message):
    """Why a move is not allowed: the rule, the side, the squares and the moves to make instead."""

    def __init__(
        self, cause: Breach, side: Color, *squares: Square, moves: Sequence[Move] = ()
    ) -> None:
        self.cause, self.side, self.squares, self.moves = cause, side, squares, tuple(moves)
        places: dict[str, object] = {"side": side}
        places |= zip(("square", "target"), map(SquareName, squares), strict=False)
        if moves:
            places["moves"] = OneOf(moves)
        super().__init__((_SENTENCES | _SENTENCES_BY_SIDE[side])[cause].english, **places)


def refuse(board: Board, turn: Color, legal: Sequence[Move], path: Path) -> Refusal:
    """Explain a path that is no legal move. A lone square asks why its column cannot move."""
    origin = path[0]
    if not legal:
        return Refusal(Breach.NO_MOVE, turn)
    if origin not in board:
        return Refusal(Breach.NO_COLUMN, turn, origin)
    if owner(board[origin]) is not turn:
        is_column = len(board[origin]) > 1
        return Refusal(Breach.ENEMY_COMMANDER if is_column else Breach.ENEMY_MAN, turn, origin)
    if legal[0].is_capture and not any(move.path[:2] == path[:2] for move in legal):
        return Refusal(Breach.MUST_CAPTURE, turn, moves=legal)
    if len(path) == 1:
        return Refusal(Breach.BLOCKED, turn, origin)
    if longer := [move for move in legal if move.path[: len(path)] == path]:
        return Refusal(Breach.MUST_GO_ON, turn, moves=longer)
    jumped: list[Square | None] = []
    for hops, (at, landing) in enumerate(pairwise(path)):
        if hops and jumped[-1] is None:
            return Refusal(Breach.STEP_ENDS_MOVE, turn, at)
        if hops and promotes(board[origin], at):
            return Refusal(Breach.PROMOTION_ENDS_MOVE, turn, at)
        if refusal := _refuse_hop(follow(board, path[: hops + 1]), at, landing, jumped):
            return refusal
        jumped.append(jumped_square(at, landing))
    raise AssertionError(f"{path} is legal")


def _refuse_hop(
    board: Board, at: Square, landing: Square, jumped: list[Square | None]
) -> Refusal | None:
    turn = owner(board[at])
    files, ranks = offset(at, landing)
    over = jumped_square(at, landing)
    if abs(files) != abs(ranks) or not files:
        return Refusal(Breach.NOT_DIAGONAL, turn, at, landing)
    if abs(ranks) > 2:
        return Refusal(Breach.TOO_FAR, turn, at, landing)
    if ranks // abs(ranks) not in FORWARD[board[at][0]]:
        return Refusal(Breach.BACKWARD, turn, at, landing)
    if over is None and jumped:
        return Refusal(Breach.STEP_IN_CAPTURE, turn, at, landing)
    if over and over in jumped:
        return Refusal(Breach.JUMPED_TWICE, turn, over)
    if landing in board:
        return Refusal(Breach.OCCUPIED, turn, landing)
    if over and over not in board:
        return Refusal(Breach.NOTHING_TO_JUMP, turn, over)
    if over and owner(board[over]) is turn:
        return Refusal(Breach.OWN_COLUMN, turn, over)
    return None
