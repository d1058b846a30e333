"""lasca/engine/search.py and the root of analyst.py, compiled. Their comments apply here."""

import numpy as np

from lasca.engine.chances import DECIDED, WIN
from lasca.engine.routes import STEP_COUNT
from lasca.engine.search import OFFER, ROUTE, SCORE_SHIFT, SETTLED_BITS, TOP
from lasca.engine.tuning import STEP_COST
from lasca.rules.node import QUIET_PLIES_TO_DRAW
from tools.native.board import (
    ORIGIN,
    Record,
    can_step,
    compiled,
    int64,
    key_of,
    list_captures,
    list_routes,
    play,
)
from tools.native.machine import ROOT, evaluate


@compiled
def _enter(machine: Record) -> bool:
    """Count a node, if the budget allows one."""
    machine.stopped = machine.nodes >= machine.budget
    machine.nodes += 1 - machine.stopped
    return not machine.stopped


@compiled
def _settled_slot(machine: Record, state: Record) -> int:
    return key_of(state) & machine.slots & (1 << SETTLED_BITS) - 1


@compiled
def _quiesce(machine: Record, alpha: int, beta: int, ply: int) -> int:
    """The score after all captures. If there was one, the state's count stays above zero."""
    if not _enter(machine):
        return 0
    state = machine.stack[ply]
    settled = machine.settled[_settled_slot(machine, state)]
    if settled.key == key_of(state):
        state.count = settled.captures
        return int64(settled.score)
    count, best = list_captures(state), int64(-WIN)
    if not count:
        if not can_step(state):
            return ply - WIN
        best = evaluate(machine, state)
    elif ply >= machine.sight:
        state.count = 0  # The captures are beyond the level's sight.
        return evaluate(machine, state)
    for at in range(count):
        play(state, state.routes[at], machine.stack[ply + 1])
        best = max(best, -_quiesce(machine, -beta, -max(alpha, best), ply + 1))
        if best >= beta or machine.stopped:
            return best
    if not count or (best > alpha and -DECIDED < best < DECIDED):
        settled.key, settled.score, settled.captures = key_of(state), best, count
    return best


@compiled
def _to_front(state: Record, at: int) -> None:
    route = state.routes[at]
    for later in range(at, 0, -1):
        state.routes[later] = state.routes[later - 1]
    state.routes[0] = route


@compiled
def _sort(moves: np.ndarray, count: int, history: np.ndarray, is_scored: bool, first: int) -> None:
    """Sort the moves by history, added to any first scores, with `first` at the front."""
    for at in range(1, count):
        move = moves[at]
        place = move * is_scored + history[move & ROUTE]
        while at and moves[at - 1] & ROUTE != first:
            ahead = moves[at - 1]
            if move & ROUTE != first and ahead * is_scored + history[ahead & ROUTE] <= place:
                break
            moves[at] = ahead
            at -= 1
        moves[at] = move


@compiled
def _credit(machine: Record, history: np.ndarray, moves: np.ndarray, refuter: int) -> None:
    most = machine.history_bonus << SCORE_SHIFT
    for at in range(len(moves)):
        route = moves[at] & ROUTE
        if route == refuter:
            history[route] -= most + history[route] >> 5
            return
        history[route] += most - history[route] >> 5


@compiled
def _plies_added(score: int, plies: int) -> int:
    return score + plies if score > DECIDED else score - plies if score < -DECIDED else score


@compiled
def _might_repeat(state: Record, route: int) -> bool:
    return route < STEP_COUNT and state.quiet > 2 and state.officers >> ORIGIN[route] & 1 == 1


@compiled
def _depth_and_reduction(
    machine: Record, move: int, count: int, depth: int, shortfall: int
) -> tuple[int, int]:
    crowd = int(machine.crowd_cost * (min(count, 8) - 4) / 4)
    if move & ROUTE >= STEP_COUNT:
        cost, margin, slope = machine.capture_cost, machine.capture_margin, machine.capture_slope
    elif move & OFFER:
        cost = max(1, machine.offer_cost + crowd)
        margin, slope = machine.offer_margin, machine.offer_slope
    else:
        cost, margin, slope = STEP_COST + crowd, machine.step_margin, machine.step_slope
    less = max(0, min((shortfall + margin) * slope >> 7, machine.most_reduction))
    return depth - (cost if count > 1 else machine.only_step_cost), less


@compiled
def occurrences(machine: Record, ply: int) -> int:
    """How often the position at this ply has come before."""
    state, seen = machine.stack[ply], 0
    for back in range(4, min(state.quiet, ROOT) + 1, 2):
        seen += machine.line[ROOT + ply - back] == key_of(state)
    return seen


@compiled
def _recalled(entry: Record, deep_enough: bool, beta: int, ply: int) -> int:
    """The score that settles a narrow window, or -WIN."""
    least, most, alpha = int64(entry.least), int64(entry.most), beta - 1
    if least > DECIDED:
        return least - ply if least - ply >= beta else -WIN
    if most < -DECIDED:
        return most + ply if most + ply <= alpha else -WIN
    if deep_enough and least >= beta > -DECIDED:
        return least
    return most if deep_enough and most <= alpha < DECIDED else -WIN


