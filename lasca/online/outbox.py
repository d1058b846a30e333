"""Seals this device's report, and posts it to the relays in turn.

Every letter is whole, so one relay is enough to carry it. News goes at once to the relay that has
rested longest. The others get a copy only while the friend may be missing it, and only in a lull.
"""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import NamedTuple

from lasca.host import Host, Timer
from lasca.online import letter as letters
from lasca.online.letter import Event, Letter, Origin, Postmark, Report
from lasca.online.subscription import Subscription
from lasca.online.ticket import Ticket

_RETURN_SECONDS = 1  # If no relay has sent the news back by then, the next one is tried.
# The lull after which a receipt, or a copy, is posted. A quick reply makes both needless.
RECEIPT_SECONDS, COPY_SECONDS = 4, 5
_IDLE_SECONDS = 60  # A relay that has had no post for so long gets a receipt or a copy at once.
_RENEWAL_SECONDS = 24 * 3600  # An older letter is posted again, so that it does not expire.
_MOST_AHEAD_SECONDS = 300


class Mailing(NamedTuple):
    """What a device wants posted."""

    origin: Origin
    secret: str
    report: Report
    is_receipt: bool  # Its steps are no news, and only tell the friend that theirs have come.
    friend_hears: Collection[int]  # The relays that the friend last said they were reading.


class Outbox:
    def __init__(
        self,
        host: Host,
        ticket: Ticket,
        subscriptions: list[Subscription[Letter]],
        seconds_spent: Callable[[], float],
    ) -> None:
        self._host, self._ticket, self._subscriptions = host, ticket, subscriptions
        self._seconds_spent = seconds_spent
        self._timer: Timer | None = None
        self._is_sealing = False
        self._last_created = 0
        self.mailing: Mailing | None = None
        self.letter: Letter | None = None  # The last that was sealed.
        self.last_activity = 0.0  # When the report last changed, or a letter was last posted.
        self.may_seal = self.may_post = self.has_posted = False

    @property
    def is_delivered(self) -> bool:
        """Whether a relay has all of this device's news."""
        return any(self._has_news(each.kept) for each in self._subscriptions)

    @property
    def is_spreading(self) -> bool:
        """Whether a relay that is willing to take the news has yet to get it."""
        willing = (each for each in self._readable() if not each.objection)
        return not all(self._has_news(each.kept) for each in willing)

    @property
    def news(self) -> Letter | None:
        """A letter with all of this device's news, if one is ready."""
        return self.letter if self._has_news(self.letter) else None

    def post(self) -> None:
        """Post whatever is due, and set a timer for what will be."""
        if self._timer:
            self._timer.cancel()
        if not (mailing := self.mailing) or self._is_sealing or not self.may_seal:
            return
        if not self.news:  # It is sealed at once, since the player may want it as a link.
            self._seal(mailing)
            return
        for each in self._readable():
            if self._is_current(each.kept):  # Another tab's post may have displaced ours.
                each.forgive()
        while self.may_post and (turn := self._next_turn(mailing)):
            due, subscription = turn
            if (wait := due - self._host.now()) > 0.001:
                self._timer = self._host.later(wait, self.post)
                return
            if not (letter := self._letter_for(subscription)):
                self._seal(mailing)
                return
            self.last_activity, self.has_posted = self._host.now(), True
            self._last_created = letter.created
            subscription.post(letter)

    def _readable(self) -> list[Subscription[Letter]]:
        return [each for each in self._subscriptions if each.read_at is not None]

    def _is_current(self, letter: Letter | None) -> bool:
        mailing = self.mailing
        if not (letter and mailing):
            return False
        return (letter.origin, letter.report) == (mailing.origin, mailing.report)

    def _has_news(self, letter: Letter | None) -> bool:
        if letter and self.mailing and self.mailing.is_receipt:
            letter = replace(letter, report=replace(letter.report, steps=self.mailing.report.steps))
        return self._is_current(letter)

    def _next_turn(self, mailing: Mailing) -> tuple[float, Subscription[Letter]] | None:
        """The relay that is next to be posted to, and when."""
        readable, now = self._readable(), self._host.now()
        have = [each for each in readable if self._has_news(each.kept)]
        is_sent = bool(have) or any(self._has_news(each.posted) for each in readable)
        has_returned = any(each.has_returned for each in have)
        has_receipt = any(map(self._is_current, self._letters_out()))
        is_needed = not have and all(each.objection or each.posted for each in readable)
        lull_began = min(self.last_activity, now)

        def due(each: Subscription[Letter]) -> float | None:
            idle_at = min(each.relay.last_post, now) + _IDLE_SECONDS
            if each not in have and not has_returned:
                wanted = lull_began + _RETURN_SECONDS if is_sent else now
            elif not has_receipt:
                wanted = min(idle_at, lull_began + RECEIPT_SECONDS)
            elif each not in have:
                wanted = min(idle_at, lull_began + COPY_SECONDS)
            elif each.kept and now - each.kept.created > _RENEWAL_SECONDS:
                wanted = idle_at
            else:
                return None
            return max(now, wanted, each.free_at(is_needed))

        def preference(turn: tuple[float, Subscription[Letter]]) -> tuple[float, bool, float]:
            time, relay = turn[0], turn[1].relay
            return time, relay.number not in mailing.friend_hears, relay.last_post

        turns = [(time, each) for each in readable if (time := due(each)) is not None]
        return min(turns, key=preference, default=None)

    def _letters_out(self) -> list[Letter]:
        """The letters that relays have, or are being sent."""
        pairs = ((each.kept, each.posted) for each in self._subscriptions)
        return [letter for pair in pairs for letter in pair if letter]

    def _letter_for(self, subscription: Subscription[Letter]) -> Letter | None:
        """The last letter, unless it must be sealed afresh for its contents or its date."""
        letter, kept = self.letter, subscription.kept
        if not letter or not self._is_current(letter) or (kept and kept.created >= letter.created):
            return None
        age = abs(self._host.now() - letter.postmark.sent / 1000)
        return letter if age < (_RENEWAL_SECONDS if letter in self._letters_out() else 1) else None

    def _seal(self, mailing: Mailing) -> None:
        now, (_author, round_, device) = self._host.now(), mailing.origin
        hears = tuple(each.relay.number for each in self._readable())[: letters.MOST_RELAYS]
        postmark = Postmark(round(now * 1000), round(self._seconds_spent() * 1000), hears)
        # Of two events in one second a relay may keep either, so each must be dated later. A date
        # far ahead that no relay took was a wrong clock's, and is not followed.
        dates = [letter.created for letter in self._letters_out()]
        dates += [self._last_created] if self._last_created < now + _MOST_AHEAD_SECONDS else []
        created = max([int(now), *(date + 1 for date in dates)])

        def sealed(event: Event) -> None:
            self._is_sealing = False
            self.letter = Letter(mailing.origin, event, mailing.report, postmark)
            self.post()

        self._is_sealing = True
        self._host.network.seal(
            letters.draft(self._ticket.inviter, round_, device, created),
            letters.pack(mailing.report, postmark),
            self._ticket.reading_key,
            mailing.secret,
            sealed,
        )
