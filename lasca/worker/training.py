"""The jobs of the practice with openings and endings."""

from collections.abc import Generator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from lasca.engine.analysis import Limit, Line
from lasca.engine.chances import FAR_AHEAD
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.worker.job import Job

_SEARCH, _PROOF, _HINT = Limit(nodes=20_000), Limit(nodes=30_000), Limit(nodes=100_000)
_REFUTING_PLIES = 7


class Prospect(StrEnum):
    """What is known of an ending for the player who is trying to win it."""

    WON = "won"
    LOST = "lost"
    LIKELY = "likely"  # Nothing is proved, but the player is far ahead.
    DOUBTFUL = "doubtful"


@dataclass(frozen=True)
class Refute(Job[None, list[Any]]):
    """Shows why a move is bad. It answers with the `Gain` that it allows, if any, and a line."""

    move: str

    def run(self, node: Node) -> Generator[None, None, list[Any]]:
        from lasca.coach.review import tactics
        from lasca.engine.book import shipped_book

        after = node.play(self.move)
        if gain := (yield from tactics.blunder(node, Move.parse(self.move))):
            return [gain.to_json(), list(map(str, gain.line))]
        line = shipped_book().line(after.position)
        if len(line) < _REFUTING_PLIES and not after.outcome:
            line = list((yield from _best_line(after, _SEARCH)).moves)
        return [None, list(map(str, line[:_REFUTING_PLIES]))]


@dataclass(frozen=True)
class Defend(Job[None, list[Any]]):
    """Defends an ending. It answers with a move, the `Prospect`, and any exact `wins_in`."""

    def run(self, node: Node) -> Generator[None, None, list[Any]]:
        from lasca.engine.prover import Prover

        best = yield from _best_line(node, _SEARCH)
        move, defender = str(best.moves[0]), node.position.turn
        if best.wins_in:
            return [move, Prospect.LOST if best.wins_in > 0 else Prospect.WON, abs(best.wins_in)]
        leader = defender if best.score > 0 else defender.opponent
        if (yield from Prover(leader, table_bits=15).prove(node, _PROOF)):
            return [move, Prospect.LOST if leader is defender else Prospect.WON, None]
        return [move, Prospect.LIKELY if best.score <= -FAR_AHEAD else Prospect.DOUBTFUL, None]


@dataclass(frozen=True)
class FindWin(Job[None, str]):
    """Finds a hint in an ending: the first move of the quickest win, or else the best move."""

    def run(self, node: Node) -> Generator[None, None, str]:
        return str((yield from _best_line(node, _HINT)).moves[0])


def _best_line(node: Node, limit: Limit) -> Generator[None, None, Line]:
    from lasca.engine.analyst import Analyst

    for analysis in Analyst(table_bits=14).analyse(node, limit):
        if analysis:
            best = analysis.lines[0]
        yield
    return best
