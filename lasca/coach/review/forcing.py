"""What a side can force against every defence.

The search tries every move of the defender and has no evaluation, so what it finds is proved. It
needs no network weights. When its budget runs out it reports less, never something false.
"""

from collections import Counter, defaultdict
from collections.abc import Generator, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from lasca.coach.review import material
from lasca.coach.review.bitboard import Bitboard, bitboard, is_quiet, play
from lasca.coach.review.gain import Aim, Gain, Method
from lasca.coach.review.measures import CHANGED_BY_STEPS, measure
from lasca.engine.routes import PATHS, captures, steps, to_move, to_route
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.rules.node import OCCURRENCES_TO_DRAW, QUIET_PLIES_TO_DRAW, Node
from lasca.rules.position import Position

_NODES_BETWEEN_PAUSES = 500
_PLIES_TO_A_MAN = 5  # A later gain is preferred only if it wins a man more per this many plies.
NO_LIMIT = 1000  # More than any amount, and more than any number of plies.


class Reach(NamedTuple):
    """How deep a search may go, and how many positions it may visit."""

    plies: int
    nodes: int


USUAL = Reach(plies=11, nodes=12_000)


def forced_gain(
    node: Node,
    side: Color,
    since: Position | None = None,
    *,
    aim: Aim = Aim.MEN,
    least: int = 1,
    enough: int = NO_LIMIT,
    reach: Reach = USUAL,
    expected: Sequence[Move] = (),
    lasting: bool = True,
) -> Generator[None, None, Gain | None]:
    """Find the most telling gain of `least` or more that the side can force from the node.

    It is counted from `since`, or else from the node. Either side may be to move. The `expected`
    moves are tried first, and the search goes no deeper once it has proved `enough`. In a search
    for men, a win that turns up is reported as a win. A `lasting` gain also survives the defender's
    next step, so that a man who is won back at once by a sacrifice does not count.
    """
    if (outcome := node.outcome) and not outcome.winner:
        return None
    search = _ForcingSearch(node, side, aim, since or node.position, expected, lasting)
    root, found, search.budget = bitboard(node.position), None, reach.nodes
    need = NO_LIMIT if aim is Aim.WIN else least
    with suppress(_BudgetSpentError):
        for plies in range(min(reach.plies, QUIET_PLIES_TO_DRAW - 2 - node.quiet_plies) + 1):
            if not (yield from search.forces(root, need, plies)):
                continue
            if need == NO_LIMIT or (yield from search.forces(root, NO_LIMIT, plies)):
                aim, found = Aim.WIN, (NO_LIMIT, plies)
                break
            while (yield from search.forces(root, need + 1, plies)):
                need += 1
            if not found or (need - found[0]) * _PLIES_TO_A_MAN > plies - found[1]:
                found = need, plies
            if need >= enough:
                break
            need += 1
    if not found:
        return None
    search.budget = 1 << 30  # The proof is in the table, so its line costs little more.
    line = yield from search.line(root, *found)
    return _described(node.position, side, aim, *found, line)


def _described(
    start: Position, side: Color, aim: Aim, amount: int, plies: int, line: tuple[Move, ...]
) -> Gain:
    positions = accumulate(line, Position.play, initial=start)
    own = [(at, move) for at, move in zip(positions, line, strict=False) if at.turn is side]
    first, method = (own[0][1], _method(*own[0])) if own else (None, Method.NONE)
    frees = any(material.frees_prisoners(at, move) for at, move in own)
    return Gain(side, aim, 0 if aim is Aim.WIN else amount, plies, line, first, method, frees)


def _method(position: Position, move: Move) -> Method:
    after = position.play(move)
    if move.is_capture:
        return Method.CAPTURE
    if material.must_capture(after):
        return Method.SACRIFICE
    return Method.SQUEEZE if after.legal_moves() and not material.safe_moves(after) else Method.STEP


class _BudgetSpentError(Exception):
    pass


