"""The names under which the player appears in games that were played elsewhere."""

from collections.abc import Collection, Mapping

from lasca.rules.board import Color
from lasca.storage.store import Entry, Store, field

_KEY = "names"

# By name: when the player last chose, and whether it is theirs. The later choice wins a join.
_Choices = dict[str, tuple[int, bool]]


def plain(name: str) -> str:
    """Write a name as it is compared: without capitals or extra spaces."""
    return " ".join(name.casefold().split())


def read(store: Store) -> frozenset[str]:
    choices = store.read(_KEY, _choices) or {}
    return frozenset(name for name, (_time, is_own) in choices.items() if is_own)


def choose(store: Store, name: str, is_own: bool, now: float) -> None:
    choices, name = store.read(_KEY, _choices) or {}, plain(name)
    time = max(int(now), choices.get(name, (0, False))[0] + 1)
    store.write(_KEY, {"names": choices | {name: (time, is_own)}})


def side_of(tags: Mapping[str, str], names: Collection[str]) -> Color | None:
    """Find the side that has one of the names, unless both have."""
    sides = [side for side in Color if names and plain(tags.get(str(side), "")) in names]
    return sides[0] if len(sides) == 1 else None


def _choices(entry: Entry) -> _Choices:
    names = field(entry, "names", dict)
    return {name: (int(time), bool(is_own)) for name, (time, is_own) in names.items() if name}


def _merge(ours: Entry, theirs: Entry) -> Entry:
    both = sorted([*_choices(ours).items(), *_choices(theirs).items()])
    return ours | {"names": {name: list(choice) for name, choice in both}}


MERGES = {_KEY: _merge}
