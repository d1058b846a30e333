"""Proves long wins, by a best-first search that the network guides.

Each position has a cost, which estimates the work of proving it, and is 0 once it is proved. The
winner follows its cheapest move, and the costs of the loser's moves add up. A repetition only
counts as no proof, so a cost may be wrong but a proof never is. A proof is seldom the quickest win.
"""

import math
import time
from array import array
from collections import Counter
from collections.abc import Container, Generator, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from lasca.engine.analysis import Limit
from lasca.engine.network import shipped
from lasca.engine.routes import STEP_COUNT, to_move, to_route
from lasca.engine.search import NODES_BETWEEN_PAUSES, OutOfNodesError
from lasca.engine.state import State, mover_for
from lasca.proof.checker import checking
from lasca.proof.proof import Proof, ProofError
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.rules.node import OCCURRENCES_TO_DRAW, QUIET_PLIES_TO_DRAW, Node

TABLE_BITS = 18
# A leaf's cost grows as exp((_WON - score) / _SLOPE). Most of a proof lies where the game is
# decided, so the cost must go on falling at scores far above any that matter in play.
_WON, _SLOPE = 14_000, 1600
_USUAL_DEFENCES = 3  # A leaf's cost is multiplied by the loser's number of moves, or else by this.
_PATIENCE = 1.1  # A line is left once it costs this many times as much as the next best.
_LONGEST_LINE = 500


class _Win(NamedTuple):
    """How a proved position is won."""

    route: int | None  # The winner's move or the longest defence. None at the end of the game.
    plies: int
    quiet_run: int  # The longest run of officers' steps that begins here.


class _Costs:
    """A table of fixed size, in which a new cost replaces whatever has its slot."""

    def __init__(self, bits: int) -> None:
        self._keys, self._costs = array("q", [-1]) * (1 << bits), array("d", [0]) * (1 << bits)
        self._last_slot = (1 << bits) - 1

    def get(self, key: int) -> float | None:
        slot = key & self._last_slot
        return self._costs[slot] if self._keys[slot] == key else None

    def put(self, key: int, cost: float) -> None:
        slot = key & self._last_slot
        self._keys[slot], self._costs[slot] = key, cost


