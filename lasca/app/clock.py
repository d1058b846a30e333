"""A game's two clocks.

They are read from the time of day and never counted down, so a throttled tab or a reload cannot
put them wrong. What each side had left after a move is kept on that move, as PDN has it.
"""

import re
from collections.abc import Callable

from lasca.app.record import Record
from lasca.rules.board import Color
from lasca.rules.outcome import Termination

TIME_CONTROL = "TimeControl"  # The tag: seconds for the game, "+", and seconds added each move.


class Clock:
    def __init__(self, record: Record, base: int, increment: int, now: Callable[[], float]) -> None:
        self._record, self._game, self._now = record, record.game, now
        self.base, self.increment = base, increment
        self._held = 0.0  # What the side to move had used when its clock was stopped.

    @classmethod
    def of(cls, record: Record, now: Callable[[], float]) -> "Clock | None":
        control = re.fullmatch(r"([1-9]\d{0,5})\+(\d{1,4})", record.game.tags.get(TIME_CONTROL, ""))
        return cls(record, int(control[1]), int(control[2]), now) if control else None

    @property
    def running(self) -> bool:
        return self._record.turn_began is not None

    def left(self, color: Color) -> float:
        game = self._game
        outcome = game.outcome
        if outcome and outcome.termination is Termination.TIME and outcome.winner is not color:
            return 0
        own = (node for node in game.end.back_to_start() if node.position.turn is not color)
        banked = next((node.clock for node in own if node.clock is not None), self.base)
        return max(0, banked - self._used()) if color is game.position.turn else banked

    def is_low(self, color: Color) -> bool:
        return self.left(color) <= min(30, max(10, self.base / 8))

    def start(self) -> None:
        """Begin the turn of the side to move. The first move of a game costs nothing."""
        self.reset()
        if self._game.end.parent and not self._game.outcome:
            self._record.turn_began = self._now()

    def stop(self) -> None:
        self._held, self._record.turn_began = self._used(), None

    def reset(self) -> None:
        self._held, self._record.turn_began = 0, None

    def after_move(self) -> float:
        """What the side to move will have left if it moves now."""
        bonus = self.increment if self._game.end.parent else 0
        return round(self.left(self._game.position.turn) + bonus, 1)

    def _used(self) -> float:
        began = self._record.turn_began
        return self._held if began is None else max(0, self._now() - began)
