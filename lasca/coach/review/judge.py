"""Grading moves by search.

A game is judged from its last move back to its first. What a move led to is then known before it
is graded, so a trap that sprang ten moves later is still laid at the right door.
"""

from collections.abc import Generator
from dataclasses import replace
from functools import cache

from lasca.coach.review.credit import credit
from lasca.coach.review.stretch import HORIZON, must_capture
from lasca.coach.review.verdict import LOSSES, Grade, Verdict, grade
from lasca.engine.analysis import Limit, Line
from lasca.engine.analyst import Analyst
from lasca.engine.book import shipped_book
from lasca.engine.chances import DECIDED, WIN
from lasca.engine.openings import NAMED
from lasca.rules.board import FILES
from lasca.rules.history import detached
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position

NODES = 6_000  # For each position that offers a choice.
_SECOND_LOOK = 2  # Times as many again, before a move is blamed or praised.
_LONGEST_LINE = 40


class Judge:
    """Its generators yield None to give way, and may be dropped at any pause."""

    def __init__(self, nodes: int = NODES) -> None:
        self._analyst, self._nodes = Analyst(), nodes

    def review(self, last: Node) -> Generator[tuple[Node, Verdict] | None, None, None]:
        """Each move up to this node with its verdict, latest first."""
        ignores_draws = last.parent and last.parent.outcome  # As under the classic rules.
        outlook = yield from self._outlook(detached(last) if ignores_draws else last, self._nodes)
        for node in last.back_to_start():
            if node.parent and node.move:
                verdict = yield from self._verdict(node.parent, _preceded(node.move, outlook))
                outlook = verdict.best
                yield node, verdict

    def attempt(self, before: Node, move: Move, best: Move) -> Generator[None, None, Verdict]:
        """Another move from a reviewed position, and the best, each given the same search."""
        before, nodes = detached(before), self._nodes * _SECOND_LOOK
        rival = yield from self._search(before, nodes, [best])
        played = yield from self._search(before, nodes, [move])
        return (yield from self._weighed(before, played, rival))

    def _verdict(self, before: Node, played: Line) -> Generator[None, None, Verdict]:
        move, position = played.moves[0], before.position
        others = [other for other in position.legal_moves() if other != move]
        if not others:
            return Verdict(played, None, Grade.FORCED)
        is_named = position.play(move) in _on_the_way_to_named_openings()
        before = detached(before)
        if abs(played.score) <= DECIDED and (book := dict(shipped_book().moves(position))):
            other = max(others, key=book.__getitem__)
            played, rival = replace(played, score=book[move]), Line((other,), book[other])
            if is_named or grade(played, rival) not in (Grade.MISTAKE, Grade.BLUNDER):
                return Verdict(played, rival, Grade.BOOK)
            found = yield from self._search(before, self._nodes, [other])
            rival = replace(found, score=rival.score)
        else:
            rival = yield from self._search(before, self._nodes, others)
            if _is_notable(position, played, rival):
                rival = yield from self._search(before, self._nodes * _SECOND_LOOK, others)
        return (yield from self._weighed(before, played, rival))

    def _weighed(self, before: Node, played: Line, rival: Line) -> Generator[None, None, Verdict]:
        """With both lines long enough to explain it, if it calls for that."""
        position = before.position
        if _is_notable(position, played, rival):
            played = yield from self._played_out(before, played)
            rival = yield from self._played_out(before, rival)
        return Verdict(played, rival, grade(played, rival), credit(position, played, rival))

    def _played_out(self, node: Node, line: Line) -> Generator[None, None, Line]:
        """A search's line can stop short, even in the middle of an exchange."""
        moves = list(line.moves)
        for ply in range(_LONGEST_LINE):
            if ply == len(moves):
                if ply >= HORIZON // 2 and not must_capture(node.position):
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

    def _search(self, node: Node, nodes: int, moves: list[Move]) -> Generator[None, None, Line]:
        thinking = self._analyst.analyse(node, Limit(nodes), moves=moves, prove=False)
        while True:
            try:
                next(thinking)
            except StopIteration as end:
                best: Line = end.value.lines[0]
                return best
            yield


@cache
def _on_the_way_to_named_openings() -> set[Position]:
    """They are theory, whatever the book thinks of them."""
    positions = set()
    for _, moves in NAMED:
        for image in (moves, moves.translate(str.maketrans(FILES, FILES[::-1]))):
            position = Position()
            for move in image.split():
                positions.add(position := position.play(move))
    return positions


def _is_notable(position: Position, played: Line, rival: Line) -> bool:
    return grade(played, rival) in LOSSES or credit(position, played, rival) is not None


def _preceded(move: Move, line: Line) -> Line:
    """The line as the side that moves before it sees it. A win is then a ply farther off."""
    score = -line.score
    if abs(score) > DECIDED + 1:
        score -= 1 if score > 0 else -1
    return Line((move, *line.moves[: _LONGEST_LINE - 1]), score)
