"""The board as bits, and every move that its shape allows, numbered.

Squares are 0 (a1) to 24 (g7), so a step up is a shift by 3 (left) or 4 (right). A set of squares
is a 25-bit integer. Side 0 is White. A route is a move's index in PATHS.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from lasca.engine.memo import Memo
from lasca.rules.board import SQUARES
from lasca.rules.move import Move

Path = tuple[int, ...]
Routes = tuple[int, ...]

BOARD = (1 << 25) - 1
FAR_RANK = (0b1111 << 21, 0b1111)
UP, DOWN = (3, 4), (-3, -4)
_FILES_MOVED = {3: -1, 4: 1, -3: 1, -4: -1}


@cache
def _fits(square: int, shift: int, distance: int) -> bool:
    file = 2 * square % 7 + _FILES_MOVED[shift] * distance
    return 0 <= file < 7 and 0 <= square + shift * distance < 25


def _with_room(shift: int, distance: int) -> int:
    return sum(1 << square for square in range(25) if _fits(square, shift, distance))


# The squares from which there is room to step, and to jump, up-left and up-right.
STEP_UL, STEP_UR = (_with_room(shift, 1) for shift in UP)
JUMP_UL, JUMP_UR = (_with_room(shift, 2) for shift in UP)


def jumped(path: Path) -> Path:
    return tuple([(origin + landing) // 2 for origin, landing in pairwise(path)])


def _jumps_on(path: Path, shifts: tuple[int, ...]) -> Iterator[Path]:
    at, used = path[-1], jumped(path)
    for shift in shifts:
        if _fits(at, shift, 2) and at + shift not in used:
            longer = (*path, at + 2 * shift)
            yield longer
            yield from _jumps_on(longer, shifts)


_STEPS = [(at, at + shift) for shift in UP + DOWN for at in range(25) if _fits(at, shift, 1)]
STEP_COUNT = len(_STEPS)
PATHS: list[Path] = [*_STEPS, *(path for at in range(25) for path in _jumps_on((at,), UP + DOWN))]
_ROUTE = {path: route for route, path in enumerate(PATHS)}


@cache
def to_move(route: int) -> Move:
    return Move(tuple([SQUARES[square] for square in PATHS[route]]))


def to_route(move: Move) -> int:
    return _ROUTE[tuple(map(SQUARES.index, move.path))]


def mirrored(square: int) -> int:
    """The square's mirror image, from left to right."""
    return square + 3 - 2 * square % 7


def _steps_from(shift: int) -> Memo[Routes]:
    def routes(origins: int) -> Routes:
        return tuple([_ROUTE[at, at + shift] for at in range(25) if origins >> at & 1])

    return Memo(routes, 8192)


def _captures_from(origin: int, shifts: tuple[int, ...]) -> tuple[int, int, Memo[Routes]]:
    """The squares that a column could jump, those it could land on, and its captures by both.

    The two sets never meet, so the enemies in one and the gaps in the other make a single key.
    """

    def finished(path: Path, usable: int) -> Iterator[int]:
        at, goes_on = path[-1], False
        for shift in shifts:
            if _fits(at, shift, 2) and usable >> at + shift & usable >> at + 2 * shift & 1:
                goes_on = True
                yield from finished((*path, at + 2 * shift), usable ^ 1 << at + shift)
        if not goes_on:
            yield _ROUTE[path]

    paths = list(_jumps_on((origin,), shifts))
    over = sum({1 << (path[-2] + path[-1]) // 2 for path in paths})
    landings = sum({1 << path[-1] for path in paths})
    return over, landings, Memo(lambda key: tuple(finished((origin,), key | 1 << origin)), 2048)


def _by_bit(shifts: tuple[int, ...]) -> dict[int, tuple[int, int, Memo[Routes]]]:
    return {1 << square: _captures_from(square, shifts) for square in range(25)}


_UL, _UR, _DR, _DL = map(_steps_from, UP + DOWN)
_SOLDIER_CAPTURES = _by_bit(UP), _by_bit(DOWN)
_OFFICER_CAPTURES = _by_bit(UP + DOWN)


def captures(own: int, foe: int, officers: int, side: int) -> Routes:
    empty = BOARD ^ own ^ foe
    up, down = (own & officers, own) if side else (own, own & officers)
    jumpers = up and up & (foe >> 3 & empty >> 6 & JUMP_UL | foe >> 4 & empty >> 8 & JUMP_UR)
    if down:
        # Masking before shifting keeps the integers to one machine digit.
        right, left = (empty & JUMP_UL) << 3 & foe, (empty & JUMP_UR) << 4 & foe
        jumpers |= down & (right << 3 | left << 4)
    routes: Routes = ()
    while jumpers:
        bit = jumpers & -jumpers
        jumpers ^= bit
        by_origin = _OFFICER_CAPTURES if bit & officers else _SOLDIER_CAPTURES[side]
        over, landings, memo = by_origin[bit]
        routes += memo[foe & over | empty & landings]
    return routes


def steps(own: int, foe: int, officers: int, side: int) -> Routes:
    empty = BOARD ^ own ^ foe
    up, down = (own & officers, own) if side else (own, own & officers)
    routes = _UL[empty >> 3 & up & STEP_UL] + _UR[empty >> 4 & up & STEP_UR] if up else ()
    if down:
        return routes + _DR[(empty & STEP_UL) << 3 & down] + _DL[(empty & STEP_UR) << 4 & down]
    return routes
