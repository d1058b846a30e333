"""Grading moves by search.

A game is judged from its last move back to its first. What a move led to is then known before it
is graded, so a trap that sprang ten moves later is still blamed on the right move.
"""

from collections.abc import Callable, Generator
from dataclasses import replace
from functools import partial

from lasca.coach.review import diagnosis
from lasca.coach.review.credit import credit
from lasca.coach.review.material import must_capture
from lasca.coach.review.reason import Cause
from lasca.coach.review.verdict import ABOUT_AS_GOOD, LOSSES, Grade, Verdict, grade
from lasca.engine.analysis import Limit, Line
from lasca.engine.analyst import Analyst
from lasca.engine.book import shipped_book
from lasca.engine.chances import DECIDED, WIN
from lasca.rules.history import detached
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position

NODES = 6_000  # The unit of search. The efforts below are multiples of it.
# A glance is for a one-sided game, and a look for any other choice. A close look comes before blame
# or praise, and a last look before blame that has no proved reason.
_GLANCE, _LOOK, _CLOSE_LOOK, _LAST_LOOK = 0.1, 0.3, 1.3, 2
DEEPER = 5  # A deeper review searches this many times as much.
_ONE_SIDED, _FAR_BEHIND, _PLAIN_LOSS = 0.03, 0.12, 0.3  # All are winning chances.
_SHORTEST_LINE, _LONGEST_LINE = 10, 40  # The plies of a line that is searched for a reason.


