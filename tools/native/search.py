"""lasca/engine/search.py and the root of analyst.py, compiled. Their comments apply here."""

import numpy as np

from lasca.engine.chances import DECIDED, WIN
from lasca.engine.routes import STEP_COUNT
from lasca.engine.search import RANKING
from lasca.rules.node import QUIET_PLIES_TO_DRAW
from tools.native.board import can_step, compiled, key_of, leapers, list_captures, list_routes, play
from tools.native.machine import ROOT, evaluate


@compiled
def _enter(machine):
    """Count a node, if the budget allows one."""
    machine.stopped = machine.nodes >= machine.budget
    machine.nodes += 1 - machine.stopped
    return not machine.stopped


@compiled
def _quiesce(machine, alpha, beta, ply):
    if not _enter(machine):
        return 0
    state = machine.stack[ply]
    count = list_captures(state)
    if not count or ply >= machine.sight:
        return evaluate(machine, state) if count or can_step(state) else ply - WIN
    best = -WIN
    for at in range(count):
        play(state, state.routes[at], machine.stack[ply + 1])
        best = max(best, -_quiesce(machine, -beta, -max(alpha, best), ply + 1))
        if best >= beta or machine.stopped:
            break
    return best


@compiled
def _to_front(state, at):
    route = state.routes[at]
    for later in range(at, 0, -1):
        state.routes[later] = state.routes[later - 1]
    state.routes[0] = route


@compiled
def _order(state, ranking, first):
    for at in range(1, state.count):
        route = state.routes[at]
        while at and ranking[state.routes[at - 1]] > ranking[route]:
            state.routes[at] = state.routes[at - 1]
            at -= 1
        state.routes[at] = route
    for at in range(state.count):
        if state.routes[at] == first:
            _to_front(state, at)


@compiled
def occurrences(machine, ply):
    """How often the position at this ply has come before."""
    state, seen = machine.stack[ply], 0
    for back in range(4, min(state.quiet, ROOT) + 1, 2):
        seen += machine.line[ROOT + ply - back] == key_of(state)
    return seen


@compiled
def _recalled(entry, depth, beta, ply):
    """The score that settles a narrow window, or -WIN."""
    least, most, alpha = np.int64(entry.least), np.int64(entry.most), beta - 1
    if least > DECIDED:
        return least - ply if least - ply >= beta else -WIN
    if most < -DECIDED:
        return most + ply if most + ply <= alpha else -WIN
    if entry.depth >= depth and least >= beta > -DECIDED:
        return least
    return most if entry.depth >= depth and most <= alpha < DECIDED else -WIN


@compiled
def _search(machine, depth, alpha, beta, ply):
    state, after = machine.stack[ply], machine.stack[ply + 1]
    key = machine.line[ROOT + ply] = key_of(state)
    if occurrences(machine, ply) or (state.quiet >= QUIET_PLIES_TO_DRAW and list_routes(state)):
        _enter(machine)
        return 0
    if depth <= 0 or ply >= machine.sight:
        return _quiesce(machine, alpha, beta, ply)
    if not _enter(machine):
        return 0
    count, narrow = list_routes(state), beta - alpha == 1
    if not count:
        return ply - WIN
    stepping = state.routes[0] < STEP_COUNT
    if count == 1 and not stepping:
        play(state, state.routes[0], after)
        return -_search(machine, depth, -beta, -alpha, ply + 1)

    entry = machine.table[key & machine.slots]
    known, searched = entry.key == key, entry.depth
    recalled = _recalled(entry, depth, beta, ply) if narrow and known else -WIN
    if recalled > -WIN:
        return recalled
    if narrow and beta > WIN - ply - 1:
        return WIN - ply - 1
    ranking = machine.rankings[state.side]
    _order(state, ranking, entry.route if known else -1)

    hope = WIN
    if narrow and depth <= machine.futile_depth and stepping and -DECIDED < beta < DECIDED:
        hope = evaluate(machine, state) + machine.futile_margin * depth
    late = machine.late_after if narrow and depth >= machine.late_depth else 99

    best, best_route, floor = -WIN, state.routes[0], alpha
    for tried in range(count):
        route = state.routes[tried]
        play(state, route, after)
        safe = stepping and not leapers(after.own, after.foe, after.officers, after.side)
        reduced = safe and tried >= late
        if safe and not reduced and hope <= alpha and best > -DECIDED:
            best = max(best, hope)
            continue
        trial, score = reduced or (tried > 0 and not narrow and (depth > 1 or after.quiet > 3)), 0
        if trial:
            score = -_search(machine, depth - 1 - reduced, -alpha - 1, -alpha, ply + 1)
        if not trial or (score > alpha and (reduced or score < beta)):
            score = -_search(machine, depth - 1, -beta, -alpha, ply + 1)
        if machine.stopped:
            return 0
        best = max(best, score)
        if score > alpha:
            alpha, best_route = score, route
        if score >= beta:
            ranking[route] -= RANKING + ranking[route] >> 5
            for worse in state.routes[:tried]:
                ranking[worse] += RANKING - ranking[worse] >> 5
            break

    if not known or searched <= depth:
        stored = best + ply if best > DECIDED else best - ply if best < -DECIDED else best
        entry.key, entry.depth, entry.route = key, depth, best_route
        entry.least, entry.most = stored if best > floor else -WIN, stored if best < beta else WIN
    return best


@compiled
def _try_moves(machine, depth, alpha, beta):
    state, best, ply = machine.stack[0], -WIN, np.int64(1)  # A literal would compile twice.
    for tried in range(state.count):
        play(state, state.routes[tried], machine.stack[1])
        score = -_search(machine, depth - 1, -alpha - 1, -alpha, ply) if tried else 0
        if not tried or alpha < score < beta:
            score = -_search(machine, depth - 1, -beta, -alpha, ply)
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
def think(machine):
    """The best route at the root, which must have one. Its score is left in the machine."""
    state = machine.stack[0]
    list_routes(state)
    machine.line[ROOT] = key_of(state)
    machine.nodes = machine.stopped = 0
    machine.score = evaluate(machine, state)
    machine.rankings[:] = 0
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
