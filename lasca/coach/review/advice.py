"""A hint's point, as a fact. `tactics` finds it, and this module needs no search."""

from enum import StrEnum
from typing import Any, NamedTuple, Self

from lasca.coach.review.gain import Gain
from lasca.rules.move import Move


class Point(StrEnum):
    ONLY_MOVE = "only move"  # No other is legal.
    GAINS = "gains"
    ONLY_DEFENCE = "only defence"  # Every other move allows a gain.
    PARRIES = "parries"  # The gain is the threat that it meets.
    PROMOTES = "promotes"
    FREES = "frees"
    THREATENS = "threatens"
    AVOIDS = "avoids"  # The gain is what the move `instead` allows.
    SAFE = "safe"  # It leaves nothing to capture.
    JUDGEMENT = "judgement"  # Nothing but the engine's opinion speaks for it.


class Advice(NamedTuple):
    move: Move
    point: Point
    gain: Gain | None = None
    instead: Move | None = None

    def to_json(self) -> list[Any]:
        gain, instead = self.gain and self.gain.to_json(), self.instead and str(self.instead)
        return [str(self.move), self.point, gain, instead]

    @classmethod
    def from_json(cls, written: list[Any]) -> Self:
        move, point, gain, instead = written
        gain, instead = gain and Gain.from_json(gain), instead and Move.parse(instead)
        return cls(Move.parse(move), Point(point), gain, instead)
