"""Why a move is not allowed, in a player's words."""

from collections.abc import Sequence
from itertools import pairwise

from lasca.rules.board import Board, Color, Square, leapt_square, offset, owner, promotes
from lasca.rules.move import Move
from lasca.rules.movement import FORWARD, Path, follow


def why_illegal(board: Board, turn: Color, legal: Sequence[Move], path: Path) -> str:
    """Explain a path that is no legal move. A lone square asks why its column cannot move."""
    origin = path[0]
    if not legal:
        return f"The game is over: {turn} has no move."
    if origin not in board:
        return f"There is no column on {origin}."
    if owner(board[origin]) is not turn:
        because = ": the top man decides" if len(board[origin]) > 1 else ""
        return f"It is {turn}'s move, and the column on {origin} is {turn.opponent}'s{because}."
    if legal[0].is_capture and not any(move.path[:2] == path[:2] for move in legal):
        return f"{turn} must capture: {either(legal)}."
    if len(path) == 1:
        return f"The column on {origin} is blocked."
    longer = [move for move in legal if move.path[: len(path)] == path]
    if longer:
        return f"The capture must go on: {either(longer)}."
    leapt: list[Square | None] = []
    for hops, (at, landing) in enumerate(pairwise(path)):
        if hops and leapt[-1] is None:
            return f"A step is one square, so the move ends on {at}."
        if hops and promotes(board[origin], at):
            return f"The soldier becomes an officer on {at}, and that ends the move."
        if fault := _fault_in_hop(follow(board, path[: hops + 1]), at, landing, leapt):
            return fault
        leapt.append(leapt_square(at, landing))
    raise AssertionError(f"{path} is legal")


def _fault_in_hop(
    board: Board, at: Square, landing: Square, leapt: list[Square | None]
) -> str | None:
    files, ranks = offset(at, landing)
    over = leapt_square(at, landing)
    if abs(files) != abs(ranks) or not files:
        return f"Men move diagonally, and {at} to {landing} is not a diagonal."
    if abs(ranks) > 2:
        return "A move steps one square, or leaps two to capture."
    if ranks // abs(ranks) not in FORWARD[board[at][0]]:
        return "A soldier only moves forward. Officers may go back."
    if over is None and leapt:
        return "A capture goes on only by leaping."
    if over and over in leapt:
        return f"No square may be leapt twice in one move, and {over} has been."
    if landing in board:
        return f"A move must end on an empty square, and {landing} is taken."
    if over and over not in board:
        return f"A move steps one square, and there is nothing on {over} to leap."
    if over and owner(board[over]) is owner(board[at]):
        return f"A column cannot leap its own side, and {over} is {owner(board[at])}'s."
    return None


def either(moves: Sequence[Move]) -> str:
    """`c3xe5, e3xc5 or e3xg5`."""
    *others, last = map(str, moves)
    return f"{', '.join(others)} or {last}" if others else last
