"""The compiled engine's opinion of a position's moves."""

from functools import lru_cache

from lasca.engine.chances import WIN
from lasca.engine.opponent import table_bits
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position
from tools.native.player import NativeEngine


class Scorer:
    """Scores positions. Every search starts afresh, so no score depends on an earlier question."""

    def __init__(self, nodes: int) -> None:
        self._engine = NativeEngine(nodes)
        self._engine.machine["slots"] = (1 << table_bits(nodes)) - 1
        self._best = lru_cache(1000)(self._search)

    def choose(self, position: Position) -> Move:
        moves = position.legal_moves()
        return moves[0] if len(moves) == 1 else self._best(position)[0]

    def score(self, position: Position) -> int:
        return self._best(position)[1] if position.legal_moves() else -WIN

    def scores(self, position: Position) -> dict[Move, int]:
        """Each move's score from a search of its own, the best first."""
        scores = {move: -self.score(position.play(move)) for move in position.legal_moves()}
        return dict(sorted(scores.items(), key=lambda item: -item[1]))

    def _search(self, position: Position) -> tuple[Move, int]:
        self._engine.new_game(0)
        return self._engine.choose(Node(position)), int(self._engine.machine["score"])
