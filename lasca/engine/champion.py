"""The strongest opponent's search, which looks for a proof once it is far ahead."""

import time
from collections.abc import Generator, Mapping
from dataclasses import replace

from lasca.engine.analysis import UNLIMITED, Limit
from lasca.engine.analyst import Analyst
from lasca.engine.chances import FAR_AHEAD
from lasca.engine.prover import Prover, holds
from lasca.proof.proof import Proof
from lasca.rules.board import Color
from lasca.rules.history import detached
from lasca.rules.move import Move
from lasca.rules.node import Node

_SHORTCUT = Limit(nodes=3000)


class Champion:
    """Keeps its table, and its latest proof for each side, from move to move."""

    def __init__(self) -> None:
        self._analyst = Analyst()
        self._provers = {color: Prover(color) for color in Color}
        self._proved: dict[Color, Mapping[str, str]] = {color: {} for color in Color}

    def has_proved(self, node: Node, color: Color) -> Generator[None, None, bool]:
        """Whether the moves of its latest proof win from this place in this game."""
        return holds(Proof(color, node.position, self._proved[color]), node)

    def proved_move(self, node: Node) -> Generator[None, None, Move | None]:
        """A move that keeps a proved win, if it has one. The node must offer a choice of moves."""
        turn = node.position.turn
        if not (yield from self.has_proved(node, turn)):
            return None
        # A proof may dawdle, so a quicker win takes its place if that can be proved too.
        for analysis in self._analyst.analyse(node, _SHORTCUT):
            yield
            if analysis and (line := analysis.lines[0]).wins_in and line.score > 0:
                after = detached(node).play(line.moves[0])
                if (yield from self._prove(after, turn, _SHORTCUT)):
                    return line.moves[0]
        return Move.parse(self._proved[turn][node.position.fen()])

    def search(self, node: Node, limit: Limit) -> Generator[None, None, Move]:
        """The best move within the limit. Far ahead, half of the effort goes to a proof.

        A limit of nodes is left to the ordinary search alone, so that it is kept exactly.
        """
        turn, deadline, shared = node.position.turn, time.perf_counter() + limit.seconds, 0
        for analysis in self._analyst.analyse(node, limit):
            yield
            if not analysis:
                continue
            best = analysis.lines[0]
            if best.score >= FAR_AHEAD and limit.nodes == UNLIMITED:
                nodes, seconds = analysis.nodes - shared, deadline - time.perf_counter()
                share = replace(limit, nodes=nodes, seconds=seconds)
                if (yield from self._prove(node, turn, share)):
                    return (yield from self.proved_move(node)) or best.moves[0]
                shared = analysis.nodes
        return best.moves[0]

    def _prove(self, node: Node, color: Color, limit: Limit) -> Generator[None, None, bool]:
        if proof := (yield from self._provers[color].prove(node, limit)):
            self._proved[color] = proof.moves
        return proof is not None
