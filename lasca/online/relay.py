"""The connection to one relay, which all of a tab's games share. It speaks NIP-01."""

import json
import zlib
from collections.abc import Callable
from typing import Any, Protocol

from lasca.host import Host, Socket, Timer
from lasca.online.letter import LONGEST_TEXT

ANSWER_SECONDS = 10  # A socket can die without a word, so one that leaves us waiting is given up.
QUIET_SECONDS = 45  # After so long with nothing heard, the relay is asked again.
_LONGEST_PAUSE, _LONGEST_PAUSE_LATER = 10, 120
_URGENT_PAUSE = 4  # This and ANSWER_SECONDS together must fit in a timed game's grace period.
_TRIES_BEFORE_LATER = 30
_STEADY_SECONDS = 45  # A connection that lasts so long wipes out the failures before it.


class Listener(Protocol):
    @property
    def is_urgent(self) -> bool:
        """Whether a clock is running, so that a delay could cost the game."""

    def ask(self) -> None:
        """Ask the relay for events, since it has just connected or has long been quiet."""

    def hear(self, message: list[Any]) -> None: ...
    def lose_connection(self) -> None: ...


class Relay:
    """A relay's socket, which is open or being opened for as long as it has listeners."""

    def __init__(self, host: Host, address: str) -> None:
        self._host, self._address = host, address
        self._listeners: list[Listener] = []
        self._socket: Socket | None = None
        self._timer: Timer | None = None
        self._failures = 0
        self._opened_at = 0.0
        self._awaits_answer = False
        self.is_open = self.has_failed = False
        self.number = zlib.crc32(address.rstrip("/").encode())  # How letters name the relay.
        self.last_post = 0.0  # When an event of any of the tab's games was last posted there.

    def add(self, listener: Listener) -> None:
        self._listeners.append(listener)
        if self.is_open:
            listener.ask()
        elif not self._socket:
            self._connect()

    def remove(self, listener: Listener) -> None:
        self._listeners.remove(listener)
        if not self._listeners:
            self._close()
            self._failures, self.has_failed = 0, False

    def send(self, *message: object, expects_answer: bool = True) -> None:
        if self._socket and self.is_open:
            self._socket.send(json.dumps(message, separators=(",", ":")))
            if expects_answer and not self._awaits_answer:
                self._await_answer()

    def wake(self) -> None:
        """Check the socket, since the device has woken or found a network."""
        if self.is_open:
            self._ask_all()
        self.connect_now()

    def connect_now(self) -> None:
        """Cut short the pause after a failure."""
        if self._listeners and not self._socket:
            self._connect()

    def _connect(self) -> None:
        self._await_answer()
        self._socket = self._host.network.connect(
            self._address, self._opened, self._hear, self._fail
        )

    def _opened(self) -> None:
        self.is_open, self.has_failed, self._opened_at = True, False, self._host.now()
        self._awaits_answer = False
        self._ask_all()

    def _ask_all(self) -> None:
        if not self._awaits_answer:
            self._set_timer(QUIET_SECONDS, self._ask_all)
        for listener in list(self._listeners):
            listener.ask()

    def _hear(self, text: str) -> None:
        self._awaits_answer = False
        self._set_timer(QUIET_SECONDS, self._ask_all)
        try:
            message = json.loads(text) if len(text) <= LONGEST_TEXT else None
        except (ValueError, RecursionError):
            return
        if isinstance(message, list):
            for listener in list(self._listeners):
                listener.hear(message)

    def _await_answer(self) -> None:
        self._awaits_answer = True
        self._set_timer(ANSWER_SECONDS, self._fail)

    def _fail(self) -> None:
        if self.is_open and self._host.now() - self._opened_at >= _STEADY_SECONDS:
            self._failures = 0
        self._close()
        longest = _LONGEST_PAUSE if self._failures < _TRIES_BEFORE_LATER else _LONGEST_PAUSE_LATER
        if any(listener.is_urgent for listener in self._listeners):
            longest = _URGENT_PAUSE
        self._set_timer(min(2 ** min(self._failures, 16), longest), self._connect)
        self._failures, self.has_failed = self._failures + 1, True
        for listener in list(self._listeners):
            listener.lose_connection()

    def _close(self) -> None:
        if self._socket:
            self._socket.close()
        if self._timer:
            self._timer.cancel()
        self._socket, self.is_open = None, False

    def _set_timer(self, seconds: float, callback: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._host.later(seconds, callback)
