"""Why a move got its grade, as a fact. `diagnosis` finds it, and this module needs no search."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from lasca.coach.review.gain import Gain, read_moves, write_moves
from lasca.rules.move import Move


class Cause(StrEnum):
    """The kind of a reason. Each but the last is proved from the rules."""

    ALLOWS = "allows"  # The other side has the gain after the move.
    COSTS = "costs"  # Like ALLOWS, but the best move gives up men too.
    MISSES = "misses"  # The mover has the gain after the best move.
    ACHIEVES = "achieves"  # The mover has the gain after the move, which has earned credit.
    RETAKEN = "retaken"  # The other side can force back the men that the move captures.
    DRAWS = "draws"  # The move, or the reply, ends the game in a draw.
    THREAT = "threat"  # The reply threatens to gain men.
    CRAMPS = "cramps"  # The reply leaves fewer safe moves than the reply to the best move.
    NO_THREAT = "no threat"  # The best move threatens to gain men, and this one does not.
    JUDGEMENT = "judgement"  # Only the engine's opinion tells the moves apart.


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a move got its grade. Both lines start from the position before the move."""

    cause: Cause
    line: tuple[Move, ...]
    other_line: tuple[Move, ...]  # The line of the best other move.
    gain: Gain | None = None

    def to_json(self) -> list[Any]:
        lines = write_moves(self.line), write_moves(self.other_line)
        return [self.cause, *lines, self.gain and self.gain.to_json()]

    @classmethod
    def from_json(cls, written: list[Any]) -> Self:
        cause, line, other_line, gain = written
        gain = Gain.from_json(gain) if gain else None
        return cls(Cause(cause), read_moves(line), read_moves(other_line), gain)
