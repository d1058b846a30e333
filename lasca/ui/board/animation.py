"""A move played out one hop after another, with its sounds."""

from lasca.host import Host, Timer
from lasca.render.flight import Hop
from lasca.rules.board import Board, promotes
from lasca.rules.movement import Path, follow
from lasca.storage.settings import Settings

_PACES = {"off": 0, "fast": 0.55, "normal": 1, "slow": 1.7}
_STEP_MILLISECONDS, _CAPTURE_MILLISECONDS = 8, 20  # How long the device vibrates.


class Animation:
    def __init__(self, host: Host, settings: Settings) -> None:
        self._host, self._settings = host, settings
        self._hops: list[Hop] = []
        self._timer: Timer | None = None

    @property
    def pace(self) -> float:
        return 0 if self._host.reduced_motion else _PACES[self._settings["animation"]]

    @property
    def hop(self) -> Hop | None:
        """The step or jump that is being shown, if any."""
        return self._hops[0] if self._hops else None

    @property
    def seconds(self) -> float:
        return sum(hop.seconds for hop in self._hops)

    def play(self, before: Board, path: Path, carried: bool = False) -> None:
        self.finish()
        self._hops = [
            Hop(follow(before, path[: n + 1]), path[n], path[n + 1], carried, self.pace)
            for n in range(len(path) - 1)
        ]
        if self.seconds:
            self._take_off()
        else:
            self._sound(self._hops[-1])
            self.finish()

    def finish(self) -> None:
        self._hops.clear()
        if self._timer:
            self._timer.cancel()

    def _take_off(self) -> None:
        if self.hop:
            self._timer = self._host.later(self.hop.seconds, self._land)

    def _land(self) -> None:
        self._sound(self._hops.pop(0))
        self._take_off()

    def _sound(self, hop: Hop) -> None:
        if self._settings["vibration"] == "on":
            self._host.vibrate(_CAPTURE_MILLISECONDS if hop.jumped else _STEP_MILLISECONDS)
        if self._settings["sound"] == "on":
            self._host.sound("capture" if hop.jumped else "step")
            if promotes(hop.before[hop.origin], hop.landing):
                self._host.sound("promotion")