@compiled
def _search(machine: Record, depth: int, alpha: int, beta: int, ply: int) -> int:
    state, after = machine.stack[ply], machine.stack[ply + 1]
    key = machine.line[ROOT + ply] = key_of(state)
    if occurrences(machine, ply) or (state.quiet >= QUIET_PLIES_TO_DRAW and list_routes(state)):
        _enter(machine)
        return 0
    if depth <= 0 or ply >= machine.sight:
        return _quiesce(machine, alpha, beta, ply)
    if not _enter(machine):
        return 0
    count, narrow = list_captures(state), beta - alpha == 1
    stepping = count == 0
    if count == 1:
        play(state, state.routes[0], after)
        return -_search(machine, depth, -beta, -alpha, ply + 1)

    # The entry may be replaced during the search below it, so its moves are copied out.
    entry, history = machine.table[key & machine.slots], machine.histories[state.side]
    listed, moves = machine.listed[ply], machine.ordered[ply]
    searched, first, scored = 0, -1, 0
    if entry.key != key:
        count = count or list_routes(state)
        if not count:
            return ply - WIN
        for at in range(count):
            listed[at] = state.routes[at]
        _sort(listed, count, history, False, first)
    else:
        searched, first, scored, count = entry.depth, entry.route, entry.scored, entry.count
        recalled = _recalled(entry, searched + machine.depth_slack >= depth, beta, ply)
        if narrow and recalled > -WIN:
            return recalled
        for at in range(count):
            listed[at] = entry.moves[at]
    if narrow and beta > WIN - ply - 1:
        return WIN - ply - 1

    asked, undecided = depth, alpha > -DECIDED and beta < DECIDED
    if narrow and undecided and stepping:
        settled = machine.settled[_settled_slot(machine, state)]
        score = int64(settled.score) if settled.key == key else evaluate(machine, state)
        lead = max(0, score - machine.lead_margin - beta)
        depth -= min(lead * machine.lead_slope >> 7, machine.most_lead_reduction)
        if depth <= 0:
            return score

    best, floor = -WIN, alpha
    while scored < count and best == -WIN:
        route = listed[scored]
        play(state, route, after)
        score = -_quiesce(machine, int64(-WIN), int64(WIN), ply + 1)
        if machine.stopped:
            return 0
        offer = stepping and after.count > 0
        merit = _plies_added(score, ply) + offer * machine.offer_bonus
        listed[scored] = TOP - merit << SCORE_SHIFT | offer * OFFER | route
        scored += 1
        shallow = depth <= (STEP_COST if stepping and not offer else machine.offer_cost)
        if score >= beta and shallow and not _might_repeat(state, route):
            best, first = score, route
            _credit(machine, history, listed, route)

    to_try = count if best == -WIN else 0
    for at in range(to_try):
        moves[at] = listed[at]
    _sort(moves, to_try, history, True, first)
    for tried in range(to_try):
        move = int64(moves[tried])
        route, offer = move & ROUTE, move & OFFER != 0
        score = TOP - (move >> SCORE_SHIFT) - offer * machine.offer_bonus
        left, less = _depth_and_reduction(machine, move, count, depth, alpha - score)
        score = _plies_added(score, -ply)
        if left <= 0 or not undecided or (best <= -DECIDED if tried else not narrow):
            less = 0
        elif not tried:
            less = less * machine.first_share >> 4
        elif tried > 1 and stepping and not offer:
            less += machine.late_reduction

        if left > less or (left > 0 and score > alpha) or _might_repeat(state, route):
            play(state, route, after)
            trial = less > 0 or (tried > 0 and not narrow and left > 0)
            if trial:
                score = -_search(machine, left - less, -alpha - 1, -alpha, ply + 1)
            if not trial or (score > alpha and (less > 0 or score < beta)):
                score = -_search(machine, left, -beta, -alpha, ply + 1)
            if machine.stopped:
                return 0
        best = max(best, score)
        if score > alpha:
            alpha, first = score, route
        if score >= beta:
            _credit(machine, history, moves, route)
            break

    if searched <= asked:
        stored = _plies_added(best, ply)
        entry.key, entry.depth, entry.route = key, asked, first if asked > STEP_COST else -1
        entry.least, entry.most = stored if best > floor else -WIN, stored if best < beta else WIN
        entry.scored, entry.count = scored, count
        for at in range(count):
            entry.moves[at] = listed[at]
    return best


@compiled
def _try_moves(machine: Record, depth: int, alpha: int, beta: int) -> int:
    state, best, ply = machine.stack[0], -WIN, int64(1)  # A literal would compile twice.
    left = (depth - 1) * machine.deepening
    for tried in range(state.count):
        play(state, state.routes[tried], machine.stack[1])
        score = -_search(machine, left, -alpha - 1, -alpha, ply) if tried else 0
        if not tried or alpha < score < beta:
            score = -_search(machine, left, -beta, -alpha, ply)
        if machine.stopped:
            break
        best = max(best, score)
        if score > alpha:
            alpha = machine.score = score
            _to_front(state, tried)
        if score >= beta:
            break
    return best


@compiled
def think(machine: Record) -> int:
    """The best route at the root, which must have one. Its score is left in the machine."""
    state = machine.stack[0]
    list_routes(state)
    machine.line[ROOT] = key_of(state)
    machine.nodes = machine.stopped = 0
    machine.score = evaluate(machine, state)
    entry = machine.table[key_of(state) & machine.slots]
    for at in range(state.count):
        if entry.key == key_of(state) and entry.route == state.routes[at]:
            _to_front(state, at)
    for depth in range(1, machine.last_depth + 1):
        width = machine.window if depth > 3 else 2 * WIN
        alpha, beta = max(-WIN, machine.score - width), min(WIN, machine.score + width)
        while True:
            score = _try_moves(machine, depth, alpha, beta)
            if machine.stopped or alpha < score < beta:
                break
            width *= 2
            if score <= alpha:
                alpha = max(-WIN, score - width)
            else:
                beta = min(WIN, score + width)
        if machine.stopped or machine.nodes >= machine.enough or WIN - abs(machine.score) <= depth:
            break
    return state.routes[0]
