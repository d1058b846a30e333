"""One game's dealings with one relay."""

import os
from collections.abc import Callable
from typing import Any

from lasca.host import Host, Timer
from lasca.online.letter import KIND, Event, Letter
from lasca.online.relay import Relay
from lasca.online.view import View

_PASSING_REFUSALS = ("rate-limited", "error")
_FIRST_PAUSE, _LONGEST_PAUSE = 1.3, 15
_PAUSE_IF_UNWELCOME = 600


class Subscription:
    def __init__(
        self,
        host: Host,
        relay: Relay,
        authors: list[str],
        on_event: Callable[[Event, "Subscription"], None],
        on_change: Callable[[], None],
    ) -> None:
        self._host, self.relay, self._authors = host, relay, authors
        self._on_event, self._on_change = on_event, on_change
        self._id = os.urandom(8).hex()
        self._asked_at: list[float] = []  # For each request that has yet to be answered.
        self._posted: Letter | None = None  # Posted, and not yet answered.
        self._kept: Letter | None = None
        self._pause: Timer | None = None
        self._refusals = 0
        self.read_at: float | None = None  # All that the relay had by then has come.
        self.refusal: str | None = None  # The reason that it gave for its last refusal.
        relay.add(self)

    @property
    def kept(self) -> View | None:
        """This device's view, as the relay has it."""
        return self._kept.view if self._kept else None

    @property
    def is_busy(self) -> bool:
        return self.refusal is not None and self.refusal.startswith(_PASSING_REFUSALS)

    def close(self) -> None:
        if self._pause:
            self._pause.cancel()
        self.relay.send("CLOSE", self._id, expects_answer=False)
        self.relay.remove(self)

    def note_kept(self, letter: Letter) -> None:
        if not self._kept or letter.created >= self._kept.created:
            self._kept = letter

    def post(self, letter: Letter) -> None:
        """Only once the relay has been read, since another device may have moved the game on."""
        if self.read_at is None:
            return
        if self.kept == letter.view:  # Perhaps from another tab, whose post displaced ours.
            self.refusal, self._refusals = None, 0
        elif self._posted is not letter and not self._pause:
            self._posted = letter
            self.relay.send("EVENT", letter.event)

    # What the relay calls.

    def ask(self) -> None:
        if self.read_at is not None or not self._pause:
            self._asked_at.append(self._host.now())
            self._posted = None
            self.relay.send("REQ", self._id, {"kinds": [KIND], "authors": self._authors})

    def hear(self, message: list[Any]) -> None:
        match message:
            case ["EVENT", self._id, dict(event)]:
                self._on_event(event, self)
                return
            case ["EOSE", self._id, *_] if self._asked_at:
                if self.read_at is None:
                    self.refusal = None
                self.read_at = self._asked_at.pop(0)
            case ["CLOSED", self._id, *reason]:
                self.read_at, self._asked_at = None, []
                self._refused(reason)
            case ["OK", id_, taken, *reason] if self._posted and id_ == self._posted.event["id"]:
                letter, self._posted = self._posted, None
                if taken is True:
                    self.note_kept(letter)
                    self.refusal, self._refusals = None, 0
                else:
                    self._refused(reason)
            case _:
                return
        self._on_change()

    def lose_connection(self) -> None:
        self.read_at = self._posted = self._kept = None  # It may come back with nothing.
        self._asked_at = []
        self._on_change()

    def _refused(self, reason: list[object]) -> None:
        self.refusal = str(reason[0]) if reason else ""
        longest = _LONGEST_PAUSE if self.is_busy else _PAUSE_IF_UNWELCOME
        if self._pause:
            self._pause.cancel()
        seconds = min(_FIRST_PAUSE * 2 ** min(self._refusals, 16), longest)
        self._pause = self._host.later(seconds, self._try_again)
        self._refusals += 1

    def _try_again(self) -> None:
        self._pause = None
        if self.read_at is None and self.relay.is_open:
            self.ask()
        self._on_change()
