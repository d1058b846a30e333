"""Listening to all of a tab's relays for one set of events."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Generic

from lasca.host import Host, Timer
from lasca.online.letter import Event
from lasca.online.objection import Objection
from lasca.online.relay import Relay
from lasca.online.subscription import Posted, Subscription

_SECONDS_TO_RETRY_LOADING = 10
_SECONDS_FOR_SLOW_RELAYS = 2  # Once one relay has been read, the others are awaited for so long.


class Connection(Enum):
    STARTING = auto()
    UP = auto()
    BUSY = auto()  # The relays that answer ask us to slow down.
    REFUSED = auto()
    DOWN = auto()


class Connections(Generic[Posted]):
    """A subscription at each relay. A subclass says what to ask for, and what to post."""

    def __init__(self, host: Host, relays: list[Relay], on_news: Callable[[], None]) -> None:
        """Start closed. `on_news` is called when the connection changes or events have come."""
        self._host, self._relays, self._on_news = host, relays, on_news
        self._subscriptions: list[Subscription[Posted]] = []
        self._timer: Timer | None = None
        self._is_open = self._is_loaded = self._load_failed = False
        self.is_urgent = False  # Whether someone is waiting, so that pauses must be short.
        self.up_since: float | None = None
        # Every relay that answers has been read up to this time, and its events have been opened.
        self.read_at: float | None = None

    def open(self) -> None:
        if not self._is_open:
            self._is_open = True
            self._load()

    def close(self) -> None:
        self._is_open, self.up_since, self.read_at = False, None, None
        while self._subscriptions:
            self._subscriptions.pop().close()
        self._post()

    # The state of the connection.

    @property
    def connection(self) -> Connection:
        answering = [each for each in self._subscriptions if each.relay.is_open]
        if any(each.read_at is not None and not each.objection for each in answering):
            return Connection.UP
        if self.objection is Objection.BUSY:
            return Connection.BUSY
        is_loading = self._relays and not self._is_loaded and not self._load_failed
        if is_loading or any(each.is_starting for each in self._subscriptions):
            return Connection.STARTING
        return Connection.REFUSED if self.objection else Connection.DOWN

    @property
    def objection(self) -> Objection | None:
        """The most hopeful or, failing that, the most telling reason that a relay has given."""
        given = {each.objection for each in self._subscriptions if each.relay.is_open}
        return next((each for each in (Objection.BUSY, *Objection) if each in given), None)

    @property
    def is_cut_off(self) -> bool:
        """Whether no relay can be read, and none is still being tried for the first time."""
        is_read = any(each.read_at is not None for each in self._subscriptions)
        return not is_read and self.connection is not Connection.STARTING

    @property
    def is_still_reading(self) -> bool:
        """Whether more is likely to come in a moment, so that nothing should be decided yet."""
        return self.read_at is None and not self.is_cut_off

    def read_again(self, since: float) -> None:
        """Ask again at each relay that was last read before that time."""
        for subscription in self._subscriptions:
            if subscription.read_at is not None and subscription.read_at < since:
                subscription.read_again()

    def try_again(self) -> None:
        """Cut every pause short, at the player's wish."""
        if not self._is_loaded:
            self._load()
        for subscription in self._subscriptions:
            subscription.forgive()
            subscription.read_again()
            subscription.relay.connect_now()
        self._post()

    # What a subclass provides.

    def filters(self) -> list[dict[str, object]]:
        raise NotImplementedError

    def receive(self, event: Event, source: Subscription[Posted]) -> None:
        raise NotImplementedError

    @property
    def _is_opening(self) -> bool:
        """Whether events that have come are still being checked."""
        raise NotImplementedError

    def _post(self) -> None:
        """Post whatever is due. Nothing may be posted while `read_at` is None."""
        raise NotImplementedError

    # Keeping track.

    def changed(self) -> None:
        if self.connection is not Connection.UP:
            self.up_since = None
        elif self.up_since is None:
            self.up_since = self._host.now()
        if self._is_open and not self._is_opening:
            self._note_read()
            self._on_news()
            self._post()

    def _note_read(self) -> None:
        """Note how far the relays have been read, giving slow ones a moment at first."""
        if self._timer:
            self._timer.cancel()
        times = [each.read_at for each in self._subscriptions if each.read_at is not None]
        is_early = self.read_at is None and any(each.is_starting for each in self._subscriptions)
        wait = min(times, default=0) + _SECONDS_FOR_SLOW_RELAYS - self._host.now()
        if is_early and 0.001 < wait <= _SECONDS_FOR_SLOW_RELAYS:
            self._timer = self._host.later(wait, self.changed)
        else:
            self.read_at = min(times, default=None)

    def _load(self) -> None:
        self._host.network.load(self._loaded)

    def _loaded(self, succeeded: bool) -> None:
        self._is_loaded, self._load_failed = succeeded, not succeeded
        if not self._is_open:
            return
        if not succeeded:
            self._host.later(_SECONDS_TO_RETRY_LOADING, self._load)
        elif not self._subscriptions:
            self._subscriptions += [Subscription(self._host, each, self) for each in self._relays]
        self.changed()
