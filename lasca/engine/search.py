"""The inner loop: alpha-beta to a given depth, then captures until the position is quiet.

It is written as closures over unpacked states, because attributes and objects would halve its
speed. tools/native/search.py must search the same nodes; a test holds the two together.
"""

from collections.abc import Callable, Generator

from lasca.engine.chances import DECIDED, WIN
from lasca.engine.network import KEY, Evaluate
from lasca.engine.routes import BOARD, PATHS, STEP_COUNT, STEP_UL, Routes, captures, steps
from lasca.engine.state import Mover
from lasca.engine.tuning import TUNING
from lasca.rules.node import QUIET_PLIES_TO_DRAW

MAX_PLY = 120
NODES_BETWEEN_PAUSES = 250
RANKING = 1024  # A move's place in the order drifts towards minus this while it refutes.
RECENT_POSITIONS = 1 << 14


class Table:
    """What searches with one evaluation have found."""

    def __init__(self, bits: int) -> None:
        # A key, the depth searched, the least and most that the score can be, and the best route.
        self.bounds = [(-1, 0, 0, 0, 0)] * (1 << bits)
        # By key. These only save time: half of all positions were met a moment ago.
        self.captures: dict[int, Routes] = {}
        self.evaluations: dict[int, int] = {}


class OutOfNodesError(Exception):
    """Unwinds a search that has used its budget."""


