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


class Notice(NamedTuple):
    text: Words
    offer: Offer | None = None


class Notices:
    """One at a time. It goes when dismissed, or when the player turns to something else."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.current: Notice | None = None
        self._timer: Timer | None = None

    def tell(self, text: Words, offer: Offer | None = None, briefly: bool = False) -> None:
        self.dismiss()
        self.current = Notice(text, offer)
        if briefly:
            self._timer = self._host.later(2 + len(say(text)) / LETTERS_READ_A_SECOND, self.dismiss)

    def dismiss(self) -> None:
        self.current = None
        if self._timer:
            self._timer.cancel()
