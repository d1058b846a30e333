"""Posting and reading encrypted events that replace one another, as the lobby does."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from lasca.host import Host, KeyPair, Timer
from lasca.online.connections import Connections
from lasca.online.letter import KIND, Event
from lasca.online.relay import Relay
from lasca.online.subscription import Subscription

# A relay gets a parcel only after so long without a post of any kind, unless the parcel is urgent.
_SECONDS_BETWEEN_POSTS = 10
_MOST_PLACES = 400  # Of the events that are remembered, and of those that are being opened.
_MOST_OPENED_A_MINUTE = 400  # Checking a signature takes the page's time.

_Place = tuple[str, str]  # An author and a name. A relay keeps one event for each.


class Parcel(NamedTuple):
    """A verified event, and its content in the clear."""

    author: str
    name: str  # Its `d` tag.
    content: bytes
    event: Event

    @property
    def created(self) -> int:
        return int(self.event["created_at"])


class Posting(NamedTuple):
    """Content that every relay should hold."""

    key: KeyPair
    name: str
    content: bytes
    topics: tuple[str, ...]
    seconds_kept: int


class Postbox(Connections[Parcel]):
    """Keeps the latest parcel of each author and name that fits its filters.

    It reads before it posts, posts only what a relay lacks, and paces itself by all the tab's
    posts. While `is_urgent` is set, the first copy of a parcel does not wait for its turn.
    """

    def __init__(
        self,
        host: Host,
        relays: list[Relay],
        reading_key: str,
        filters: Callable[[], list[dict[str, object]]],
        on_news: Callable[[], None],
        longest: int,
    ) -> None:
        """Start closed. `filters` gives NIP-01 filters, to which the kind of event is added.

        An event whose content has more than `longest` characters is ignored.
        """
        super().__init__(host, relays, on_news)
        self._reading_key, self._filters, self._longest = reading_key, filters, longest
        self._parcels: dict[_Place, Parcel] = {}
        self._opening: dict[str, list[Subscription[Parcel]]] = {}  # By the event's text.
        self._opened_at: list[float] = []
        self._postings: dict[_Place, Posting] = {}
        self._sealed: dict[_Place, Parcel] = {}
        self._held: dict[Subscription[Parcel], dict[_Place, Parcel]] = {}
        self._is_sealing, self._sealed_at = False, 0.0
        self._post_timer: Timer | None = None
        self.favourites: set[str] = set()  # Authors whose parcels no flood can push out.

    @property
    def parcels(self) -> list[Parcel]:
        return list(self._parcels.values())

    def post(self, postings: Sequence[Posting]) -> None:
        """Have every relay hold these postings, and stop posting any earlier ones.

        Each is posted again once half of its `seconds_kept` has passed.
        """
        self._postings = {(each.key.public, each.name): each for each in postings}
        self._sealed = {
            place: self._sealed[place] for place in self._postings.keys() & self._sealed
        }
        self._post()

    def copies(self, key: KeyPair, name: str) -> int:
        """How many relays have what was last given to `post` under that name."""
        return sum(self._has(each, (key.public, name)) for each in self._subscriptions)

    @property
    def is_done(self) -> bool:
        """Whether the relays have been read, and every one that is willing has all the posts."""
        willing = [each for each in self._readable() if not each.objection]
        return bool(willing) and all(
            self._has(x, place) for x in willing for place in self._postings
        )

    # Reading.

    def filters(self) -> list[dict[str, object]]:
        return [{"kinds": [KIND], **each} for each in self._filters()]

    def receive(self, event: Event, source: Subscription[Parcel]) -> None:
        match event:
            case {
                "pubkey": str(author),
                "tags": [["d", str(name)], *_],
                "created_at": int(created),
                "content": str(content),
            } if event.get("kind") == KIND and len(content) <= self._longest:
                known = self._parcels.get((author, name))
            case _:
                return
        if known and known.event == event:
            self._note_held(source, known)
        elif (text := json.dumps(event, sort_keys=True)) in self._opening:
            self._opening[text] = list({*self._opening[text], source})
        elif not (known and created < known.created) and self._has_time_for(author):
            self._opening[text] = [source]
            opened = partial(self._opened, text, Parcel(author, name, b"", event))
            self._host.network.unseal(event, self._reading_key, opened)

    @property
    def _is_opening(self) -> bool:
        return bool(self._opening)

    def _has_time_for(self, author: str) -> bool:
        now = self._host.now()
        self._opened_at = [time for time in self._opened_at if 0 <= now - time < 60]
        if len(self._opening) >= _MOST_PLACES:
            return False
        if author in self.favourites:
            return True
        if has_time := len(self._opened_at) < _MOST_OPENED_A_MINUTE:
            self._opened_at.append(now)
        return has_time

    def _opened(self, text: str, sealed: Parcel, content: bytes | None) -> None:
        sources = self._opening.pop(text)
        if content is not None:
            self._keep(parcel := sealed._replace(content=content))
            for source in sources:
                self._note_held(source, parcel)
        if not self._opening:
            self.changed()

    def _keep(self, parcel: Parcel) -> None:
        place = parcel.author, parcel.name
        if place not in self._parcels or parcel.created >= self._parcels[place].created:
            self._parcels[place] = parcel
        if len(self._parcels) > _MOST_PLACES:
            self._parcels.pop(min(self._parcels, key=lambda each: each[0] in self.favourites))

    def _note_held(self, relay: Subscription[Parcel], parcel: Parcel) -> None:
        place, held = (parcel.author, parcel.name), self._held.setdefault(relay, {})
        if place in self._parcels and parcel.created >= held.get(place, parcel).created:
            held[place] = parcel
        for forgotten in held.keys() - self._parcels.keys():
            del held[forgotten]

    def changed(self) -> None:
        self._held = {each: self._held.get(each, {}) for each in self._subscriptions}
        for each in self._subscriptions:
            if not each.relay.is_open:  # It may have lost its events when it comes back.
                self._held[each] = {}
            elif parcel := each.kept:
                each.kept = None
                self._keep(parcel)
                self._note_held(each, parcel)
        super().changed()

    # Posting.

    def _readable(self) -> list[Subscription[Parcel]]:
        is_read = self.read_at is not None
        return [each for each in self._subscriptions if is_read and each.read_at is not None]

    def _has(self, relay: Subscription[Parcel], place: _Place) -> bool:
        held, latest = self._held.get(relay, {}).get(place), self._parcels.get(place)
        return self._fulfils(held, place) and self._fulfils(latest, place)

    def _fulfils(self, parcel: Parcel | None, place: _Place) -> bool:
        posting = self._postings.get(place)
        if not (parcel and posting) or parcel.content != posting.content:
            return False
        return self._host.now() - parcel.created < posting.seconds_kept / 2

    def _post(self) -> None:
        if self._post_timer:
            self._post_timer.cancel()
        now, relays = self._host.now(), self._readable()
        turns = []
        for number, place in enumerate(self._postings):
            is_held = any(self._has(each, place) for each in relays)
            is_sent = any(self._fulfils(each.posted, place) for each in relays)
            for each in (each for each in relays if not self._has(each, place)):
                last_post = min(each.relay.last_post, now)
                due = last_post + _SECONDS_BETWEEN_POSTS
                if self.is_urgent and not (is_held or is_sent):
                    due = now
                due = max(now, due, each.free_at(is_needed=not is_held))
                turns.append(((due, is_held or is_sent, last_post, number), each, place))
        if self._is_sealing or not turns:
            return
        (due, *_rest), relay, place = min(turns, key=lambda turn: turn[0])
        if due - now > 0.001:
            self._post_timer = self._host.later(due - now, self._post)
        elif parcel := self._parcel_for(place):
            relay.post(parcel)
            self._post()
        else:
            self._seal(place)

    def _parcel_for(self, place: _Place) -> Parcel | None:
        """An event that can be posted for a posting, unless one must be sealed afresh."""
        latest, sealed = self._parcels.get(place), self._sealed.get(place)
        if self._fulfils(latest, place):
            return latest
        is_new = sealed and self._sealed_at + 5 > self._host.now() >= self._sealed_at
        is_latest = sealed and not (latest and latest.created >= sealed.created)
        return sealed if is_new and is_latest and self._fulfils(sealed, place) else None

    def _seal(self, place: _Place) -> None:
        posting, latest = self._postings[place], self._parcels.get(place)
        posted = [each.posted for each in self._subscriptions]
        earlier = [each for each in (latest, *posted) if each and each[:2] == place]
        # Of two events in one second a relay may keep either, so each must be dated later.
        created = max([int(self._host.now()), *(each.created + 1 for each in earlier)])
        topics = [["t", topic] for topic in posting.topics]
        tags = [["d", place[1]], *topics, ["expiration", str(created + posting.seconds_kept)]]

        def sealed(event: Event) -> None:
            self._is_sealing, self._sealed_at = False, self._host.now()
            self._sealed[place] = Parcel(*place, posting.content, event)
            self._post()

        self._is_sealing = True
        draft = {"kind": KIND, "created_at": created, "tags": tags}
        self._host.network.seal(
            draft, posting.content, self._reading_key, posting.key.secret, sealed
        )