class _ForcingSearch:
    def __init__(
        self,
        node: Node,
        side: Color,
        aim: Aim,
        since: Position,
        expected: Sequence[Move],
        lasting: bool,
    ) -> None:
        self.nodes, self.budget, self._pause = 0, 0, _NODES_BETWEEN_PAUSES
        self._side, self._lasting = int(side is Color.BLACK), lasting
        self._measure, self._steps_count = measure(aim, side, since), aim in CHANGED_BY_STEPS
        # The quickest way repeats nothing, so only the game's own repetitions can draw it.
        seen = Counter(at.position for at in node.repeatable() if at is not node)
        self._drawn = {
            bitboard(at) for at, times in seen.items() if times >= OCCURRENCES_TO_DRAW - 1
        }
        # By need and board: the most plies known to be too few, and the fewest known to be enough.
        self._known: defaultdict[int, dict[Bitboard, tuple[int, int]]] = defaultdict(dict)
        # The route that last settled each board, and by side how well each route has done.
        self._first: dict[Bitboard, int] = {}
        self._rank = [0] * len(PATHS), [0] * len(PATHS)
        board = bitboard(node.position)
        for route in map(to_route, expected):
            self._first[board], board = route, play(board, route)

    def forces(self, board: Bitboard, need: int, plies: int) -> Generator[None, None, bool]:
        """Whether the side reaches the need, or wins. Captures go on when the plies run out.

        `plies` is -1 after a step beyond the last ply, which tests whether a gain lasts.
        """
        self.nodes += 1
        if self.nodes >= self._pause:
            if self.nodes >= self.budget:
                raise _BudgetSpentError
            self._pause += _NODES_BETWEEN_PAUSES
            yield
        _, own, foe, officers, turn, _ = board
        attacks, is_last_step, is_reached = turn == self._side, False, False
        if routes := captures(own, foe, officers, turn):
            left = plies - (plies > 0)
        elif not (routes := steps(own, foe, officers, turn)):
            return not attacks
        else:
            left, is_last_step = plies - 1, plies <= 1 and not self._steps_count
            if is_reached := self._measure(board) >= need:
                if attacks or plies < 0 or not self._lasting:
                    return True
            elif plies <= 0:
                return False
        if self._drawn and board in self._drawn:
            return False
        if len(routes) == 1:
            return (yield from self.forces(play(board, routes[0]), need, left))

        known = self._known[need]
        too_few, enough = known.get(board, (-2, NO_LIMIT))
        if plies >= 0 and not too_few < plies < enough:
            return plies >= enough
        result = not attacks
        for route in self._ordered(board, routes):
            # Most nodes are last steps that change nothing, and these need not be played.
            if is_last_step and is_quiet(board, route):
                self.nodes, is_forced = self.nodes + 1, is_reached
            else:
                is_forced = yield from self.forces(play(board, route), need, left)
            if is_forced == attacks:
                self._first[board], result = route, attacks
                self._rank[turn][route] -= plies * plies + 1
                break
        if plies >= 0:
            known[board] = (too_few, plies) if result else (plies, enough)
        return result

    def _ordered(self, board: Bitboard, routes: Sequence[int]) -> list[int]:
        ordered = sorted(routes, key=self._rank[board[4]].__getitem__)
        if (first := self._first.get(board)) is not None:
            ordered.remove(first)
            ordered.insert(0, first)
        return ordered

    def line(
        self, board: Bitboard, need: int, plies: int
    ) -> Generator[None, None, tuple[Move, ...]]:
        """Play out a proved gain. The defender gives up as little, and as late, as it can."""
        line: list[Move] = []
        while True:
            jumps = captures(*board[1:5])
            routes = jumps or steps(*board[1:5])
            if not routes or (not jumps and self._measure(board) >= need):
                return tuple(line)
            plies, options = max(0, plies - 1), []
            for route in self._ordered(board, routes):
                after = play(board, route)
                if (soonest := (yield from self._soonest(after, need, plies))) is None:
                    continue
                if board[4] == self._side:
                    options.append(((False, soonest), route))
                else:
                    is_worse = need < NO_LIMIT and (yield from self.forces(after, need + 1, plies))
                    options.append(((is_worse, -soonest), route))
            route = min(options, key=lambda option: option[0])[1]
            line.append(to_move(route))
            board = play(board, route)

    def _soonest(self, board: Bitboard, need: int, most: int) -> Generator[None, None, int | None]:
        for plies in range(most + 1):
            if (yield from self.forces(board, need, plies)):
                return plies
        return None