class Search:
    """Scores the positions after one root. Dropping it at a pause leaves the table sound.

    `past` has the keys of the positions that could be repeated, ending with the root's. Nothing
    is seen beyond `sight` plies, not even a capture.
    """

    def __init__(
        self,
        mover: Mover,
        table: Table,
        past: list[int],
        budget: int,
        evaluate: Evaluate,
        sight: int,
    ) -> None:
        nodes, pause = 0, 0
        capture, step_tables, slots = mover.capture, mover.steps, len(table.bounds) - 1
        bounds, captures_at, evaluations = table.bounds, table.captures, table.evaluations
        line, root = past + [0] * (MAX_PLY + 1), len(past) - 1
        rankings = [0] * len(PATHS), [0] * len(PATHS)
        ranking_of = rankings[0].__getitem__, rankings[1].__getitem__
        # By ply: the best play on from the last position searched there with an open window.
        variations: list[tuple[int, ...]] = [()] * (MAX_PLY + 2)
        _, futile_depth, futile_margin, late_depth, late_after = TUNING

        # fmt: off
        def quiesce(
            columns: list[int], own: int, foe: int, officers: int, total: int, side: int,
            alpha: int, beta: int, ply: int,
        ) -> int:
            nonlocal nodes
            if nodes >= budget:
                raise OutOfNodesError
            nodes += 1
            variations[ply] = ()
            key = total & KEY | side
            if (routes := captures_at.get(key)) is None:
                routes = captures_at[key] = captures(own, foe, officers, side)
            if not routes:
                if (score := evaluations.get(key)) is not None:
                    return score
                # One direction is nearly always enough to show that the side is not blocked.
                empty = BOARD ^ own ^ foe
                can_step = (empty & STEP_UL) << 3 & own if side else empty >> 3 & own & STEP_UL
                if can_step or steps(own, foe, officers, side):
                    score = evaluations[key] = evaluate(total, side)
                    return score
                return ply - WIN
            if ply >= sight:
                return evaluate(total, side)
            best = -WIN
            for route in routes:
                men, us, them, ranks, summed = capture(columns, own, foe, officers, total, route)
                score = -quiesce(men, us, them, ranks, summed, 1 - side, -beta, -alpha, ply + 1)
                if score > best:
                    best = score
                    if score > alpha:
                        if score >= beta:
                            break
                        alpha = score
                        variations[ply] = (route, *variations[ply + 1])
            return best

        def search(
            columns: list[int], own: int, foe: int, officers: int, total: int, side: int,
            quiet: int, depth: int, alpha: int, beta: int, ply: int,
        ) -> Generator[None, None, int]:
            nonlocal nodes, pause
            if nodes >= pause:
                if nodes >= budget:
                    raise OutOfNodesError
                pause = min(nodes + NODES_BETWEEN_PAUSES, budget)
                if len(captures_at) > RECENT_POSITIONS:
                    captures_at.clear()
                    evaluations.clear()
                yield

            # A position seen before is a draw: if it was worth coming back once, it is twice.
            key = line[root + ply] = total & KEY | side
            variations[ply] = ()
            if quiet > 3 and (
                key in line[root + ply - (quiet & -2) : root + ply - 2 : 2]
                or (quiet >= QUIET_PLIES_TO_DRAW
                    and (captures(own, foe, officers, side) or steps(own, foe, officers, side)))
            ):
                nodes += 1
                return 0
            if depth <= 0 or ply >= sight:
                return quiesce(columns, own, foe, officers, total, side, alpha, beta, ply)
            nodes += 1

            # A forced capture costs no depth.
            if (leaps := captures_at.get(key)) is None:
                leaps = captures_at[key] = captures(own, foe, officers, side)
            other, next_ply, narrow = 1 - side, ply + 1, beta - alpha == 1
            if len(leaps) == 1:
                men, us, them, ranks, summed = capture(columns, own, foe, officers, total, leaps[0])
                score = yield from search(
                    men, us, them, ranks, summed, other, 0, depth, -beta, -alpha, next_ply)
                if not narrow:
                    variations[ply] = leaps + variations[next_ply]
                return -score

            # The table may know enough. It counts a win's plies from here, not from the root.
            known, searched, least, most, first = bounds[key & slots]
            if narrow and known == key:
                if least > DECIDED:
                    if least - ply >= beta:
                        return least - ply
                elif most < -DECIDED:
                    if most + ply <= alpha:
                        return most + ply
                elif searched >= depth:
                    if least >= beta > -DECIDED:
                        return least
                    if most <= alpha < DECIDED:
                        return most

            routes = sorted(leaps or steps(own, foe, officers, side), key=ranking_of[side])
            if not routes:
                return ply - WIN
            if narrow and beta > WIN - next_ply:
                return WIN - next_ply  # No win from here is as quick as one already found.
            if known == key and first != routes[0] and first in routes:
                routes.remove(first)
                routes.insert(0, first)

            # The most that a step is likely to bring near the leaves, unless it offers a man.
            hope = WIN
            if narrow and depth <= futile_depth and not leaps and -DECIDED < beta < DECIDED:
                hope = (evaluations.get(key) or evaluate(total, side)) + futile_margin * depth
            late = late_after if narrow and depth >= late_depth else 99

            best, best_route, floor, less = -WIN, routes[0], alpha, depth - 1
            for tried, route in enumerate(routes):
                reduced = False
                if route < STEP_COUNT:
                    origin, target, bits, outcomes = step_tables[route]
                    column = columns[origin]
                    columns[target], ranks, summed = outcomes[column]
                    still = quiet + 1 if ranks == bits else 0
                    men, us, them = columns, foe, own ^ bits
                    ranks ^= officers
                    if tried >= late:
                        reduced = not captures(us, them, ranks, other)
                    elif hope <= alpha and best > -DECIDED and not captures(us, them, ranks, other):
                        if hope > best:
                            best = hope
                        continue
                    summed += total
                else:
                    men, us, them, ranks, summed = capture(
                        columns, own, foe, officers, total, route)
                    still = 0

                if not less and still < 4:
                    score = -quiesce(men, us, them, ranks, summed, other, -beta, -alpha, next_ply)
                else:
                    # After the first move, ask whether a move is better before asking how much.
                    trial = reduced or (tried and not narrow)
                    if trial:
                        score = -(yield from search(
                            men, us, them, ranks, summed, other,
                            still, less - reduced, -alpha - 1, -alpha, next_ply))
                    if not trial or (score > alpha and (reduced or score < beta)):
                        score = -(yield from search(
                            men, us, them, ranks, summed, other,
                            still, less, -beta, -alpha, next_ply))
                if not leaps:
                    columns[origin] = column  # Steps share the list, and a later one may land here.

                if score > best:
                    best = score
                    if score > alpha:
                        alpha, best_route = score, route
                        if not narrow:
                            variations[ply] = (route, *variations[next_ply])
                        if score >= beta:
                            ranking = rankings[side]
                            ranking[route] -= RANKING + ranking[route] >> 5
                            for worse in routes[:tried]:
                                ranking[worse] += RANKING - ranking[worse] >> 5
                            break

            if known != key or searched <= depth:
                stored = best + ply if best > DECIDED else best - ply if best < -DECIDED else best
                bounds[key & slots] = (
                    key, depth, stored if best > floor else -WIN, stored if best < beta else WIN,
                    best_route)
            return best
        # fmt: on

        def count(more: int = 0) -> int:
            """The nodes so far, after adding any that were searched elsewhere."""
            nonlocal nodes
            nodes += more
            return nodes

        self.score, self.variations = search, variations
        self.count: Callable[..., int] = count
