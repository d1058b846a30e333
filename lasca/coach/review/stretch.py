"""What really happens along a line: who takes, frees and promotes which men."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from lasca.rules.board import Color, Square, leapt_square, owner, prisoners
from lasca.rules.move import Move
from lasca.rules.position import Position

HORIZON = 20  # Plies. Nobody follows a reason that lies farther off.
SOLDIER, OFFICER = 2, 3  # What a free man is worth.


@dataclass(frozen=True, slots=True)
class Deed:
    """A man taken, freed or promoted, with the square where it happened."""

    man: str
    square: Square
    ply: int  # From 0, the line's first move.


@dataclass(frozen=True, slots=True)
class Stretch:
    """The first moves of a line, up to a place where no capture is pending."""

    moves: tuple[Move, ...]
    positions: tuple[Position, ...]  # Before each move, and after the last.
    taken: tuple[Deed, ...]
    freed: tuple[Deed, ...]  # Only those who are still free at the end.
    promoted: tuple[Deed, ...]  # Likewise.

    @property
    def end(self) -> Position:
        return self.positions[-1]

    def wins_rank(self, color: Color) -> bool:
        """Whether all that is taken is an officer by this side and a soldier from it."""
        return sorted(deed.man for deed in self.taken) == [
            color.opponent.value.upper(),
            color.value,
        ]

    def is_forced_by(self, color: Color) -> bool:
        """Whether the other side does nothing but capture, after the first move."""
        replies = zip(self.positions[1:], self.moves[1:], strict=False)
        return all(move.is_capture for position, move in replies if position.turn is not color)

    def gain(self, color: Color, soldier: int = SOLDIER, officer: int = OFFICER) -> int:
        """How far the balance of free men has moved in the side's favour."""

        def balance(position: Position) -> int:
            return sum(
                (officer if man.isupper() else soldier) * (1 if owner(man) is color else -1)
                for column in position.columns.values()
                for man in free_men(column)
            )

        return balance(self.end) - balance(self.positions[0])


def of(color: Color, deeds: Sequence[Deed]) -> list[Deed]:
    """What befell the men of one side."""
    return [deed for deed in deeds if owner(deed.man) is color]


def free_men(column: str) -> str:
    return column[: len(column) - len(prisoners(column))]


def free_count(position: Position, color: Color) -> int:
    return sum(len(free_men(men)) for men in position.columns.values() if owner(men) is color)


def must_capture(position: Position) -> bool:
    return any(move.is_capture for move in position.legal_moves()[:1])


def safe_moves(position: Position) -> list[Move]:
    """Those that leave the other side nothing to capture."""
    return [move for move in position.legal_moves() if not must_capture(position.play(move))]


def stretches(start: Position, moves: Sequence[Move]) -> list[Stretch]:
    """Every stretch within the horizon, shortest first, or else the first beyond it."""
    found: list[Stretch] = []
    for stretch in _all_stretches(start, moves):
        if found and len(stretch.moves) > HORIZON:
            break
        found.append(stretch)
    return found


def _all_stretches(start: Position, moves: Sequence[Move]) -> Iterator[Stretch]:
    # A man is known by where he stood at the start, so that he can be followed.
    men = {at: [(at, n) for n in range(len(column))] for at, column in start.columns.items()}
    positions, taken = [start], []
    freed: dict[tuple[Square, int], Deed] = {}
    promoted: dict[tuple[Square, int], Deed] = {}
    for ply, move in enumerate(moves):
        before, after = positions[-1].columns, positions[-1].play(move)
        carried = men.pop(move.origin)
        for over in filter(None, (leapt_square(*hop) for hop in pairwise(move.path))):
            prisoner, column = men[over].pop(0), before[over]
            carried.append(prisoner)
            taken.append(Deed(column[0], over, ply))
            freed.pop(prisoner, None)
            promoted.pop(prisoner, None)
            if len(free_men(column)) == 1:
                for known_as, man in zip(men[over], column[1:], strict=True):
                    freed[known_as] = Deed(man, over, ply)
        men[move.target] = carried
        if (commander := after.columns[move.target][0]) != before[move.origin][0]:
            promoted[carried[0]] = Deed(commander, move.target, ply)
        positions.append(after)
        if not must_capture(after):
            deeds = tuple(taken), tuple(freed.values()), tuple(promoted.values())
            yield Stretch(tuple(moves[: ply + 1]), tuple(positions), *deeds)
