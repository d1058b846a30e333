"""The inner loop: alpha-beta to a given depth, then captures until the position is quiet.

Every move first gets a score from its captures and the network alone. That first score orders the
moves and says how deeply each is worth searching, and the table keeps it for the next iteration.

It is written as closures over unpacked states, because attributes and objects would halve its
speed. tools/native/search.py must search the same nodes; a test holds the two together.
"""

from collections.abc import Callable, Generator, Sequence

from lasca.engine.chances import DECIDED, WIN
from lasca.engine.network import KEY, Evaluate
from lasca.engine.routes import BOARD, PATHS, STEP_UL, Routes, captures, steps
from lasca.engine.state import Mover
from lasca.engine.tuning import STEP_COST, TUNING
from lasca.rules.node import QUIET_PLIES_TO_DRAW

MAX_PLY = 120
NODES_BETWEEN_PAUSES = 250
TABLE_BITS, SETTLED_BITS = 17, 14

# A scored move is one integer, and the best sorts first. From its low end it holds the route,
# whether it is an offer, and TOP less its first score and any offer's bonus.
ROUTE, OFFER, SCORE_SHIFT, TOP = 1023, 1024, 11, 1 << 15

# A key, the depth searched, the least and most that the score can be, the best route, the scored
# moves, and the routes that have no first score yet.
Entry = tuple[int, int, int, int, int, tuple[int, ...], Routes]


def _step_costs(choices: int) -> tuple[int, int]:
    """The depth that a plain step and an offer use up, each being one of so many."""
    if choices == 1:
        return TUNING.only_step_cost, TUNING.only_step_cost
    crowd = int(TUNING.crowd_cost * (min(choices, 8) - 4) / 4)
    return STEP_COST + crowd, max(1, TUNING.offer_cost + crowd)


_STEP_COSTS = [*map(_step_costs, range(len(PATHS)))]


