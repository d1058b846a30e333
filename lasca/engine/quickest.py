"""The quickest win: a search of every move, with no evaluation and no pruning that could err."""

from collections import Counter
from collections.abc import Generator, Sequence

from lasca.engine.search import NODES_BETWEEN_PAUSES, OutOfNodesError
from lasca.engine.state import Mover, State
from lasca.rules.node import OCCURRENCES_TO_DRAW, QUIET_PLIES_TO_DRAW

_SLOTS = 1 << 16
_NEVER = 1000


class QuickestWin:
    """Measures short wins from one place in a game. `past` has the keys up to and including it.

    A quickest win never repeats itself, so the only repetitions that matter are of positions that
    the game has already seen twice. Results then hold by whatever path a position is reached.
    """

    def __init__(self, mover: Mover, past: Sequence[int]) -> None:
        self.nodes = self.budget = 0
        self._play = mover.play
        self._drawn = {
            key for key, seen in Counter(past).items() if seen >= OCCURRENCES_TO_DRAW - 1
        }
        # A key, the most plies known to be too few, and the fewest known to be enough.
        self._known = [(-1, 0, 0)] * _SLOTS

    def ending(
        self, state: State, routes: Sequence[int], plies: int
    ) -> Generator[None, None, list[int] | None]:
        """The quickest win against the longest defence, starting with one of the routes.

        The side to move is the winner if `plies` is odd. A win that takes longer gives None.
        """
        for length in range(2 - plies % 2, plies + 1, 2):
            if (yield from self._by_routes(state, routes, length)):
                break
        else:
            return None
        line = []
        for left in range(length - 1, -1, -1):
            for route in routes:
                after = self._play(state, route)
                if left % 2 == 0:
                    if (yield from self._ends(after, left)):
                        break
                elif left == 1 or not (yield from self._ends(after, left - 2)):
                    break
            line.append(route)
            state, routes = after, after.routes()
        return line

    def _ends(self, state: State, plies: int) -> Generator[None, None, bool]:
        """Whether the side that would make the last of so many plies can win within them."""
        if self.nodes >= self.budget:
            raise OutOfNodesError
        self.nodes += 1
        if self.nodes % NODES_BETWEEN_PAUSES == 0:
            yield
        routes = state.routes()
        if not routes:
            return plies % 2 == 0
        if not plies or state.quiet >= QUIET_PLIES_TO_DRAW or state.key in self._drawn:
            return False
        quiet = state.quiet if state.quiet + plies > QUIET_PLIES_TO_DRAW else 0
        key = quiet << 61 | state.key << 1 | plies % 2
        known, too_few, enough = self._known[key % _SLOTS]
        if known != key:
            too_few, enough = 0, _NEVER
        if not too_few < plies < enough:
            return plies >= enough
        ends = yield from self._by_routes(state, routes, plies)
        self._known[key % _SLOTS] = (key, too_few, plies) if ends else (key, plies, enough)
        return ends

    def _by_routes(
        self, state: State, routes: Sequence[int], plies: int
    ) -> Generator[None, None, bool]:
        winner_moves = plies % 2 == 1
        for route in routes:
            if (yield from self._ends(self._play(state, route), plies - 1)) == winner_moves:
                return winner_moves
        return not winner_moves
