"""A tab's part in linked devices: when it connects, when it posts, and how it stands."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from lasca.devices import ledger
from lasca.devices.bundle import HEAD, Contents, Slot
from lasca.devices.courier import Courier
from lasca.devices.errand import Errand, Shortfall, Stride
from lasca.devices.holdings import Holdings, is_carried
from lasca.devices.item import Item
from lasca.devices.ledger import Ledger
from lasca.devices.link import DeviceLink, Membership
from lasca.host import Host, Timer
from lasca.online.objection import Objection
from lasca.online.relay import Relay
from lasca.storage.library import Library
from lasca.storage.store import DEVICES, GAME, Store

PAUSE = 5  # Seconds of quiet before a change is posted.
PAUSE_IN_PLAY = 30  # The longer pause while moves or puzzles follow one another.
LONGEST_DELAY = 300
POSTS_A_MINUTE = 6  # Relays commonly allow 8, and an online game may need some.
_WRITTEN_IN_PLAY = ("puzzles", "tips")
_FIRST_RETRY, _LONGEST_RETRY = 60, 3600


class Activity(Enum):
    WORKING = auto()
    PAUSING = auto()  # A change waits for its pause to end.
    DONE = auto()
    FAILED = auto()


class LinkedDevices:
    """Keeps this tab in step with the other devices, while it is shown or has news to post."""

    def __init__(
        self,
        host: Host,
        relays: list[Relay],
        store: Store,
        library: Library,
        on_arrival: Callable[[list[Item]], object],
        on_closed: Callable[[bool], object],  # It is told whether the link ever worked here.
    ) -> None:
        self._host, self._relays, self._store = host, relays, store
        self._on_arrival, self._on_closed = on_arrival, on_closed
        self._library = library
        self._holdings = Holdings(store, library, host.now)
        self.membership: Membership | None = None
        self._errand: Errand | None = None
        self.activity = Activity.WORKING
        self.shortfall = Shortfall()
        self.objection: Objection | None = None
        self.has_heard_other = self.has_met_newer = False
        self._is_visible = True
        self._is_taking_in = False
        self._posted_at: list[float] = []
        self._changed_at = 0.0  # When the first change was made that waits for the pause.
        self._changed_meanwhile = ""  # A key that changed during the work, and needs more.
        self._failures = 0
        self._timers: dict[str, Timer] = {}
        store.watchers.append(self._note_write)
        host.network.on_waking(self._wake)
        self.catch_up()

    # What the player does.

    def link(self, link: DeviceLink) -> None:
        """Link this device. What it has is joined with what the others have."""
        Membership(link).write(self._store)
        self.catch_up()

    def unlink(self) -> None:
        """Forget the link. Nothing that is done here afterwards counts as a change to carry."""
        self._store.remove(ledger.KEY)
        self._leave()

    def change_link(self, link: DeviceLink) -> None:
        """Move to a new link, which no other device has, and try to tell the others so."""
        if old := self.membership:
            replace(old, link=link, worked=0).write(self._store)
            self.catch_up()
            _say_farewell(self._host, self._relays, old)

    def try_again(self) -> None:
        self._begin()
        if self._errand:
            self._errand.courier.try_again()

    # What happens to the page.

    def catch_up(self) -> None:
        """Follow the stored link, which another tab may have changed."""
        old, self.membership = self.membership, Membership.read(self._store)
        if (old and old.link) != (self.membership and self.membership.link):
            self._disconnect()
            self.shortfall, self.has_heard_other, self.has_met_newer = Shortfall(), False, False
            self._begin()

    def visibility_changed(self, visible: bool) -> None:
        was_visible, self._is_visible = self._is_visible, visible
        if visible and was_visible and self.activity is not Activity.DONE:
            return
        if visible or self.activity is Activity.PAUSING:  # A hidden page may never come back.
            self._begin()
        elif self.activity is not Activity.WORKING:
            self._disconnect()

    def _wake(self) -> None:
        if self.activity is Activity.FAILED:
            self.try_again()

    def _note_write(self, key: str) -> None:
        if not (self.membership and is_carried(key)) or self._is_taking_in:
            return
        if self.activity in (Activity.WORKING, Activity.FAILED):
            self._changed_meanwhile = key
            return
        if self.activity is Activity.DONE:
            self.activity, self._changed_at = Activity.PAUSING, self._host.now()
        left = LONGEST_DELAY - abs(self._host.now() - self._changed_at)
        self._set_timer(
            "begin", min(PAUSE_IN_PLAY if self._is_in_play(key) else PAUSE, left), self._begin
        )

    def _is_in_play(self, key: str) -> bool:
        """Whether the change is one of a run, such as a move in a game that is being played."""
        game = self._library.summary(key.removeprefix(GAME)) if key.startswith(GAME) else None
        return bool(game and game.seats and game.result == "*") or key.startswith(_WRITTEN_IN_PLAY)

    # The work.

    def _begin(self) -> None:
        self._cancel_timer("begin")
        if not self.membership:
            return
        self.activity, self._changed_meanwhile = Activity.WORKING, ""
        if self._errand:
            self._errand.begin_round()
            self._advance_soon()
        else:
            self._host.network.load(self._connect)

    def _connect(self, is_loaded: bool) -> None:
        if self._errand or not self.membership:
            return
        if not is_loaded:
            self._fail()
            return
        host, device = self._host, self.membership.device
        open_ledger = partial(Ledger, self._store, self._holdings, device, host.now)
        courier = Courier(host, self._relays, self.membership.link, self._advance_soon)
        self._errand = Errand(courier, device, open_ledger, host.now)
        self._advance_soon()

    def _disconnect(self) -> None:
        for name in list(self._timers):
            self._cancel_timer(name)
        if self._errand:
            self._errand.courier.close()
        self._errand = None

    def _advance_soon(self) -> None:
        self._set_timer("advance", 0, self._advance)

    def _advance(self) -> None:
        self.catch_up()
        if not (errand := self._errand):
            return
        if errand.is_closed:
            has_worked = bool(self.membership and self.membership.worked)
            self._leave()
            self._on_closed(has_worked)
        elif self._take_in(errand):
            self._advance_soon()  # A timer between two bundles lets the page respond.
        elif not errand.courier.is_busy:
            self.has_heard_other = errand.has_heard_other
            self.has_met_newer = errand.courier.has_met_newer
            is_back = self.activity is Activity.FAILED and not self.objection
            if errand.courier.is_read and (is_back or errand.lacks_archives()):
                self.activity = Activity.WORKING
            if self.activity is Activity.WORKING:
                self._step(errand)

    def _take_in(self, errand: Errand) -> bool:
        self._is_taking_in = True
        try:
            intake = errand.take_in_one()
        finally:
            self._is_taking_in = False
        if intake and intake.changed:
            self._on_arrival(intake.changed)
        if intake and (intake.changed or intake.without_room) and self.activity is Activity.DONE:
            # A version that was joined here is news to the other devices.
            self.activity = Activity.WORKING
        return intake is not None

    def _step(self, errand: Errand) -> None:
        now = self._host.now()
        self._posted_at = [time for time in self._posted_at if 0 <= now - time < 60]
        may_post = len(self._posted_at) < POSTS_A_MINUTE
        match errand.step(may_post):
            case Stride.POSTED:
                self._posted_at.append(now)
            case Stride.WAITING if not may_post:
                self._set_timer("advance", self._posted_at[0] + 60.1 - now, self._advance)
            case Stride.FAILED:
                self._fail()
            case Stride.DONE:
                self._finish(errand)

    def _finish(self, errand: Errand) -> None:
        self.activity, self.shortfall = Activity.DONE, errand.shortfall
        self.objection, self._failures = None, 0
        self._cancel_timer("begin")
        if self.membership:
            self.membership = replace(self.membership, worked=int(self._host.now()))
            self.membership.write(self._store)
        key, self._changed_meanwhile = self._changed_meanwhile, ""
        if key and self._is_visible:
            self._note_write(key)
        elif key:
            self._begin()
        elif not self._is_visible:
            self._disconnect()

    def _fail(self) -> None:
        self.activity = Activity.FAILED
        self.objection = self._errand.courier.objection if self._errand else None
        if self._is_visible:
            pause = min(_FIRST_RETRY * 2 ** min(self._failures, 8), _LONGEST_RETRY)
            self._set_timer("begin", pause, self.try_again)
            self._failures += 1
        else:
            self._disconnect()

    def _leave(self) -> None:
        self._store.remove(DEVICES)
        self.catch_up()

    def _set_timer(self, name: str, seconds: float, callback: Callable[[], None]) -> None:
        self._cancel_timer(name)
        self._timers[name] = self._host.later(max(0, seconds), callback)

    def _cancel_timer(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()


def _say_farewell(host: Host, relays: list[Relay], old: Membership) -> None:
    """Post under the old link that it is closed. One try is made, and nothing depends on it."""
    has_posted = False

    def advance() -> None:
        nonlocal has_posted
        if courier.is_busy:
            return
        if has_posted or not courier.can_post:
            courier.close()
        else:
            has_posted = True
            courier.post(Slot(old.device, HEAD), Contents(is_closed=True))

    courier = Courier(host, relays, old.link, lambda: host.later(0, advance))
