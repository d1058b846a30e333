"""Checks a proof by playing the winner's moves against every defence, with `lasca.rules` alone.

A proof holds if every line ends with the loser unable to move. No line may come back to a position
or run to 100 plies without a capture or a soldier move, so no draw rule can save the loser.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from lasca.proof.proof import Proof, ProofError
from lasca.rules import fen
from lasca.rules.board import Board, Color, is_officer, jumped_square
from lasca.rules.errors import quoted
from lasca.rules.move import Move
from lasca.rules.movement import follow, legal_paths
from lasca.rules.node import OCCURRENCES_TO_DRAW, QUIET_PLIES_TO_DRAW, Node

_POSITIONS_BETWEEN_PAUSES = 100


class Extent(NamedTuple):
    """The size of a proof that holds. Lines and runs are counted in plies."""

    positions: int
    longest_line: int
    longest_quiet_run: int  # A quiet run is a series of officers' steps.
    first_quiet_run: int  # The longest that begins at the start.


def check(proof: Proof, node: Node | None = None) -> Extent:
    """Measure the proof, or raise `ProofError` with the first fault that is found in it.

    With a `node`, the proof must also hold after the moves that led to that place in a game.
    """
    return next(filter(None, checking(proof, node)))


def checking(proof: Proof, node: Node | None = None) -> Iterator[Extent | None]:
    """Do the work of `check`, yielding None at each pause and the extent at the end."""
    node = node or Node(proof.start)
    if node.position != proof.start:
        raise ProofError("The proof starts from another position.")
    if node.outcome and not node.outcome.winner:
        raise ProofError("The game is already drawn.")
    past = Counter(each.position.fen() for each in node.repeatable())
    drawn = {place for place, seen in past.items() if seen >= OCCURRENCES_TO_DRAW - 1}

    # By FEN: the longest line and the longest quiet run from there, or None while on the path.
    below: dict[str, tuple[int, int] | None] = {}

    def visit(place: str, board: Board, turn: Color) -> Iterator[tuple[str, Board, Color]]:
        """Yield each unvisited position that follows this one, then record this one's lengths."""
        below[place] = None
        paths, other = legal_paths(board, turn), turn.opponent
        if turn is proof.winner:
            if not paths:
                raise ProofError(f"{turn} cannot move in {place}.")
            if move := proof.moves.get(place):
                paths = [path for path in paths if str(Move(path)) == move]
                if not paths:
                    raise ProofError(f"{quoted(move)} is not a legal move in {place}.")
            elif len(paths) > 1:
                raise ProofError(f"The proof has no move for {place}.")
        line = run = 0
        for path in paths:
            after = follow(board, path)
            reached = fen.write(after, other)
            if reached not in below:
                yield reached, after, other
            if not (lengths := below[reached]):
                raise ProofError(f"The proof goes in a circle through {reached}.")
            if reached in drawn:
                raise ProofError(f"The game would be drawn by repetition in {reached}.")
            line = max(line, lengths[0] + 1)
            if is_officer(board[path[0]]) and not jumped_square(path[0], path[1]):
                run = max(run, lengths[1] + 1)
        if run + (node.quiet_plies if place == start else 0) >= QUIET_PLIES_TO_DRAW:
            raise ProofError(f"A line from {place} is drawn by 100 quiet plies.")
        below[place] = line, run

    # A stack of generators takes the place of recursion, so that a line may be of any length.
    start = proof.start.fen()
    stack = [visit(start, proof.start.columns, proof.start.turn)]
    while stack:
        if unseen := next(stack[-1], None):
            stack.append(visit(*unseen))
            if len(below) % _POSITIONS_BETWEEN_PAUSES == 0:
                yield None
        else:
            stack.pop()
    line, run = below[start] or (0, 0)
    yield Extent(len(below), line, max(run for _, run in filter(None, below.values())), run)
