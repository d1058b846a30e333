"""The job that checks the answer to an exercise of the player's own."""

from collections.abc import Generator
from dataclasses import dataclass

from lasca.engine.analysis import Limit
from lasca.engine.chances import DECIDED, winning_chances
from lasca.rules.node import Node
from lasca.worker.job import Job

_NODES = 60_000  # A few seconds on a phone.
_TABLE_BITS = 16
_SAME_SCORE = 30  # Less than three points of winning chances in a hundred.
_MISTAKE = 0.1  # The winning chances that a wrong answer gives away.


@dataclass(frozen=True)
class CheckMove(Job[None, tuple[bool, list[str]]]):
    """Compares the move that led to the node with all the others that could have been played.

    It answers whether another is clearly better, and with the moves that a solver could fairly
    choose: the best if one is better, and otherwise all that are about as good.
    """

    def run(self, node: Node) -> Generator[None, None, tuple[bool, list[str]]]:
        from lasca.engine.analyst import Analyst

        assert node.parent
        legal, scores = node.parent.position.legal_moves(), {}
        search = Analyst(_TABLE_BITS).analyse(node.parent, Limit(_NODES), len(legal), legal)
        for analysis in search:
            if analysis:
                scores = {str(line.moves[0]): line.score for line in analysis.lines}
            yield None
        best, own = max(scores.values()), scores.pop(str(node.move))
        # Of two forced wins the slower is not as good.
        is_slower = best > DECIDED and own < best
        is_beaten = is_slower or winning_chances(best) - winning_chances(own) > _MISTAKE
        standard = best if is_beaten else own
        margin = 0 if abs(standard) > DECIDED else _SAME_SCORE
        return is_beaten, [move for move, score in scores.items() if score >= standard - margin]
