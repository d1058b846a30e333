"""News that is not about the position."""

from collections.abc import Callable
from typing import NamedTuple

from lasca.host import Host, Timer
from lasca.text.language import Words, say

LETTERS_READ_A_SECOND = 12


class Offer(NamedTuple):
    """A notice's button."""

    label: Words
    accept: Callable[[], object]
    is_main: bool = True  # Whether most players will want it, so that it should stand out.


class Notice(NamedTuple):
    text: Words
    offer: Offer | None = None


class Notices:
    """Holds one notice, until it is dismissed or untrue, or the player turns to something else."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._notice: Notice | None = None
        self._is_true: Callable[[], bool] = lambda: True
        self._timer: Timer | None = None

    @property
    def current(self) -> Notice | None:
        if self._notice and not self._is_true():
            self.dismiss()
        return self._notice

    def tell(
        self,
        text: Words,
        offer: Offer | None = None,
        briefly: bool = False,
        as_long_as: Callable[[], bool] = lambda: True,
    ) -> None:
        """Show a notice. News of something that can change should say for how long it is true."""
        self.dismiss()
        self._notice, self._is_true = Notice(text, offer), as_long_as
        if briefly:
            self._timer = self._host.later(2 + len(say(text)) / LETTERS_READ_A_SECOND, self.dismiss)

    def dismiss(self) -> None:
        self._notice = None
        if self._timer:
            self._timer.cancel()
