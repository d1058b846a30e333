"""The worker's side of the analysis board and the review."""

import time
from collections.abc import Generator
from typing import Any

from lasca.app.study import wire
from lasca.coach.review.judge import Judge
from lasca.engine.analysis import Analysis, Limit
from lasca.engine.analyst import Analyst
from lasca.rules.move import Move
from lasca.rules.node import Node

LINES = 3
_NODES = 4_000_000  # A minute or two: a board left open must not drain a battery.
_PLIES_SHOWN = 12
_SECONDS_BETWEEN_REPORTS = 0.3  # Each makes the page redraw.


class _Pace:
    def __init__(self) -> None:
        self._next = 0.0

    def is_due(self) -> bool:
        """The first report is due at once."""
        if time.monotonic() < self._next:
            return False
        self._next = time.monotonic() + _SECONDS_BETWEEN_REPORTS
        return True


class StudyJobs:
    def __init__(self) -> None:
        self._analyst = Analyst()

    def analyse(self, node: Node) -> Generator[Any, None, Any]:
        pace, latest, unsaid = _Pace(), None, False
        for analysis in self._analyst.analyse(node, Limit(_NODES), LINES):
            if analysis:
                latest, unsaid = analysis, True
            if latest and unsaid and pace.is_due():
                unsaid = False
                yield _report(latest)
            else:
                yield None
        return latest and _report(latest)

    def review(self, last: Node) -> Generator[Any, None, list[Any]]:
        """Verdicts come a few at a time, each with its ply."""
        pace, batch = _Pace(), list[Any]()
        for judged in Judge().review(last):
            if judged:
                batch.append([judged[0].ply, wire.write_verdict(judged[1])])
            if batch and pace.is_due():
                yield batch
                batch = []
            else:
                yield None
        return batch

    def attempt(self, before: Node, move: str, best: str) -> Generator[None, None, list[Any]]:
        verdict = yield from Judge().attempt(before, Move.parse(move), Move.parse(best))
        return wire.write_verdict(verdict)


def _report(analysis: Analysis) -> dict[str, Any]:
    lines = [[wire.write_line(line, _PLIES_SHOWN), line.wins_in] for line in analysis.lines]
    return {"depth": analysis.depth, "lines": lines}
