"""Iterative deepening: the best lines from a place in a game, better the longer it runs."""

import time
from collections.abc import Generator, Iterable
from contextlib import suppress
from functools import reduce

from lasca.engine.analysis import MAX_DEPTH, Analysis, Limit, Line
from lasca.engine.chances import DECIDED, WIN
from lasca.engine.network import Evaluate, Network, shipped
from lasca.engine.quickest import QuickestWin
from lasca.engine.routes import Routes, captures, to_move, to_route
from lasca.engine.search import MAX_PLY, TABLE_BITS, OutOfNodesError, Search, Table
from lasca.engine.state import mover_for
from lasca.engine.symmetry import distinct_moves
from lasca.engine.tuning import TUNING
from lasca.rules.move import Move
from lasca.rules.node import Node

# None is a pause, where the caller may do other work or drop the search.
Analysing = Generator[Analysis | None, None, Analysis]

_EXCHANGE_NODES = 100


class Analyst:
    """Analyses positions, and keeps what it learns for the next in a table of fixed size."""

    def __init__(
        self,
        table_bits: int = TABLE_BITS,
        network: Network | None = None,
        evaluate: Evaluate | None = None,
        sight: int = MAX_PLY,
    ) -> None:
        network = network or shipped()
        self.mover, self.table = mover_for(network), Table(table_bits)
        self.evaluate, self.sight = evaluate or network.evaluate, sight

    def analyse(
        self,
        node: Node,
        limit: Limit,
        lines: int = 1,
        moves: Iterable[Move] | None = None,
        prove: bool = True,
    ) -> Analysing:
        """Yield an analysis after each depth, and a last one, which is also returned.

        Only `moves` are considered, if given. Otherwise two mirror images make one line. Without
        `prove`, no line has a `wins_in`.
        """
        started = time.perf_counter()
        # After an officer's step, only one of two images may lead back to an earlier position.
        if moves is None and lines > 1 and not node.quiet_plies:
            moves = distinct_moves(node.position)
        root = _Root(self, node, moves, limit.nodes)

        def report() -> Analysis:
            found = sorted(map(root.line, root.routes[:lines]), key=lambda line: -line.score)
            return Analysis(tuple(found), root.depth, root.nodes, time.perf_counter() - started)

        try:
            for finished_depth in root.deepen(min(limit.depth, MAX_DEPTH), lines, prove):
                yield report() if finished_depth else None
                # Even with no time at all, one ply is searched.
                if root.depth and (
                    limit.stopped() or time.perf_counter() - started >= limit.seconds
                ):
                    break
            else:
                return report()
        except OutOfNodesError:
            pass
        last = report()
        yield last
        return last


class _Root:
    """The moves at the root, best first, with what is known of each."""

    def __init__(
        self, analyst: Analyst, node: Node, moves: Iterable[Move] | None, budget: int
    ) -> None:
        self._mover, self._budget = analyst.mover, budget
        self._state = self._mover.state(node)
        self._past = [self._mover.state(at).key for at in node.repeatable()][::-1]
        self._search = Search(
            self._mover, analyst.table, self._past, budget, analyst.evaluate, analyst.sight
        )
        self._quickest: QuickestWin | None = None
        self.routes = list(self._state.routes())
        remembered = analyst.table.best_route(self._state.key)
        self.routes.sort(key=lambda route: route != remembered)
        if moves is not None:
            wanted = set(map(to_route, moves))
            self.routes = [route for route in self.routes if route in wanted]
        # Until a search says more, each move is worth what the position looks to be.
        guess = analyst.evaluate(self._state.total, self._state.side)
        self._found: dict[int, tuple[int, Routes]] = {
            route: (guess, (route,)) for route in self.routes
        }
        self._proved: set[int] = set()
        self.depth = 0

    @property
    def nodes(self) -> int:
        return self._search.count()

    def line(self, route: int) -> Line:
        score, routes = self._found[route]
        moves = (len(routes) + 1) // 2 if score > 0 else -len(routes) // 2
        wins_in = moves if route in self._proved else None
        return Line(tuple(map(to_move, routes + self._captures_after(routes))), score, wins_in)

    def _captures_after(self, routes: Routes) -> Routes:
        """The rest of the exchange, for a line that a limit has cut short in the middle of one."""
        state = reduce(self._mover.play, routes, self._state)
        if not captures(state.own, state.foe, state.officers, state.side):
            return ()
        evaluate = self._mover.network.evaluate
        search = Search(self._mover, Table(0), [0], _EXCHANGE_NODES, evaluate, MAX_PLY)
        with suppress(OutOfNodesError):
            list(search.score(*state._replace(quiet=0), 0, -WIN, WIN, 1))
        return search.variations[1]

    def deepen(self, last_depth: int, lines: int, prove: bool) -> Generator[bool, None, None]:
        """Search depth after depth. Yield False at a pause, and True when a depth is finished."""
        for depth in range(1, last_depth + 1):
            for rank in range(min(lines, len(self.routes))):
                for _ in self._find_line(rank, depth, prove):
                    yield False
            self.depth = depth
            yield True
            if all(
                route in self._proved if prove else WIN - abs(self._found[route][0]) <= depth
                for route in self.routes[:lines]
            ):
                return

    def _find_line(self, rank: int, depth: int, prove: bool) -> Generator[None, None, None]:
        """Bring to this rank the best of the moves that rank no higher."""
        if self.routes[rank] in self._proved:
            return
        guess = self._found[self.routes[rank]][0]
        width = TUNING.window if depth > 3 else 2 * WIN
        alpha, beta = max(-WIN, guess - width), min(WIN, guess + width)
        while not alpha < (score := (yield from self._try_moves(rank, depth, alpha, beta))) < beta:
            width *= 2
            if score <= alpha:
                alpha = max(-WIN, score - width)
            else:
                beta = min(WIN, score + width)
        if prove and abs(score) > DECIDED:
            yield from self._prove(rank, WIN - abs(score))

    def _try_moves(
        self, rank: int, depth: int, alpha: int, beta: int
    ) -> Generator[None, None, int]:
        search, best, left = self._search, -WIN, (depth - 1) * TUNING.deepening
        for tried, route in enumerate(self.routes[rank:]):
            after = self._mover.play(self._state, route)
            if tried:
                score = -(yield from search.score(*after, left, -alpha - 1, -alpha, 1))
            if not tried or alpha < score < beta:
                score = -(yield from search.score(*after, left, -beta, -alpha, 1))
            best = max(best, score)
            if score > alpha:
                alpha = score
                if score >= beta:
                    # No line is known for this score yet, so the move keeps its last one.
                    self._promote(rank, score, self._found[route][1])
                    break
                self._promote(rank, score, (route, *search.variations[1]))
        return best

    def _promote(self, rank: int, score: int, routes: Routes) -> None:
        self._found[routes[0]] = score, routes
        self.routes.remove(routes[0])
        self.routes.insert(rank, routes[0])

    def _prove(self, rank: int, plies: int) -> Generator[None, None, None]:
        """Try to make a win or loss exact, with a share of the effort so far."""
        quickest = self._quickest = self._quickest or QuickestWin(self._mover, self._past)
        quickest.nodes, quickest.budget = 0, min(2000 + self.nodes // 2, self._budget - self.nodes)
        try:
            ending = yield from quickest.ending(self._state, self.routes[rank:], plies)
        except OutOfNodesError:
            ending = None
        self._search.count(quickest.nodes)
        if ending:
            score = WIN - len(ending)
            self._promote(rank, score if len(ending) % 2 else -score, tuple(ending))
            self._proved.add(ending[0])
