"""Bringing this device and the relays up to date with each other, a step at a time."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from lasca.devices import packing
from lasca.devices.bundle import HEAD, has_expired
from lasca.devices.courier import Courier
from lasca.devices.item import Item
from lasca.devices.ledger import Intake, Ledger

_SECONDS_BETWEEN_CHECKS = 7 * 24 * 3600  # The archives are read this often, in case one is lost.
_MOST_REPAIRS = 6
_UNFINISHED = [""]  # This equals no real list of archives, so they are read again next time.
_MOST_POSTS = 2 * packing.MOST_ARCHIVES  # The limit for one round, however the relays behave.


class Stride(Enum):
    WAITING = auto()  # For the relays, or for the next turn to post.
    POSTED = auto()
    FAILED = auto()
    DONE = auto()


@dataclass
class Shortfall:
    """What has not been carried, though the relays answer."""

    left_out: list[Item] = field(default_factory=list)  # The relays' share is full.
    without_room: set[str] = field(default_factory=set)  # This browser is full.
    lacks_archive: bool = False  # Another device names one that no relay has.

    def __bool__(self) -> bool:
        return bool(self.left_out or self.without_room or self.lacks_archive)


class Errand:
    """Takes in what the relays hold and posts what they lack, over one connection."""

    def __init__(
        self, courier: Courier, device: str, ledger: Callable[[], Ledger], now: Callable[[], float]
    ) -> None:
        self.courier, self._device, self._ledger, self._now = courier, device, ledger, now
        self._taken: dict[str, set[str]] = {}  # By bundle: the keys that found no room.
        self._items: list[Item] | None = None  # As they were when this round's posting began.
        self._posts = self._repairs = 0
        self._archives_sought: list[str] | None = None
        self.shortfall = Shortfall()

    @property
    def is_closed(self) -> bool:
        return any(each.contents.is_closed for each in self.courier.bundles())

    @property
    def has_heard_other(self) -> bool:
        return any(each.slot.device != self._device for each in self.courier.bundles())

    def take_in_one(self) -> Intake | None:
        """Take in a bundle that is new, if there is one. Heads come first, being the latest."""
        new = [each for each in self.courier.bundles() if each.id not in self._taken]
        if not new:
            return None
        bundle = min(new, key=lambda each: (each.slot.number, -each.created))
        intake = self._ledger().take_in(bundle.contents.items)
        self._taken[bundle.id] = intake.without_room
        self._items = None if intake.changed else self._items
        return intake

    def begin_round(self) -> None:
        """Look at this device afresh, and again at the bundles that found no room in it."""
        self._items, self._posts, self._repairs = None, 0, 0
        self._taken = {name: keys for name, keys in self._taken.items() if not keys}

    def lacks_archives(self) -> bool:
        """Whether the heads name other archives than those that have been read."""
        return self._listed() not in (self._ledger().archives, self._archives_sought)

    def step(self, may_post: bool) -> Stride:
        """Read, post or finish, whichever is next. Every bundle must have been taken in."""
        courier, ledger = self.courier, self._ledger()
        if not courier.is_read:
            return Stride.FAILED
        is_check_due = abs(self._now() - ledger.checked) > _SECONDS_BETWEEN_CHECKS
        if not courier.has_archives and (is_check_due or self._listed() != ledger.archives):
            courier.read(with_archives=True)
            return Stride.WAITING
        self._items = items = ledger.items() if self._items is None else self._items
        archived = None if courier.has_archives else ledger.archived & {x.key for x in items}
        plan = packing.plan(items, courier.lasting_bundles(), self._device, archived)
        if plan.needs_archives:
            courier.read(with_archives=True)
            return Stride.WAITING
        if plan.post and (self._posts >= _MOST_POSTS or not courier.can_post):
            return Stride.FAILED
        if plan.post:
            if may_post:
                self._posts += 1
                courier.post(*plan.post)
            return Stride.POSTED if may_post else Stride.WAITING
        if courier.has_archives and may_post and self._repairs < _MOST_REPAIRS and courier.repair():
            self._repairs += 1
            return Stride.POSTED
        self._finish(ledger, items, list(plan.left_out))
        return Stride.DONE

    def _finish(self, ledger: Ledger, items: list[Item], left_out: list[Item]) -> None:
        courier, bundles = self.courier, self.courier.bundles()
        without_room = set[str]().union(*(self._taken.get(each.id, ()) for each in bundles))
        is_missing = courier.has_archives and bool({*self._listed()} - {x.name for x in bundles})
        self.shortfall, self._items = Shortfall(left_out, without_room, is_missing), None
        self._posts = self._repairs = 0
        if courier.has_archives:
            archives = [each for each in courier.lasting_bundles() if each.slot.number != HEAD]
            self._archives_sought = self._listed()
            is_whole = not (without_room or is_missing)
            keys = packing.held_in(archives, items)
            names = self._listed() if is_whole else _UNFINISHED
            ledger.note_archives(names, [item for item in items if item.key in keys])
            if not self.shortfall:
                courier.forget_archives()

    def _listed(self) -> list[str]:
        names = (name for head in self.courier.bundles() for name in head.contents.archives)
        return sorted(name for name in names if not has_expired(name, self._now()))
