"""What one relay holds for the linked devices, and the dealings with it.

A game's subscription asks again whenever its relay is quiet. This one does not, since the answer
can be a whole library.
"""

import os
from collections.abc import Callable
from typing import Any

from lasca.devices import bundle
from lasca.devices.bundle import Slot
from lasca.host import Host, Timer
from lasca.online.letter import Event
from lasca.online.objection import Objection
from lasca.online.relay import ANSWER_SECONDS, Relay

_MOST_EVENTS = 500


class Mailbox:
    is_urgent = False

    def __init__(self, host: Host, relay: Relay, author: str, changed: Callable[[], None]) -> None:
        self._host, self._author, self._changed = host, author, changed
        self.relay = relay
        self.holds: dict[Slot, Event] = {}  # The relay's events, which are not yet verified.
        self.is_read = self._with_archives = False
        self.objection: Objection | None = None
        self.posted: Event | None = None  # The event that the relay has yet to answer.
        self._id = ""
        self._timer: Timer | None = None
        self.relay.add(self)

    @property
    def is_awaited(self) -> bool:
        """Whether an answer may still come."""
        return bool(self.posted) or not (self.is_read or self.relay.has_failed or self.objection)

    @property
    def takes_posts(self) -> bool:
        return self.is_read and not self.objection

    def read(self, with_archives: bool) -> None:
        """Ask afresh what the relay holds, and go on listening for more."""
        self._with_archives, self.is_read, self.holds = with_archives, False, {}
        if self.relay.is_open:
            self._end_request()
            self._id = os.urandom(8).hex()  # Some relays ignore a request that repeats an id.
            self.relay.send("REQ", self._id, *bundle.filters(self._author, with_archives))
            self._await_answer()

    def forget_archives(self) -> None:
        self._with_archives = False
        self.holds = {slot: each for slot, each in self.holds.items() if slot.number == bundle.HEAD}

    def post(self, event: Event) -> None:
        self.posted, self.relay.last_post = event, self._host.now()
        self.relay.send("EVENT", event)
        self._await_answer()

    def close(self) -> None:
        self._stop_waiting()
        self._end_request()
        self.relay.remove(self)

    # What the relay calls.

    def ask(self) -> None:
        if not self._id and not self.objection:  # A relay that is only quiet is not asked again.
            self.read(self._with_archives)

    def hear(self, message: list[Any]) -> None:
        match message:
            case ["EVENT", self._id, dict(event)] if self._id:
                self._hold(event)
                if not self.is_read:  # A slow connection is still making progress.
                    self._await_answer()
            case ["EOSE", self._id, *_] if self._id and not self.is_read:
                self.is_read = True
                self._stop_waiting()
            case ["CLOSED", self._id, *reason] if self._id:
                self._id, self.is_read = "", False
                self._refused(str(reason[0]) if reason else "")
            case ["OK", id_, taken, *reason] if self.posted and id_ == self.posted["id"]:
                if taken is True:
                    self._hold(self.posted, is_own=True)
                    self._stop_waiting()
                else:
                    self._refused(str(reason[0]) if reason else "")
            case _:
                return
        self._changed()

    def lose_connection(self) -> None:
        self._id, self.is_read, self.holds = "", False, {}
        self._stop_waiting()
        self._changed()

    def _end_request(self) -> None:
        if self._id:
            self.relay.send("CLOSE", self._id, expects_answer=False)

    def _hold(self, event: Event, is_own: bool = False) -> None:
        slot = bundle.slot_of(event, self._author)
        if not slot or (slot.number != bundle.HEAD and not self._with_archives):
            return
        old = self.holds.get(slot)
        is_wanted = (
            event["created_at"] >= old["created_at"] if old else len(self.holds) < _MOST_EVENTS
        )
        if is_wanted or is_own:
            self.holds[slot] = event

    def _refused(self, reason: str) -> None:
        self.objection = Objection.of(reason)
        self._stop_waiting()

    def _await_answer(self) -> None:
        def give_up() -> None:
            self._refused("error: no answer")
            self._changed()

        if self._timer:
            self._timer.cancel()
        self._timer = self._host.later(ANSWER_SECONDS + 1, give_up)

    def _stop_waiting(self) -> None:
        self.posted = None
        if self._timer:
            self._timer.cancel()
