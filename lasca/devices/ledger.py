"""Which version of each item this device has, and what it does with one that arrives."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from lasca.devices.holdings import ABSENT, Holding, Holdings, holding, is_carried, is_online
from lasca.devices.item import Item, Vector, both, includes
from lasca.online.checked import count
from lasca.storage.store import DEVICES, Entry, Store

KEY = f"{DEVICES}.ledger"
_EPOCH = 1_790_000_000  # Counting seconds from here keeps the numbers in the vectors short.


class Record(NamedTuple):
    vector: Vector
    fingerprint: int  # The item's fingerprint when it had this vector.
    is_archived: bool = False  # An archive on the relays has this version.


@dataclass
class Intake:
    """What came of the items that arrived."""

    changed: list[Item] = field(default_factory=list)
    without_room: set[str] = field(default_factory=set)


class Ledger:
    """The vector of each item here. Make one for each job, since other tabs write it too."""

    def __init__(
        self, store: Store, holdings: Holdings, device: str, now: Callable[[], float]
    ) -> None:
        self._store, self._holdings, self._device, self._now = store, holdings, device, now
        self._records: dict[str, Record] = {}
        self.archives: list[str] = []  # The names of the archives that have been taken in whole.
        self.checked = 0  # When the archives were last read.
        self._stored = store.read(KEY, self._read)

    @property
    def archived(self) -> set[str]:
        return {key for key, record in self._records.items() if record.is_archived}

    def items(self) -> list[Item]:
        """Note every change made here, and return all that this device has to offer."""
        items = []
        for key in dict.fromkeys([*self._holdings.keys(), *self._records]):
            ours = self._holdings.get(key)
            if ours and (key in self._records or not self._is_blank(key, ours)):
                self._note_change(key, ours)
                entry = ours.entry and self._holdings.for_sending(key, ours.entry)
                items.append(Item(key, self._records[key].vector, entry))
        self._write()
        return [item for item in items if item.entry or item.is_game]

    def take_in(self, items: Iterable[Item]) -> Intake:
        intake = Intake()
        self._holdings.begin()
        for item in items:
            is_sound = is_carried(item.key) and (item.is_game or item.entry is not None)
            if is_sound and (theirs := holding(item.key, item.entry)):
                self._take_in(item, theirs, intake)
        self._write()
        return intake

    def note_archives(self, names: list[str], archived: Iterable[Item]) -> None:
        vectors = {item.key: item.vector for item in archived}
        self.archives, self.checked = names, int(self._now())
        self._records = {
            key: record._replace(is_archived=vectors.get(key) == record.vector)
            for key, record in self._records.items()
        }
        self._write()

    def _take_in(self, item: Item, theirs: Holding, intake: Intake) -> None:
        key, holdings = item.key, self._holdings
        ours, record = holdings.get(key), self._records.get(key, Record({}, ABSENT))
        if ours and ours.fingerprint == theirs.fingerprint:
            if not includes(record.vector, item.vector):
                self._records[key] = Record(both(record.vector, item.vector), ours.fingerprint)
            return
        vector = self._note_change(key, ours) if ours else record.vector
        is_later = includes(item.vector, vector)
        if includes(vector, item.vector) and (ours or not is_later):
            return
        if is_later or not ours:
            has_room = holdings.replace(key, item.entry)
        else:
            has_room = holdings.join(key, ours, theirs)
        if not has_room:
            intake.without_room.add(key)
            return
        intake.changed.append(item)
        self._note_result(item, theirs, both(vector, item.vector), is_later)

    def _note_result(self, item: Item, theirs: Holding, vector: Vector, is_later: bool) -> None:
        key, now = item.key, self._holdings.get(item.key)
        if not now or (item.entry and not now.entry):  # It was joined to its twin of another id.
            self._records.pop(key, None)
            return
        # Each device has its own part in an online game, so those never become quite the same.
        is_theirs = is_later and now.fingerprint == theirs.fingerprint
        is_new = not (is_theirs or is_online(now.entry))
        self._records[key] = Record(self._after(vector) if is_new else vector, now.fingerprint)

    def _note_change(self, key: str, ours: Holding) -> Vector:
        """Count a change if the item is not as it was last seen, and return its vector."""
        record = self._records.get(key, Record({}, ABSENT))
        if ours.fingerprint != record.fingerprint:
            self._records[key] = record = Record(self._after(record.vector), ours.fingerprint)
        return record.vector

    def _after(self, vector: Vector) -> Vector:
        """Count one more change here. Using the time keeps a lost ledger from reusing a number."""
        number = max(vector.get(self._device, 0) + 1, int(self._now()) - _EPOCH)
        return vector | {self._device: number}

    def _is_blank(self, key: str, ours: Holding) -> bool:
        return not ours.entry or self._holdings.is_blank(key, ours.entry)

    def _read(self, entry: Entry) -> Entry:
        records = {
            key: Record({device: count(n) for device, n in vector.items()}, int(mark), bool(flag))
            for key, (vector, mark, flag) in entry["items"].items()
        }
        self.archives, self.checked = list(map(str, entry["archives"])), int(entry["checked"])
        self._records = records
        return self._entry()

    def _entry(self) -> Entry:
        items = {
            key: [vector, mark, int(flag)] for key, (vector, mark, flag) in self._records.items()
        }
        return {"items": items, "archives": self.archives, "checked": self.checked}

    def _write(self) -> None:
        if (entry := self._entry()) != self._stored:
            self._store.write(KEY, entry)
            self._stored = entry
