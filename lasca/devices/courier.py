"""One connection to all the relays: it opens the bundles that they hold, and posts new ones."""

from collections.abc import Callable
from functools import partial

from lasca.devices import bundle as bundles
from lasca.devices.bundle import Bundle, Contents, NewerBundleError, Slot
from lasca.devices.link import DeviceLink
from lasca.devices.mailbox import Mailbox
from lasca.host import Host
from lasca.online.letter import Event
from lasca.online.objection import Objection
from lasca.online.relay import Relay

_SECONDS_RELIED_ON = 300 * 24 * 3600  # What is in an older event is posted again before it expires.


class Courier:
    """Reads and posts one link's bundles. The network must have been loaded already."""

    def __init__(
        self, host: Host, relays: list[Relay], link: DeviceLink, changed: Callable[[], object]
    ) -> None:
        self._host, self._link, self._changed = host, link, changed
        self._opened: dict[tuple[str, ...], Bundle | None] = {}
        self._working = 0  # The events that are being sealed or unsealed.
        self.has_archives = False
        self.has_met_newer = False  # An event is in a later version of the format.
        self._mailboxes = [Mailbox(host, x, link.author.public, self._open_new) for x in relays]

    def close(self) -> None:
        self._changed = lambda: None
        while self._mailboxes:
            self._mailboxes.pop().close()

    # Reading.

    @property
    def is_busy(self) -> bool:
        return bool(self._working) or any(each.is_awaited for each in self._mailboxes)

    @property
    def is_read(self) -> bool:
        return any(each.is_read for each in self._mailboxes)

    @property
    def can_post(self) -> bool:
        return any(each.takes_posts for each in self._mailboxes)

    @property
    def objection(self) -> Objection | None:
        """The most telling reason for a refusal that any relay has given."""
        given = {each.objection for each in self._mailboxes}
        return next((each for each in Objection if each in given), None)

    def bundles(self) -> list[Bundle]:
        """The latest bundle that any relay has in each slot."""
        held = (self._opened.get(_name(x)) for box in self._mailboxes for x in box.holds.values())
        in_order = sorted(filter(None, held), key=lambda each: (each.created, each.id))
        return list({each.slot: each for each in in_order}.values())

    def lasting_bundles(self) -> list[Bundle]:
        oldest = self._host.now() - _SECONDS_RELIED_ON
        return [each for each in self.bundles() if each.created > oldest]

    def read(self, with_archives: bool) -> None:
        self.has_archives = with_archives
        for mailbox in self._mailboxes:
            if mailbox.is_read or not mailbox.objection:
                mailbox.read(with_archives)

    def try_again(self) -> None:
        """Forget the refusals, cut the pauses short and read afresh."""
        for mailbox in self._mailboxes:
            mailbox.objection = None
            mailbox.read(self.has_archives)
            mailbox.relay.connect_now()

    def forget_archives(self) -> None:
        """Drop the archives from memory, and stop asking for them after a lost connection."""
        self.has_archives = False
        self._opened = {
            name: each for name, each in self._opened.items() if each and not each.slot.number
        }
        for mailbox in self._mailboxes:
            mailbox.forget_archives()

    # Posting.

    def post(self, slot: Slot, contents: Contents) -> None:
        packed = bundles.pack(contents)
        assert packed
        # A relay keeps the event with the later date, whatever this device's clock says.
        dates = [each.created + 1 for each in self.bundles() if each.slot == slot]
        draft = bundles.draft(slot, max([int(self._host.now()), *dates]))

        def send(event: Event) -> None:
            self._working -= 1
            self._opened[_name(event)] = Bundle(slot, event, contents, len(packed))
            for mailbox in self._mailboxes:
                if mailbox.takes_posts:
                    mailbox.post(event)
            self._changed()

        self._working += 1
        self._host.network.seal(draft, packed, self._link.key, self._link.author.secret, send)

    def repair(self) -> bool:
        """Give each relay one event that only the others have, and say whether any lacked one."""
        wanted, is_posted = sorted(self.lasting_bundles(), key=lambda x: -x.slot.number), False
        for mailbox in [each for each in self._mailboxes if each.takes_posts]:
            dates = {slot: event["created_at"] for slot, event in mailbox.holds.items()}
            if lacking := [each for each in wanted if dates.get(each.slot, 0) < each.created]:
                mailbox.post(lacking[0].event)
                is_posted = True
        return is_posted

    def _open_new(self) -> None:
        held = {_name(x): (slot, x) for box in self._mailboxes for slot, x in box.holds.items()}
        for name in held.keys() - self._opened.keys():
            self._opened[name] = None
            self._working += 1
            slot, event = held[name]
            self._host.network.unseal(event, self._link.key, partial(self._open, slot, event))
        self._changed()

    def _open(self, slot: Slot, event: Event, packed: bytes | None) -> None:
        self._working -= 1
        try:
            if packed and (contents := bundles.unpack(packed)):
                self._opened[_name(event)] = Bundle(slot, event, contents, len(packed))
        except NewerBundleError:
            self.has_met_newer = True
        self._changed()


def _name(event: Event) -> tuple[str, ...]:
    """Identify an event by all that is in it, since a relay could give its id to a false one."""
    parts = ("id", "sig", "created_at", "kind", "tags", "content")
    return tuple(str(event.get(part)) for part in parts)
