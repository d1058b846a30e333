"""Redraws a running clock each time that its reading changes, and warns once when it is low."""

from collections.abc import Callable

from lasca.host import Timer
from lasca.match.match import Match
from lasca.rules.board import Color
from lasca.text.game import TENTHS_UNDER_SECONDS


class Ticker:
    def __init__(self, match: Match, on_low: Callable[[], None]) -> None:
        self._match, self._on_low = match, on_low
        self._timer: Timer | None = None
        self._warned: set[Color] = set()

    def tick(self) -> None:
        self.stop()
        match, clock, turn = self._match, self._match.clock, self._match.turn
        if not clock or match.game.outcome:
            return
        if not clock.is_low(turn):
            self._warned.discard(turn)
        elif match.moves_here and turn not in self._warned:
            self._warned.add(turn)
            self._on_low()
        left = clock.left(turn)
        step = 1 if left > TENTHS_UNDER_SECONDS else 0.1
        # A stopped clock is checked every second, because the computer's starts by itself.
        self._timer = match.host.later(
            left % step + 0.005 if clock.running and left else 1, self.tick
        )

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
