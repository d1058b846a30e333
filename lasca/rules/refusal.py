"""Why a move is not allowed."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from lasca.message import Message, OneOf, SquareName
from lasca.rules.board import Board, Color, Square, leapt_square, offset, owner, promotes
from lasca.rules.move import Move
from lasca.rules.movement import FORWARD, Path, follow


class Cause(Enum):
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
    Cause.NO_MOVE: Message("The game is over: {side} has no move."),
    Cause.NO_COLUMN: Message("There is no column on {square}."),
    Cause.MUST_CAPTURE: Message("{side} must capture: {moves}."),
    Cause.BLOCKED: Message("The column on {square} is blocked."),
    Cause.MUST_GO_ON: Message("The capture must go on: {moves}."),
    Cause.STEP_ENDS_MOVE: Message("A step is one square, so the move ends on {square}."),
    Cause.PROMOTION_ENDS_MOVE: Message(
        "The soldier becomes an officer on {square}, and that ends the move."
    ),
    Cause.NOT_DIAGONAL: Message("Men move diagonally, and {square} to {target} is not a diagonal."),
    Cause.TOO_FAR: Message("A man moves one square, or jumps two to capture."),
    Cause.BACKWARD: Message("A soldier only moves forward. Only an officer can move back."),
    Cause.STEP_IN_CAPTURE: Message("After a jump, the move can only go on with another jump."),
    Cause.JUMPED_TWICE: Message("You cannot jump over {square} twice in one move."),
    Cause.OCCUPIED: Message("A move must end on an empty square, and {square} is not empty."),
    Cause.NOTHING_TO_JUMP: Message(
        "A man moves one square. There is nothing on {square} to jump over."
    ),
}
# By the side to move. Other languages bend a side's name to say whose a column is.
_SENTENCES_BY_SIDE = {
    Color.WHITE: {
        Cause.ENEMY_MAN: Message("It is White's move, and the column on {square} is Black's."),
        Cause.ENEMY_COMMANDER: Message(
            "It is White's move, and the column on {square} is Black's: the top man decides."
        ),
        Cause.OWN_COLUMN: Message("You cannot jump over your own men, and {square} is White's."),
    },
    Color.BLACK: {
        Cause.ENEMY_MAN: Message("It is Black's move, and the column on {square} is White's."),
        Cause.ENEMY_COMMANDER: Message(
            "It is Black's move, and the column on {square} is White's: the top man decides."
        ),
        Cause.OWN_COLUMN: Message("You cannot jump over your own men, and {square} is Black's."),
    },
}


class Refusal(Message):
    """The cause, the side to move, the squares at fault and the moves to make instead."""

    def __init__(
        self, cause: Cause, side: Color, *squares: Square, moves: Sequence[Move] = ()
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
        return Refusal(Cause.NO_MOVE, turn)
    if origin not in board:
        return Refusal(Cause.NO_COLUMN, turn, origin)
    if owner(board[origin]) is not turn:
        is_column = len(board[origin]) > 1
        return Refusal(Cause.ENEMY_COMMANDER if is_column else Cause.ENEMY_MAN, turn, origin)
    if legal[0].is_capture and not any(move.path[:2] == path[:2] for move in legal):
        return Refusal(Cause.MUST_CAPTURE, turn, moves=legal)
    if len(path) == 1:
        return Refusal(Cause.BLOCKED, turn, origin)
    if longer := [move for move in legal if move.path[: len(path)] == path]:
        return Refusal(Cause.MUST_GO_ON, turn, moves=longer)
    jumped: list[Square | None] = []
    for hops, (at, landing) in enumerate(pairwise(path)):
        if hops and jumped[-1] is None:
            return Refusal(Cause.STEP_ENDS_MOVE, turn, at)
        if hops and promotes(board[origin], at):
            return Refusal(Cause.PROMOTION_ENDS_MOVE, turn, at)
        if refusal := _refuse_hop(follow(board, path[: hops + 1]), at, landing, jumped):
            return refusal
        jumped.append(leapt_square(at, landing))
    raise AssertionError(f"{path} is legal")


def _refuse_hop(
    board: Board, at: Square, landing: Square, jumped: list[Square | None]
) -> Refusal | None:
    turn = owner(board[at])
    files, ranks = offset(at, landing)
    over = leapt_square(at, landing)
    if abs(files) != abs(ranks) or not files:
        return Refusal(Cause.NOT_DIAGONAL, turn, at, landing)
    if abs(ranks) > 2:
        return Refusal(Cause.TOO_FAR, turn, at, landing)
    if ranks // abs(ranks) not in FORWARD[board[at][0]]:
        return Refusal(Cause.BACKWARD, turn, at, landing)
    if over is None and jumped:
        return Refusal(Cause.STEP_IN_CAPTURE, turn, at, landing)
    if over and over in jumped:
        return Refusal(Cause.JUMPED_TWICE, turn, over)
    if landing in board:
        return Refusal(Cause.OCCUPIED, turn, landing)
    if over and over not in board:
        return Refusal(Cause.NOTHING_TO_JUMP, turn, over)
    if over and owner(board[over]) is turn:
        return Refusal(Cause.OWN_COLUMN, turn, over)
    return None
