"""Ignores the second tap of a double tap, where it would do what the player did not mean."""

from math import dist

SECONDS, PIXELS = 0.5, 24  # Within these, two taps are one gesture.


class SecondTap:
    def __init__(self) -> None:
        self._last: tuple[object, tuple[float, float], float] | None = None

    def is_stray(
        self, target: object, point: tuple[float, float], time: float, acts_once: bool = False
    ) -> bool:
        """Note a tap, and say whether to ignore it.

        A second tap is ignored if something else has replaced the first one's target, or if that
        acts only once for a double tap. Targets are equal if they are the same control of the same
        screen or dialog.
        """
        if self._last:
            last_target, last_point, last_time = self._last
            is_near = time - last_time < SECONDS and dist(point, last_point) < PIXELS
            if is_near and (acts_once or target != last_target):
                return True
        self._last = target, point, time
        return False