class Prover:
    """Proves wins for one side, and keeps what it has proved from one search to the next.

    Its tables of costs have `2**table_bits` slots. It gives up at half as many proved positions.
    """

    def __init__(self, winner: Color, table_bits: int = TABLE_BITS) -> None:
        self.winner = winner
        self.nodes = self._last_node = 0
        self._side, self._table_bits = int(winner is Color.BLACK), table_bits
        self._mover = mover_for(shipped())
        self._most_wins = 1 << table_bits - 1
        self._guesses = _Costs(table_bits)
        self._forget()

    @property
    def is_full(self) -> bool:
        return len(self._wins) >= self._most_wins

    def knows(self, node: Node) -> bool:
        """Whether it has proved the position, though perhaps after other moves than these."""
        return self._mover.state(node).key in self._wins

    def prove(self, node: Node, limit: Limit) -> Generator[None, None, Proof | None]:
        """Find a proof that the checker passes for this place in the game, within the limit.

        It may be dropped at any pause, and the next search gains from the work so far.
        """
        if node.outcome and node.outcome.winner is not self.winner:
            return None
        self._last_node, deadline = self.nodes + limit.nodes, time.perf_counter() + limit.seconds
        if len(self._wins) > self._most_wins // 2 and not self.knows(node):
            self._forget()
        # What was proved in another game may run into a draw in this one, hence the second try.
        for _ in range(2):
            with suppress(OutOfNodesError):
                for _ in self._search(node):
                    if time.perf_counter() >= deadline or limit.stopped():
                        break
                    yield
            if not self.knows(node):
                return None
            if proof := (yield from self._checked_proof(node)):
                return proof
            self._forget()
        return None

    def line(self, node: Node, first: Move | None = None) -> tuple[Move, ...]:
        """The proof's moves against its longest defence, from a proved node to the game's end."""
        state, routes = self._mover.state(node), []
        route = to_route(first) if first else self._wins[state.key].route
        while route is not None:
            routes.append(route)
            state = self._mover.play(state, route)
            route = self._wins[state.key].route
        return tuple(map(to_move, routes))

    def _forget(self) -> None:
        # A position is only ever added after all that its proof needs, so no line can circle.
        self._wins: dict[int, _Win] = {}
        self._searched = _Costs(self._table_bits)

    def _search(self, node: Node) -> Iterator[None]:
        """Search until the node is proved or seems hopeless, with a pause every so many nodes."""
        root, pause = self._mover.state(node), self.nodes + NODES_BETWEEN_PAUSES
        if root.key in self._wins:
            return
        past = Counter(self._mover.state(each).key for each in node.repeatable())
        barred = {key for key, seen in past.items() if seen >= OCCURRENCES_TO_DRAW - 1}
        # A stack of generators takes the place of recursion, for which a browser has little room.
        stack = [self._expand(root, math.inf, barred)]
        while stack:
            if deeper := next(stack[-1], None):
                state, bound = deeper
                if len(stack) < _LONGEST_LINE:
                    stack.append(self._expand(state, bound, barred))
                else:
                    self._searched.put(state.key, math.inf)
            else:
                stack.pop()
            if stack and self.nodes >= pause:
                pause = self.nodes + NODES_BETWEEN_PAUSES
                yield

    def _expand(
        self, state: State, bound: float, barred: set[int]
    ) -> Iterator[tuple[State, float]]:
        """Work on a position until it is proved or costs `bound`, and then store what it costs.

        It yields each position that the caller must expand first, with a bound of its own.
        """
        self._count_node()
        key, routes, play = state.key, state.routes(), self._mover.play
        barred.add(key)
        afters = [play(state, route) for route in routes]
        costs = [self._cost(after, barred) for after in afters]
        while True:
            if state.side == self._side:
                cost, second, *_ = *sorted(costs), math.inf, math.inf
                chosen, allowed = cost, min(bound, second * _PATIENCE + 1)
            else:
                cost, chosen = sum(costs), max(costs, default=0)
                allowed = max(bound - (cost - chosen), chosen * 1.01)
            if not 0 < cost < bound:
                break
            at = costs.index(chosen)
            yield afters[at], allowed
            costs[at] = self._cost(afters[at], barred)
        barred.discard(key)
        if cost:
            self._searched.put(key, cost)
        else:
            self._note_win(state, zip(routes, afters, costs, strict=True))

    def _cost(self, state: State, barred: Container[int]) -> float:
        key = state.key
        if key in barred:
            return math.inf
        if win := self._wins.get(key):
            return 0 if state.quiet + win.quiet_run < QUIET_PLIES_TO_DRAW else math.inf
        if state.quiet >= QUIET_PLIES_TO_DRAW:
            return math.inf
        return self._searched.get(key) or self._guesses.get(key) or self._guess(state)

    def _guess(self, state: State) -> float:
        """The cost of a position that is new to the search, once its captures are played out."""
        self._count_node()
        routes, is_winners_turn = state.routes(), state.side == self._side
        if routes and routes[0] < STEP_COUNT:
            score = self._mover.network.evaluate(state.total, state.side)
            lead, defences = (score, _USUAL_DEFENCES) if is_winners_turn else (-score, len(routes))
            cost = 1 + defences * math.exp((_WON - lead) / _SLOPE)
        else:
            afters = [self._mover.play(state, route) for route in routes]
            costs = [self._cost(after, frozenset()) for after in afters]
            cost = min(costs, default=math.inf) if is_winners_turn else sum(costs)
            if not cost:
                self._note_win(state, zip(routes, afters, costs, strict=True))
        self._guesses.put(state.key, cost)
        return cost

    def _count_node(self) -> None:
        if self.nodes >= self._last_node or self.is_full:
            raise OutOfNodesError
        self.nodes += 1

    def _note_win(self, state: State, moves: Iterable[tuple[int, State, float]]) -> None:
        ways = []
        for route, after, cost in moves:
            if not cost:
                then = self._wins[after.key]
                ways.append(_Win(route, then.plies + 1, then.quiet_run + 1 if after.quiet else 0))
        if state.side == self._side:
            win = min(ways, key=lambda way: way.plies)
        else:
            longest = max(ways, key=lambda way: way.plies, default=_Win(None, 0, 0))
            win = longest._replace(quiet_run=max((way.quiet_run for way in ways), default=0))
        self._wins.setdefault(state.key, win)

    def _checked_proof(self, node: Node) -> Generator[None, None, Proof | None]:
        """Write out the proof of a proved node. None if it does not hold in this game."""
        moves, root = {}, self._mover.state(node)
        pending, seen = [(root, node.position)], {root.key}
        while pending:
            state, position = pending.pop()
            routes, chosen = state.routes(), self._wins[state.key].route
            if state.side == self._side and chosen is not None and len(routes) > 1:
                routes, moves[position.fen()] = (chosen,), str(to_move(chosen))
            for route in routes:
                after = self._mover.play(state, route)
                if after.key not in seen:
                    seen.add(after.key)
                    pending.append((after, position.play(to_move(route))))
            yield
        proof = Proof(self.winner, node.position, moves)
        return proof if (yield from holds(proof, node)) else None


def holds(proof: Proof, node: Node) -> Generator[None, None, bool]:
    """Whether the checker passes the proof at this place in a game."""
    try:
        for _ in checking(proof, node):
            yield
    except ProofError:
        return False
    return True
