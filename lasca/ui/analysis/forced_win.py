"""The search for a proof that one side wins from the position on the analysis board."""

from functools import partial

from lasca.engine.analysis import Line
from lasca.engine.chances import DECIDED
from lasca.rules.board import Color
from lasca.rules.history import detached
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.worker.analysis import Prove
from lasca.worker.client import JobSlot, WorkerClient


class ForcedWin:
    """The proof for one node, which is sought beside the engine's ordinary search."""

    def __init__(self, worker: WorkerClient, node: Node) -> None:
        self._search, self._node = JobSlot(worker), node
        self._sought: Color | None = None
        self.winner: Color | None = None
        # The winner's line, or else the answer to each defence. A line's key is its first move.
        self.lines: dict[Move, Line] = {}

    def seek(self, winner: Color) -> None:
        """Look for a proof that this side wins, unless that has been tried."""
        if winner is not self._sought and not (self.winner or self._node.outcome):
            self._sought = winner
            self._search.ask(Prove(winner.value), detached(self._node), partial(self._hear, winner))

    def cancel(self) -> None:
        self._search.cancel()
        self._sought = None

    def joined_with(self, lines: list[Line]) -> list[Line]:
        """Put the proof's lines in place of the search's, unless those are exact wins."""
        if self.winner is not self._node.position.turn:
            return [line if line.wins_in else self.lines.get(line.moves[0], line) for line in lines]
        if lines and (lines[0].wins_in or 0) > 0:
            return lines
        others = [line for line in lines if line.moves[0] not in self.lines]
        return [*self.lines.values(), *others][: max(1, len(lines))]

    def _hear(self, winner: Color, answer: list[list[str]] | None) -> None:
        if answer:
            score = DECIDED + 1 if winner is self._node.position.turn else -DECIDED - 1
            lines = [Line(tuple(map(Move.parse, moves)), score) for moves in answer]
            self.winner, self.lines = winner, {line.moves[0]: line for line in lines}