class Judge:
    """Grades moves. Its generators yield None to give way, and may be dropped at any pause."""

    def __init__(self, nodes: int = NODES) -> None:
        self._analyst, self._nodes = Analyst(), nodes

    def deeper(self) -> "Judge":
        return Judge(self._nodes * DEEPER)

    def review(self, last: Node) -> Generator[tuple[Node, Verdict] | None, None, None]:
        """Judge each move up to this node, latest first."""
        ignores_draws = last.parent and last.parent.outcome  # Classic rules play past a draw.
        outlook = yield from self._outlook(detached(last) if ignores_draws else last, self._nodes)
        for node in last.back_to_start():
            if node.parent and node.move:
                verdict = yield from self._verdict(node.parent, _preceded(node.move, outlook))
                outlook = verdict.best
                yield node, verdict

    def attempt(self, before: Node, move: Move, best: Move) -> Generator[None, None, Verdict]:
        """Judge another move from a reviewed position, giving it and the best the same search.

        Its reason tells only what the move allows, so that it does not give the best one away.
        """
        before, nodes = detached(before), self._nodes * _LAST_LOOK
        rival = yield from self._search(before, nodes, [best])
        played = yield from self._search(before, nodes, [move])
        verdict = Verdict(played, rival, grade(played, rival))
        if verdict.loss <= ABOUT_AS_GOOD:
            return verdict
        played = yield from self._played_out(before, played)
        rival = yield from self._played_out(before, rival)
        return replace(verdict, reason=(yield from diagnosis.refutation(before, played, rival)))

    def explained(self, before: Node, verdict: Verdict) -> Generator[None, None, Verdict]:
        """Add its reason and answers to a verdict that has a mark."""
        if not (verdict.mark and verdict.rival):
            return verdict
        before = detached(before)
        played = yield from self._played_out(before, verdict.played)
        rival = yield from self._played_out(before, verdict.rival)
        verdict = replace(verdict, played=played, rival=rival)
        if verdict.credit:
            return replace(verdict, reason=(yield from diagnosis.praise(before, played, rival)))
        reason = yield from diagnosis.criticism(before, played, rival)
        return replace(verdict, reason=reason, answers=(yield from self._answers(before, verdict)))

    def _verdict(self, before: Node, played: Line) -> Generator[None, None, Verdict]:
        move, position = played.moves[0], before.position
        others = [other for other in position.legal_moves() if other != move]
        if not others:
            return Verdict(played, None, Grade.FORCED)
        before, book = detached(before), _book_scores(position)
        if book and abs(played.score) <= DECIDED:
            other = max(others, key=book.__getitem__)
            played, rival = replace(played, score=book[move]), Line((other,), book[other])
            if grade(played, rival) not in LOSSES:
                return Verdict(played, rival, Grade.BOOK)
            found = yield from self._search(before, self._nodes, [other])
            rival = replace(found, score=rival.score)
        else:
            nodes, wanted = self._nodes * _CLOSE_LOOK, partial(_effort, position, played)
            rival = yield from self._search(before, nodes, others, wanted)
        verdict = Verdict(played, rival, grade(played, rival), credit(position, played, rival))
        verdict = yield from self.explained(before, verdict)
        is_unproved = verdict.reason and verdict.reason.cause is Cause.JUDGEMENT
        if is_unproved and verdict.is_bad and not book and abs(played.score) <= DECIDED:
            return (yield from self._last_look(before, move, others))
        return verdict

    def _last_look(
        self, before: Node, move: Move, others: list[Move]
    ) -> Generator[None, None, Verdict]:
        """Judge a move again with a deeper search, because no reason for its blame was proved."""
        played = yield from self._search(before, self._nodes * _LAST_LOOK, [move])
        rival = yield from self._search(before, self._nodes * _LAST_LOOK, others)
        return (yield from self.explained(before, Verdict(played, rival, grade(played, rival))))

    def _answers(self, before: Node, verdict: Verdict) -> Generator[None, None, tuple[Move, ...]]:
        answers, book = [verdict.best.moves[0]], _book_scores(before.position)
        rest = set(before.position.legal_moves()) - {verdict.played.moves[0], *answers}
        while verdict.is_grave and (moves := sorted(rest.difference(answers), key=str)):
            if book and abs(verdict.best.score) <= DECIDED:
                move = max(moves, key=book.__getitem__)
                line = Line((move,), book[move])
            else:
                wanted = partial(_effort_for_answer, verdict.best)
                line = yield from self._search(before, self._nodes, moves, wanted)
            if verdict.best.chances - line.chances > ABOUT_AS_GOOD:
                break
            answers.append(line.moves[0])
        return tuple(answers)

    def _played_out(self, node: Node, line: Line) -> Generator[None, None, Line]:
        """Extend a search's line, which can stop short, even in the middle of an exchange."""
        moves = list(line.moves)
        for ply in range(_LONGEST_LINE):
            if ply == len(moves):
                if ply >= _SHORTEST_LINE and not must_capture(node.position):
                    break
                moves += (yield from self._outlook(node, self._nodes // 10)).moves
            if ply == len(moves) or (node := node.add(moves[ply])).outcome:
                return replace(line, moves=tuple(moves[: ply + 1]))
        return replace(line, moves=tuple(moves[:_LONGEST_LINE]))

    def _outlook(self, node: Node, nodes: int) -> Generator[None, None, Line]:
        """The best line for the side to move, which has no moves if the game is over."""
        if outcome := node.outcome:
            return Line((), -WIN if outcome.winner else 0)
        return (yield from self._search(node, nodes, node.position.legal_moves()))

    def _search(
        self,
        node: Node,
        nodes: float,
        moves: list[Move],
        wanted: Callable[[Line], float] | None = None,
    ) -> Generator[None, None, Line]:
        """Find the best of the moves. After each depth, `wanted` says what effort is enough."""
        thinking = self._analyst.analyse(node, Limit(int(nodes)), moves=moves, prove=False)
        while True:
            try:
                found = next(thinking)
            except StopIteration as end:
                best: Line = end.value.lines[0]
                return best
            if found and wanted and found.nodes >= self._nodes * wanted(found.lines[0]):
                return found.lines[0]
            yield


def _effort(position: Position, played: Line, rival: Line) -> float:
    """Say how much search is enough for the best other move, by how it now compares."""
    chances, loss = (played.chances, rival.chances), rival.chances - played.chances
    if min(chances) > 1 - _ONE_SIDED or max(chances) < _ONE_SIDED:
        return _GLANCE
    if loss > _PLAIN_LOSS:
        return _LOOK
    is_in_doubt = loss > ABOUT_AS_GOOD or credit(position, played, rival)
    return _CLOSE_LOOK if is_in_doubt else _LOOK


def _effort_for_answer(best: Line, other: Line) -> float:
    return _GLANCE if best.chances - other.chances > _FAR_BEHIND else _LOOK


def _book_scores(position: Position) -> dict[Move, int]:
    """Give the book's score of every legal move, or nothing outside the book."""
    return dict(shipped_book().moves(position))


def _preceded(move: Move, line: Line) -> Line:
    """The line as the side that moves before it sees it. A win is then a ply farther off."""
    score = -line.score
    if abs(score) > DECIDED + 1:
        score -= 1 if score > 0 else -1
    return Line((move, *line.moves[: _LONGEST_LINE - 1]), score)
