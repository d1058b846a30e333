"""The dealings of one game, or of one postbox, with one relay."""

import os
from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from lasca.host import Host, Timer
from lasca.online.letter import Event
from lasca.online.objection import Objection
from lasca.online.relay import ANSWER_SECONDS, Relay

# The pause doubles with each refusal. Its limit is lower if the relay is busy or the post urgent.
_FIRST_PAUSE, _LONGEST_PAUSE, _PAUSE_IF_UNWELCOME = 1.3, 15, 600
_FIRST_REST = 60  # The first pause for a relay that is not needed, since another has the news.


class Sealed(Protocol):
    """Something that is ready to be posted."""

    @property
    def event(self) -> Event: ...
    @property
    def created(self) -> int: ...


Posted = TypeVar("Posted", bound=Sealed)


class Subscriber(Protocol):
    @property
    def is_urgent(self) -> bool: ...
    def filters(self) -> list[dict[str, object]]: ...
    def receive(self, event: Event, source: "Subscription[Any]") -> None: ...
    def changed(self) -> None: ...


class Subscription(Generic[Posted]):
    def __init__(self, host: Host, relay: Relay, subscriber: Subscriber) -> None:
        self._host, self.relay, self._subscriber = host, relay, subscriber
        self._id = ""
        self._asked_at: float | None = None  # When the request was sent, until it is answered.
        self._timer: Timer | None = None
        self._refusals, self._refused_at = 0, 0.0
        self.read_at: float | None = None  # All that the relay had by this time has come.
        self.read_since: float | None = None  # Since when it has been read without a break.
        self.objection: Objection | None = None  # The relay's reason, while it is refusing.
        self.posted: Posted | None = None  # The letter that the relay has yet to answer.
        self.posted_at = 0.0
        self.kept: Posted | None = None  # This device's latest letter that the relay has.
        self.has_returned = False  # Whether it has also sent that letter back, as it should.
        relay.add(self)

    @property
    def is_urgent(self) -> bool:
        return self._subscriber.is_urgent

    @property
    def is_starting(self) -> bool:
        """Whether the relay has been neither read nor given up on."""
        return self.read_at is None and not self.relay.has_failed and not self.objection

    def free_at(self, is_needed: bool) -> float:
        """When the relay may next be sent a letter."""
        if self.posted:
            return self.posted_at + ANSWER_SECONDS
        return self._refused_at + self._pause(is_needed) if self.objection else 0

    def close(self) -> None:
        self._cancel_timer()
        self._end_request()
        self.relay.remove(self)

    def post(self, letter: Posted) -> None:
        self.posted, self.posted_at = letter, self._host.now()
        self.relay.last_post = self.posted_at
        self.relay.send("EVENT", letter.event)

    def note_kept(self, letter: Posted, has_returned: bool = True) -> None:
        if self.kept and letter.event == self.kept.event:
            self.has_returned |= has_returned
        elif not self.kept or letter.created >= self.kept.created:
            self.kept, self.has_returned = letter, has_returned

    def note_post(self, event: Event) -> None:
        """Count a friend's post too, since a relay limits an address and the two may share one."""
        now, created = self._host.now(), event.get("created_at")
        if self._asked_at is None:
            self.relay.last_post = now
        elif isinstance(created, int):
            self.relay.last_post = max(self.relay.last_post, min(created, now))

    def forgive(self) -> None:
        """Forget the relay's refusals."""
        self.objection, self._refusals = None, 0

    def read_again(self) -> None:
        if self.relay.is_open and self._asked_at is None:
            self._request()

    # What the relay calls.

    def ask(self) -> None:
        if self.read_at is not None or not self._timer:
            self.read_again()

    def hear(self, message: list[Any]) -> None:
        match message:
            case ["EVENT", self._id, dict(event)] if self._id:
                self._subscriber.receive(event, self)
                return
            case ["EOSE", self._id, *_] if self._asked_at is not None:
                if self.read_at is None:
                    self.objection, self.read_since = None, self._asked_at
                self.read_at, self._asked_at = self._asked_at, None
                self._cancel_timer()
            case ["CLOSED", self._id, *reason] if self._id:
                self._id = ""
                self._request_failed(str(reason[0]) if reason else "")
            case ["OK", id_, taken, *reason] if self.posted and id_ == self.posted.event["id"]:
                letter, self.posted = self.posted, None
                if taken is True:
                    self.note_kept(letter, has_returned=False)
                    self.forgive()
                else:
                    self._note_refusal(str(reason[0]) if reason else "")
            case _:
                return
        self._subscriber.changed()

    def lose_connection(self) -> None:
        if self._asked_at is not None:
            self._cancel_timer()
        self._id, self._asked_at, self.read_at, self.read_since = "", None, None, None
        self.posted = self.kept = None  # The relay may have lost them when it comes back.
        self._subscriber.changed()

    def _request(self) -> None:
        # Some relays ignore a request that repeats an id, so each has a new one.
        self._end_request()
        self._id, self._asked_at = os.urandom(8).hex(), self._host.now()
        self.relay.send("REQ", self._id, *self._subscriber.filters())
        self._set_timer(ANSWER_SECONDS + 1, self._give_up_request)

    def _end_request(self) -> None:
        if self._id:
            self.relay.send("CLOSE", self._id, expects_answer=False)
        self._id = ""

    def _give_up_request(self) -> None:
        self._request_failed("error: no answer")
        self._subscriber.changed()

    def _request_failed(self, reason: str) -> None:
        self._asked_at = self.read_at = self.read_since = None
        self._note_refusal(reason)
        self._set_timer(self._pause(is_needed=True), self.read_again)

    def _note_refusal(self, reason: str) -> None:
        self.objection, self._refused_at = Objection.of(reason), self._host.now()
        self._refusals += 1

    def _pause(self, is_needed: bool) -> float:
        is_passing = is_needed and (self.objection is Objection.BUSY or self.is_urgent)
        pause = (_FIRST_PAUSE if is_needed else _FIRST_REST) * 2.0 ** min(self._refusals - 1, 16)
        return min(pause, _LONGEST_PAUSE if is_passing else _PAUSE_IF_UNWELCOME)

    def _set_timer(self, seconds: float, callback: Callable[[], None]) -> None:
        def run() -> None:
            self._timer = None
            callback()

        self._cancel_timer()
        self._timer = self._host.later(seconds, run)

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
