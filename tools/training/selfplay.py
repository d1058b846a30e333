"""The compiled engine plays itself, and keeps the positions in which it had a choice of steps."""

import numpy as np
from numba import njit

from lasca.engine.columns import EMPTY, OFFICER
from lasca.engine.routes import FAR_RANK, STEP_COUNT
from lasca.rules.node import OCCURRENCES_TO_DRAW, QUIET_PLIES_TO_DRAW
from tools.native.board import (
    Decorator,
    Record,
    compiled,
    key_of,
    list_routes,
    play,
    put,
    set_start,
)
from tools.native.machine import ROOT, new_machine
from tools.native.player import forget
from tools.native.search import occurrences, think
from tools.training.samples import LOGIT, SAMPLE, record

_MOST_CHOICES = 300
_LOPSIDED, _HOPELESS = 500, 1100
_PLAYED_OUT = 0.1  # The share of games kept however they stand, to learn how to finish.
_FEW_MEN = 0.15  # The share of games that begin from a scattered position.
_OPENINGS_KEPT = 0.1  # The share of positions kept from the random start of the others.
_FORESIGHT = 0.85  # How much of a position's outlook comes from the positions after it.

# Code that makes arrays needs reference counting, which `compiled` switches off.
_allocating: Decorator = njit(nogil=True)


def self_play(network: bytes, nodes: int, count: int, seed: int) -> np.ndarray:
    samples = np.zeros(count + 2 * _MOST_CHOICES, SAMPLE)
    machine = new_machine(network, 10 * nodes, 13)
    machine["enough"] = nodes  # A depth cut short would give a biased score.
    _fill(machine, samples, count, seed)
    return samples[:count]


@_allocating
def _fill(machine: Record, samples: np.ndarray, count: int, seed: int) -> None:
    np.random.seed(seed)
    filled = 0
    while filled < count:
        forget(machine)
        state = machine.stack[0]
        set_start(state)
        few_men = np.random.random() < _FEW_MEN
        if few_men:
            _scatter(state)
        choices = 0 if few_men else np.random.randint(3, 12)
        while choices and list_routes(state):
            if state.routes[0] < STEP_COUNT and np.random.random() < _OPENINGS_KEPT:
                think(machine)
                record(state, samples[filled])
                samples[filled].score, samples[filled].outlook = (
                    machine.score,
                    _chances(machine.score),
                )
                filled += 1
            choices -= state.count > 1
            _advance(machine, state.routes[np.random.randint(state.count)])
        filled += _play_game(machine, samples[filled:], few_men or np.random.random() < _PLAYED_OUT)


@_allocating
def _scatter(state: Record) -> None:
    """Set up a few columns anywhere, as a lesson or a problem might."""
    for square in range(25):
        put(state, square, EMPTY)
    spare = np.random.randint(1, 12) + np.zeros(2, np.int64)
    for placed, square in enumerate(np.random.permutation(25)[: np.random.randint(2, 13)]):
        owner, column = placed % 2 if placed < 4 else np.random.randint(2), EMPTY
        for side, men in (
            (1 - owner, np.random.geometric(0.6) - 1),
            (owner, np.random.geometric(0.6)),
        ):
            for _ in range(min(men, spare[side]) if spare[owner] else 0):
                column = column << 2 | side | OFFICER * (np.random.random() < 0.3)
                spare[side] -= 1
        if column != EMPTY:
            put(state, square, column | OFFICER * (FAR_RANK[owner] >> square & 1))


@compiled
def _chances(score: int) -> float:
    return 1 / (1 + np.exp(-score / LOGIT))


@compiled
def _advance(machine: Record, route: int) -> None:
    state = machine.stack[0]
    machine.line[ROOT] = key_of(state)
    play(state, route, state)
    for at in range(ROOT - min(state.quiet, ROOT), ROOT):
        machine.line[at] = machine.line[at + 1]


@_allocating
def _play_game(machine: Record, samples: np.ndarray, to_the_end: bool) -> int:
    """Play on from the root, and say how many samples that gave."""
    state = machine.stack[0]
    chances, kept = np.zeros(_MOST_CHOICES), np.zeros(_MOST_CHOICES, np.bool_)  # White's.
    choices = count = hopeless = 0
    result = 0.5
    while choices < _MOST_CHOICES:
        if not list_routes(state):
            result = float(state.side)
            break
        if state.quiet >= QUIET_PLIES_TO_DRAW or occurrences(machine, 0) + 1 >= OCCURRENCES_TO_DRAW:
            break
        route = state.routes[0]
        if state.count > 1:
            route = think(machine)
            if not (choices or to_the_end) and abs(machine.score) > _LOPSIDED:
                return 0
            chances[choices] = _chances(-machine.score if state.side else machine.score)
            if route < STEP_COUNT:
                record(state, samples[count])
                samples[count].score, kept[choices] = machine.score, True
                count += 1
            choices += 1
            hopeless = hopeless + 1 if abs(machine.score) > _HOPELESS else 0
            if hopeless >= 3 and not to_the_end:
                result = chances[choices - 1]
                break
        _advance(machine, route)

    outlook, at = result, count
    for choice in range(choices - 1, -1, -1):
        outlook = _FORESIGHT * outlook + (1 - _FORESIGHT) * chances[choice]
        if kept[choice]:
            at -= 1
            sample = samples[at]
            sample.outlook = 1 - outlook if sample.side else outlook
    return count
