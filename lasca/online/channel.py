"""One game's connection to all the relays, with its inbox and its outbox."""

from collections.abc import Callable
from functools import partial

from lasca.host import Host
from lasca.online import letter as letters
from lasca.online.connections import Connections
from lasca.online.inbox import Inbox
from lasca.online.letter import Event, Letter
from lasca.online.outbox import Mailing, Outbox
from lasca.online.relay import Relay
from lasca.online.subscription import Subscription
from lasca.online.ticket import Ticket
from lasca.online.view import Steps


class Channel(Connections[Letter]):
    def __init__(
        self,
        host: Host,
        relays: list[Relay],
        ticket: Ticket,
        seconds_spent: Callable[[], float],
        on_news: Callable[[], None],
    ) -> None:
        super().__init__(host, relays, on_news)
        self._ticket = ticket
        self.inbox = Inbox(host, ticket, self.changed)
        self.outbox = Outbox(host, ticket, self._subscriptions, seconds_spent)

    def relay_has(self, steps: Steps) -> bool:
        """Whether a relay has these steps from this device."""
        return any(each.kept and each.kept.report.steps == steps for each in self._subscriptions)

    def has_heard_all_since(self, time: float) -> bool:
        """Whether every one of the site's relays has been listened to, without a break."""
        starts = [each.read_since for each in self._subscriptions]
        return bool(starts) and all(start is not None and start <= time for start in starts)

    # What a game does with it.

    def listen_to(self, keys: set[str]) -> None:
        """Name the keys that are believed, whose letters no flood from others can push out."""
        is_missing = keys - self.inbox.known_keys - {each.author for each in self.inbox.letters}
        self.inbox.known_keys = keys
        if is_missing:
            self.read_again(since=self._host.now())

    def publish(self, mailing: Mailing | None) -> None:
        last, self.outbox.mailing = self.outbox.mailing, mailing
        if mailing and last and mailing.report != last.report:
            self.outbox.last_activity = self._host.now()
            for relay in self._relays if self.is_cut_off else ():
                relay.connect_now()
        self._post()

    def carry_in(self, event: Event) -> None:
        """Take an event that came in a link."""
        self.inbox.receive(event, True, lambda letter: None)

    # What its subscriptions call.

    def filters(self) -> list[dict[str, object]]:
        return letters.filters(self._ticket.inviter, sorted(self.inbox.known_keys))

    def receive(self, event: Event, source: Subscription[Letter]) -> None:
        source.note_post(event)
        own = next((x for x in (source.posted, source.kept) if x and x.event == event), None)
        if own:  # This device's own letter needs no verifying.
            self.inbox.keep(own)
            source.note_kept(own)
            self._post()
        else:
            self.inbox.receive(event, False, partial(self._note_if_own, source))

    def _note_if_own(self, source: Subscription[Letter], letter: Letter) -> None:
        if self.outbox.mailing and letter.origin == self.outbox.mailing.origin:
            source.note_kept(letter)

    @property
    def _is_opening(self) -> bool:
        return self.inbox.is_busy

    def _post(self) -> None:
        self.outbox.may_seal, self.outbox.may_post = self._is_loaded, self.read_at is not None
        self.outbox.post()