class Table:
    """What searches with one evaluation have found."""

    def __init__(self, bits: int) -> None:
        self.entries: list[Entry] = [(-1, 0, 0, 0, 0, (), ())] * (1 << bits)
        # A key, its score once the captures are over, and those captures.
        self.settled: list[tuple[int, int, Routes]] = [(-1, 0, ())] * (1 << min(bits, SETTLED_BITS))
        # By side and route: falls while a move refutes, and rises while it fails to.
        self.histories = [0] * len(PATHS), [0] * len(PATHS)

    def best_route(self, key: int) -> int | None:
        known, _, _, _, route, _, _ = self.entries[key % len(self.entries)]
        return route if known == key else None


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
        capture, step_tables, slots = mover.capture, mover.steps, len(table.entries) - 1
        entries, settled, settled_slots = table.entries, table.settled, len(table.settled) - 1
        line, root = past + [0] * (MAX_PLY + 1), len(past) - 1
        histories = white, black = table.histories
        by_history = white.__getitem__, black.__getitem__
        by_promise: tuple[Callable[[int], int], ...] = (
            lambda move: move + white[move & ROUTE],
            lambda move: move + black[move & ROUTE],
        )
        # By ply: the best play on from the last position searched there with an open window.
        variations: list[tuple[int, ...]] = [()] * (MAX_PLY + 2)

        # fmt: off
        (_, _, depth_slack, capture_cost, offer_cost, _, _, offer_bonus, history_bonus,
         step_margin, step_slope, offer_margin, offer_slope, capture_margin, capture_slope,
         most_reduction, first_share, late_reduction,
         lead_margin, lead_slope, most_lead_reduction) = TUNING
        most_history, step_costs = history_bonus << SCORE_SHIFT, _STEP_COSTS

        def credit(history: list[int], moves: Sequence[int], refuter: int) -> None:
            """Move the refutation forward in later orders, and the moves tried before it back."""
            for move in moves:
                if (route := move & ROUTE) == refuter:
                    history[route] -= most_history + history[route] >> 5
                    return
                history[route] += most_history - history[route] >> 5

        def quiesce(
            columns: list[int], own: int, foe: int, officers: int, total: int, side: int,
            alpha: int, beta: int, ply: int,
        ) -> int:
            nonlocal nodes
            if nodes >= budget:
                raise OutOfNodesError
            nodes += 1
            key = total & KEY | side
            known, score, variations[ply] = settled[key & settled_slots]
            if known == key:
                return score
            variations[ply] = ()
            routes = captures(own, foe, officers, side)
            if not routes:
                # One direction is nearly always enough to show that the side is not blocked.
                empty = BOARD ^ own ^ foe
                can_step = (empty & STEP_UL) << 3 & own if side else empty >> 3 & own & STEP_UL
                if not (can_step or steps(own, foe, officers, side)):
                    return ply - WIN
                score = evaluate(total, side)
                settled[key & settled_slots] = key, score, ()
                return score
            if ply >= sight:
                return evaluate(total, side)
            best, floor = -WIN, alpha
            for route in routes:
                men, us, them, ranks, summed = capture(columns, own, foe, officers, total, route)
                score = -quiesce(men, us, them, ranks, summed, 1 - side, -beta, -alpha, ply + 1)
                if score > best:
                    best = score
                    if score > alpha:
                        if score >= beta:
                            return score
                        alpha = score
                        variations[ply] = (route, *variations[ply + 1])
            if best > floor and -DECIDED < best < DECIDED:
                settled[key & settled_slots] = key, best, variations[ply]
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
                yield

            # One repetition counts as a draw, since a side that repeats once can do so again.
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
            jumps = captures(own, foe, officers, side)
            other, next_ply, narrow = 1 - side, ply + 1, beta - alpha == 1
            if len(jumps) == 1:
                men, us, them, ranks, summed = capture(columns, own, foe, officers, total, jumps[0])
                score = yield from search(
                    men, us, them, ranks, summed, other, 0, depth, -beta, -alpha, next_ply)
                if not narrow:
                    variations[ply] = jumps + variations[next_ply]
                return -score

            # The table may know enough. It counts a win's plies from here, not from the root.
            known, searched, least, most, first, scored, unscored = entries[key & slots]
            if known != key:
                unscored = jumps or steps(own, foe, officers, side)
                if not unscored:
                    return ply - WIN
                unscored = tuple(sorted(unscored, key=by_history[side]))
                searched, first, scored = 0, -1, ()
            elif narrow:
                if least > DECIDED:
                    if least - ply >= beta:
                        return least - ply
                elif most < -DECIDED:
                    if most + ply <= alpha:
                        return most + ply
                elif searched + depth_slack >= depth:
                    if least >= beta > -DECIDED:
                        return least
                    if most <= alpha < DECIDED:
                        return most
            if narrow and beta > WIN - next_ply:
                return WIN - next_ply  # No win from here is as quick as one already found.

            # The network alone may say that the position is much more than good enough.
            asked, undecided = depth, alpha > -DECIDED and beta < DECIDED
            if narrow and undecided and not jumps:
                seen, score, _ = settled[key & settled_slots]
                if seen != key:
                    score = evaluate(total, side)
                if (lead := score - lead_margin - beta) > 0:
                    depth -= min(lead * lead_slope >> 7, most_lead_reduction)
                    if depth <= 0:
                        return score

            # Give each move its first score. Near the leaves, one that is good enough will do.
            best, floor = -WIN, alpha
            for route in unscored:
                if jumps:
                    men, us, them, ranks, summed = capture(
                        columns, own, foe, officers, total, route)
                    score = -quiesce(men, us, them, ranks, summed, other, -WIN, WIN, next_ply)
                    move, merit = route, score
                else:
                    origin, target, bits, outcomes = step_tables[route]
                    columns[target], ranks, summed = outcomes[columns[origin]]
                    score = -quiesce(columns, foe, own ^ bits, officers ^ ranks, total + summed,
                                     other, -WIN, WIN, next_ply)
                    move, merit = route, score
                    if variations[next_ply]:
                        move, merit = route | OFFER, score + offer_bonus
                if not -DECIDED <= score <= DECIDED:
                    merit += ply if score > 0 else -ply
                scored += (TOP - merit << SCORE_SHIFT | move,)
                if (score >= beta and depth <= (offer_cost if jumps or move & OFFER else STEP_COST)
                        and (jumps or quiet < 3 or ranks != bits)):
                    best, first, moves = score, route, []
                    unscored = unscored[unscored.index(route) + 1 :]
                    credit(histories[side], scored, route)
                    break
            else:
                unscored, moves = (), sorted(scored, key=by_promise[side])
                if first >= 0 and moves[0] & ROUTE != first:
                    for move in moves:
                        if move & ROUTE == first:
                            break
                    moves.remove(move)
                    moves.insert(0, move)

            step_cost, offering_cost = step_costs[len(moves)]
            for tried, move in enumerate(moves):
                route, score = move & ROUTE, TOP - (move >> SCORE_SHIFT)
                if jumps:
                    left = depth - capture_cost
                    less = (alpha + capture_margin - score) * capture_slope >> 7
                elif move & OFFER:
                    score -= offer_bonus
                    left = depth - offering_cost
                    less = (alpha + offer_margin - score) * offer_slope >> 7
                else:
                    left = depth - step_cost
                    less = (alpha + step_margin - score) * step_slope >> 7
                if not -DECIDED <= score <= DECIDED:
                    score -= ply if score > 0 else -ply

                # Nothing is reduced while a win is being measured, or a way out of a loss sought.
                if left <= 0 or not undecided or (best <= -DECIDED if tried else not narrow):
                    less = 0
                else:
                    less = 0 if less < 0 else less if less < most_reduction else most_reduction
                    if not tried:
                        less = less * first_share >> 4
                    elif tried > 1 and not (jumps or move & OFFER):
                        less += late_reduction

                # With no depth left the first score stands, unless the move might repeat.
                if (left <= less and (left <= 0 or score <= alpha)
                        and (jumps or quiet < 3 or not officers >> PATHS[route][0] & 1)):
                    variations[next_ply] = ()
                else:
                    if jumps:
                        men, us, them, ranks, summed = capture(
                            columns, own, foe, officers, total, route)
                        still = 0
                    else:
                        origin, target, bits, outcomes = step_tables[route]
                        column = columns[origin]
                        columns[target], ranks, summed = outcomes[column]
                        still = quiet + 1 if ranks == bits else 0
                        men, us, them = columns, foe, own ^ bits
                        ranks ^= officers
                        summed += total
                    # Ask whether a move is better before asking by how much.
                    trial = less or (tried and not narrow and left > 0)
                    if trial:
                        score = -(yield from search(
                            men, us, them, ranks, summed, other,
                            still, left - less, -alpha - 1, -alpha, next_ply))
                    if not trial or (score > alpha and (less or score < beta)):
                        score = -(yield from search(
                            men, us, them, ranks, summed, other,
                            still, left, -beta, -alpha, next_ply))
                    if not jumps:
                        columns[origin] = column  # Steps share the list, and one may land here.

                if score > best:
                    best = score
                    if score > alpha:
                        alpha, first = score, route
                        if not narrow:
                            variations[ply] = (route, *variations[next_ply])
                        if score >= beta:
                            credit(histories[side], moves, route)
                            break

            # Near the leaves a move was only good enough, and need not come first next time.
            if searched <= asked:
                stored = best + ply if best > DECIDED else best - ply if best < -DECIDED else best
                entries[key & slots] = (
                    key, asked, stored if best > floor else -WIN, stored if best < beta else WIN,
                    first if asked > STEP_COST else -1, scored, unscored)
            return best
        # fmt: on

        def count(more: int = 0) -> int:
            """The nodes so far, after adding any that were searched elsewhere."""
            nonlocal nodes
            nodes += more
            return nodes

        self.score, self.variations = search, variations
        self.count: Callable[..., int] = count
