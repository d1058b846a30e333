"""The review's jobs."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import Any

from lasca.coach.review.verdict import Verdict
from lasca.coach.review.verdict_json import read_verdict, write_verdict
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.worker.job import Job
from lasca.worker.pace import Pace

Batch = list[list[Any]]  # Verdicts as JSON, each paired with the depth of its move.


@dataclass(frozen=True)
class ReviewGame(Job[Batch, Batch]):
    """Judges every move up to the node, latest first."""

    is_deep: bool = False

    def run(self, node: Node) -> Generator[Batch | None, None, Batch]:
        from lasca.coach.review.judge import Judge

        return _in_batches((Judge().deeper() if self.is_deep else Judge()).review(node))


@dataclass(frozen=True)
class FindReasons(Job[Batch, Batch]):
    """Completes verdicts that were stored without their reasons."""

    verdicts: Batch

    def run(self, node: Node) -> Generator[Batch | None, None, Batch]:
        return _in_batches(self._explained(node.line()))

    def _explained(self, line: list[Node]) -> Iterator[tuple[Node, Verdict] | None]:
        from lasca.coach.review.judge import Judge

        judge = Judge()
        for depth, written in self.verdicts:
            before = line[depth - 1]
            verdict = yield from judge.explained(before, read_verdict(written, before.position))
            yield line[depth], verdict


@dataclass(frozen=True)
class JudgeAttempt(Job[None, list[Any]]):
    move: str
    best: str

    def run(self, node: Node) -> Generator[None, None, list[Any]]:
        from lasca.coach.review.judge import Judge

        verdict = yield from Judge().attempt(node, Move.parse(self.move), Move.parse(self.best))
        return write_verdict(verdict)


def _in_batches(
    judging: Iterator[tuple[Node, Verdict] | None],
) -> Generator[Batch | None, None, Batch]:
    pace, batch = Pace(), Batch()
    for judged in judging:
        if judged:
            batch.append([judged[0].depth, write_verdict(judged[1])])
        if batch and pace.is_due():
            yield batch
            batch = []
        else:
            yield None
    return batch
