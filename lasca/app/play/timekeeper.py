"""Keeps watch on a running clock: ticks it, warns when it is low, and calls time."""

from collections.abc import Callable

from lasca.app.clock import Clock
from lasca.app.host import Host, Timer
from lasca.rules.board import Color

TENTHS_UNDER_SECONDS = 10


class Timekeeper:
    def __init__(
        self, host: Host, clock: Clock, on_low: Callable[[], None], on_flag: Callable[[], None]
    ) -> None:
        self._host, self._clock, self._on_low, self._on_flag = host, clock, on_low, on_flag
        self._timer: Timer | None = None
        self._warned: set[Color] = set()

    def watch(self, color: Color) -> None:
        self.rest()
        left = self._clock.left(color)
        if not self._clock.running:
            return
        if not left:
            self._on_flag()
            return
        if not self._clock.is_low(color):
            self._warned.discard(color)
        elif color not in self._warned:
            self._warned.add(color)
            self._on_low()
        # Wake just after the figure shown has changed.
        tick = 1 if left > TENTHS_UNDER_SECONDS else 0.1
        self._timer = self._host.later(left % tick + 0.005, lambda: self.watch(color))

    def rest(self) -> None:
        if self._timer:
            self._timer.cancel()


def reading(seconds: float) -> str:
    """`4:07`, or `0:09.3` when tenths matter."""
    minutes, tenths = divmod(int(seconds * 10), 600)
    fraction = f".{tenths % 10}" if seconds < TENTHS_UNDER_SECONDS else ""
    return f"{minutes}:{tenths // 10:02}{fraction}"
