"""Moves for the compiled engine, on a stack of positions indexed by ply."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar, cast

import numpy as np
from numba import njit
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros

from lasca.engine import routes as geometry
from lasca.engine.columns import BLACK, EMPTY, OFFICER
from lasca.engine.routes import (
    BOARD,
    FAR_RANK,
    JUMP_UL,
    JUMP_UR,
    PATHS,
    STEP_COUNT,
    STEP_UL,
    STEP_UR,
)

# A NumPy record. Compiled code reads its fields as attributes, which no type can describe.
Record = Any
# `int64` widens a number, which compiled code then treats as any other `int`.
int64 = cast(Callable[[Any], int], np.int64)
Function = TypeVar("Function", bound=Callable[..., object])


class Decorator(Protocol):
    """One of Numba's decorators. A compiled function is called as the plain one is."""

    def __call__(self, function: Function) -> Function: ...


# Reference counting is switched off, because it would cost more than the search itself.
compiled: Decorator = njit(_nrt=False, nogil=True, error_model="numpy")

MAX_ROUTES = 64
STATE = np.dtype(
    [
        ("columns", "i8", 25),
        ("own", "i8"),
        ("foe", "i8"),
        ("officers", "i8"),
        ("keys", "i8"),  # The sum of the columns' keys.
        ("side", "i8"),
        ("quiet", "i8"),
        ("count", "i8"),
        ("routes", "i2", MAX_ROUTES),
    ],
    align=True,
)


def _last_with_prefix(route: int) -> int:
    path = PATHS[route]
    while route + 1 < len(PATHS) and PATHS[route + 1][: len(path)] == path:
        route += 1
    return route


ORIGIN = np.array([path[0] for path in PATHS])
TARGET = np.array([path[-1] for path in PATHS])
JUMPS = np.array([len(path) - 1 for path in PATHS])
JUMPED = np.array([(*geometry.jumped(path), *[0] * 12)[:12] for path in PATHS])
LAST_JUMPED = np.array([geometry.jumped(path)[-1] for path in PATHS])
ENDS_DOWNWARD = np.array([int(path[-1] < path[-2]) for path in PATHS])
# Captures are numbered depth first, so all that begin alike can be skipped together.
PAST_BRANCH = np.array([_last_with_prefix(route) + 1 for route in range(len(PATHS))])
FIRST_CAPTURE = STEP_COUNT + np.searchsorted(ORIGIN[STEP_COUNT:], np.arange(26))
STEP_ROUTE = np.zeros((4, 25), np.int64)
for _route, (_origin, _target) in enumerate(PATHS[:STEP_COUNT]):
    STEP_ROUTE[(geometry.UP + geometry.DOWN).index(_target - _origin), _origin] = _route


@compiled
def column_key(square: int, column: int) -> int:
    mixed = np.uint64(column << 5 | square) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ mixed >> np.uint64(32)) * np.uint64(0xD6E8FEB86659FD93)
    return int64(mixed ^ mixed >> np.uint64(32)) & (1 << 60) - 2


@compiled
def key_of(state: Record) -> int:
    return state.keys & (1 << 60) - 1 | state.side


@compiled
def stop_bit(column: int) -> int:
    return 1 << 63 - leading_zeros(column)


@compiled
def jumpers(own: int, foe: int, officers: int, side: int) -> int:
    empty = BOARD ^ own ^ foe
    up, down = (own & officers, own) if side else (own, own & officers)
    upward = foe >> 3 & empty >> 6 & JUMP_UL | foe >> 4 & empty >> 8 & JUMP_UR
    downward = ((empty & JUMP_UL) << 3 & foe) << 3 | ((empty & JUMP_UR) << 4 & foe) << 4
    return up & upward | down & downward


@compiled
def list_captures(state: Record) -> int:
    count, rest = 0, jumpers(state.own, state.foe, state.officers, state.side)
    while rest:
        origin = trailing_zeros(rest)
        rest &= rest - 1
        taken, officer = (state.own | state.foe) ^ 1 << origin, state.officers >> origin & 1
        route, shorter = FIRST_CAPTURE[origin], 0
        while route < FIRST_CAPTURE[origin + 1]:
            allowed = officer or ENDS_DOWNWARD[route] == state.side
            if allowed and (state.foe >> LAST_JUMPED[route] & ~taken >> TARGET[route] & 1):
                if route < PAST_BRANCH[shorter]:
                    count -= 1  # The last capture listed goes on, so it was no move.
                state.routes[count] = shorter = route
                count += 1
                route += 1
            else:
                route = PAST_BRANCH[route]
    state.count = count
    return count


@compiled
def _steppers(state: Record) -> tuple[int, int, int, int]:
    empty = BOARD ^ state.own ^ state.foe
    officers = state.own & state.officers
    up, down = (officers, state.own) if state.side else (state.own, officers)
    return (
        empty >> 3 & up & STEP_UL,
        empty >> 4 & up & STEP_UR,
        (empty & STEP_UL) << 3 & down,
        (empty & STEP_UR) << 4 & down,
    )


@compiled
def can_step(state: Record) -> bool:
    up_left, up_right, down_right, down_left = _steppers(state)
    return up_left | up_right | down_right | down_left != 0


@compiled
def list_routes(state: Record) -> int:
    count = list_captures(state)
    if not count:
        for direction, rest in enumerate(_steppers(state)):
            while rest:
                state.routes[count] = STEP_ROUTE[direction, trailing_zeros(rest)]
                count += 1
                rest &= rest - 1
        state.count = count
    return count


@compiled
def put(state: Record, square: int, column: int) -> None:
    bit, before = 1 << square, state.columns[square]
    if before != EMPTY:
        state.keys -= column_key(square, before)
    state.columns[square] = column
    state.own &= ~bit
    state.foe &= ~bit
    state.officers = state.officers & ~bit | (column >> 1 & 1) << square
    if column != EMPTY:
        state.keys += column_key(square, column)
        if column & BLACK == state.side:
            state.own |= bit
        else:
            state.foe |= bit


@compiled
def play(state: Record, route: int, after: Record) -> None:
    """Write the next position into `after`, which may be `state` itself."""
    for square in range(25):
        after.columns[square] = state.columns[square]
    after.own, after.foe, after.side = state.foe, state.own, 1 - state.side
    after.officers, after.keys = state.officers, state.keys
    column = state.columns[ORIGIN[route]]
    after.quiet = state.quiet + 1 if route < STEP_COUNT and column & OFFICER else 0
    put(after, ORIGIN[route], EMPTY)
    if route >= STEP_COUNT:
        for jump in range(JUMPS[route]):
            square = JUMPED[route, jump]
            column += (3 + (after.columns[square] & 3)) * stop_bit(column)
            put(after, square, after.columns[square] >> 2)
    promotes = FAR_RANK[column & BLACK] >> TARGET[route] & 1
    put(after, TARGET[route], column | OFFICER * promotes)


@compiled
def set_start(state: Record) -> None:
    state.own = state.foe = state.officers = state.keys = state.side = state.quiet = 0
    for square in range(25):
        state.columns[square] = EMPTY
        if not 10 < square < 14:
            put(state, square, EMPTY << 2 | (square > 13))


@compiled
def seen_by_mover(state: Record, square: int) -> tuple[int, int]:
    """The square and its column, with the board turned so that the side to move is White."""
    column = state.columns[square]
    return (24 - square, column ^ stop_bit(column) // 3) if state.side else (square, column)
