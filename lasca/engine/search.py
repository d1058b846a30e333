"""The inner loop: alpha-beta to a given depth, then captures until the position is quiet."""

from collections.abc import Callable, Generator

from lasca.engine.chances import DECIDED, WIN
from lasca.engine.network import KEY
from lasca.engine.routes import PATHS, STEP_COUNT, captures, steps
from lasca.engine.state import Mover, State
from lasca.rules.node import QUIET_PLIES_TO_DRAW

MAX_PLY = 120
NODES_BETWEEN_PAUSES = 500
TABLE_CAPACITY = 150_000

# By key: the depth searched, the least and the most that the score can be, and the best route.
Table = dict[int, tuple[int, int, int, int]]
Evaluate = Callable[[int, int], int]


class OutOfNodesError(Exception):
    """Unwinds a search that has used its budget."""


class Search:
    """One search from one root. It may be dropped at any pause: the table stays sound."""

    def __init__(
        self,
        mover: Mover,
        table: Table,
        past: list[int],
        budget: int,
        evaluate: Evaluate,
        horizon: int,
    ) -> None:
        nodes, pause = 0, NODES_BETWEEN_PAUSES
        capture = mover.capture
        line = past + [0] * (MAX_PLY + 1)
        root = len(past) - 1
        merits = [0] * len(PATHS), [0] * len(PATHS)

        def quiesce(
            columns: list[int],
            own: int,
            foe: int,
            officers: int,
            total: int,
            side: int,
            alpha: int,
            beta: int,
            ply: int,
        ) -> int:
            nonlocal nodes
            if nodes >= budget:
                raise OutOfNodesError
            nodes += 1
            routes = captures(own, foe, officers, side)
            if not routes or ply >= horizon:
                return (
                    evaluate(total, side)
                    if routes or steps(own, foe, officers, side)
                    else ply - WIN
                )
            best = -WIN
            for route in routes:
                score = -quiesce(
                    *capture(columns, own, foe, officers, total, route),
                    1 - side,
                    -beta,
                    -alpha,
                    ply + 1,
                )
                if score > best:
                    if score >= beta:
                        return score
                    best, alpha = score, max(alpha, score)
            return best

        def search(
            state: State, depth: int, alpha: int, beta: int, ply: int
        ) -> Generator[None, None, int]:
            nonlocal nodes, pause
            columns, own, foe, officers, total, side, quiet = state
            key = line[root + ply] = total & KEY | side
            if quiet > 3 and (
                key in line[max(0, root + ply - quiet) : root + ply]
                or (quiet >= QUIET_PLIES_TO_DRAW and state.routes())
            ):
                nodes += 1
                return 0
            if depth <= 0 or ply >= horizon:
                return quiesce(columns, own, foe, officers, total, side, alpha, beta, ply)
            nodes += 1
            if nodes >= pause:
                pause = nodes + NODES_BETWEEN_PAUSES
                yield
            routes = state.routes()
            if not routes:
                return ply - WIN
            merit = merits[side]
            ordered = sorted(routes, key=merit.__getitem__)
            if entry := table.get(key):
                searched, least, most, first = entry
                if searched >= depth and beta - alpha == 1:
                    if beta <= least < DECIDED:
                        return least
                    if -DECIDED < most <= alpha:
                        return most
                ordered.remove(first)
                ordered.insert(0, first)
            next_depth = depth if len(routes) == 1 and routes[0] >= STEP_COUNT else depth - 1
            best, best_route, floor = -WIN, ordered[0], alpha
            for tried, route in enumerate(ordered):
                child = mover.play(state, route)
                if tried:
                    score = -(yield from search(child, next_depth, -alpha - 1, -alpha, ply + 1))
                if not tried or alpha < score < beta:
                    score = -(yield from search(child, next_depth, -beta, -alpha, ply + 1))
                if score > best:
                    best, best_route, alpha = score, route, max(alpha, score)
                    if score >= beta:
                        merit[route] -= depth * depth
                        break
            if len(table) >= TABLE_CAPACITY:
                table.clear()
            table[key] = (
                depth,
                best if best > floor else -WIN,
                best if best < beta else WIN,
                best_route,
            )
            return best

        self.score = search
        self.nodes: Callable[[], int] = lambda: nodes
