"""The analysis board's jobs."""

from collections.abc import Generator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from lasca.engine.analysis import Analysis, Limit, Line
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.worker.job import Job
from lasca.worker.pace import Pace

if TYPE_CHECKING:  # The page imports this module too, and has no use for the search.
    from lasca.engine.analyst import Analyst
    from lasca.engine.prover import Prover

_NODES = 4_000_000  # The search ends in a minute or two, so that an open board spares the battery.
_PROOF_NODES = 2_000_000
_PLIES_SHOWN = 16

Report = dict[str, Any]


@dataclass(frozen=True)
class Analyse(Job[Report, Report]):
    """Finds the best lines, and reports them as the search deepens."""

    lines: int = 3
    is_endless: bool = False

    def run(self, node: Node) -> Generator[Report | None, None, Report]:
        pace, report, is_news = Pace(), {}, False
        limit = Limit() if self.is_endless else Limit(_NODES)
        for analysis in _analyst().analyse(node, limit, self.lines):
            if analysis:
                report, is_news = _report(analysis), True
            if is_news and pace.is_due():
                is_news = False
                yield report
            else:
                yield None
        return report


@dataclass(frozen=True)
class Prove(Job[None, list[list[str]] | None]):
    """Tries to prove a side's win. It answers with the winning line, or one for each defence."""

    winner: str

    def run(self, node: Node) -> Generator[None, None, list[list[str]] | None]:
        prover = _prover(Color(self.winner))
        if not (yield from prover.prove(node, Limit(_PROOF_NODES))):
            return None
        lines = [prover.line(node)]
        if node.position.turn is not prover.winner:
            lines = [prover.line(node, move) for move in node.position.legal_moves()]
        return [[str(move) for move in line[:_PLIES_SHOWN]] for line in lines]


@dataclass(frozen=True)
class FindThreat(Job[None, list[Any] | None]):
    """Finds the `Gain` that the side not to move could force, if there is one."""

    def run(self, node: Node) -> Generator[None, None, list[Any] | None]:
        from lasca.coach.review import tactics

        gain = yield from tactics.threat(node)
        return gain.to_json() if gain else None


def lines_in(report: Report) -> list[Line]:
    return [
        Line(tuple(map(Move.parse, moves)), score, wins_in)
        for moves, score, wins_in in report["lines"]
    ]


def _report(analysis: Analysis) -> Report:
    lines = [
        [[str(move) for move in line.moves[:_PLIES_SHOWN]], line.score, line.wins_in]
        for line in analysis.lines
    ]
    return {"depth": analysis.depth, "lines": lines}


@cache
def _analyst() -> "Analyst":
    """The one analyst for all positions, so that each search gains from the last."""
    from lasca.engine.analyst import Analyst

    return Analyst()


@lru_cache(maxsize=1)
def _prover(winner: Color) -> "Prover":
    """The latest side's prover, which knows the answers when a player walks through its proof."""
    from lasca.engine.prover import Prover

    return Prover(winner)
