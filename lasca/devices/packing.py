"""Deciding what to post next: whatever the relays lack, in as few events as will hold it."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lasca.devices.bundle import HEAD, LARGEST, Bundle, Contents, Slot, pack
from lasca.devices.item import Item, Vector, both, includes

MOST_ARCHIVES = 32
_GAMES_IN_HEAD = 6_000  # If the head's games take more bytes than this, they move to an archive.
_FULL = 0.8 * LARGEST  # An archive with this much in use is not rewritten to add more.
_LONG_GAME = 20_000  # A game of more characters is packed last, so that it keeps no others out.
_MOST_IN_ONE = 1_000


class Packing(NamedTuple):
    post: tuple[Slot, Contents] | None = None
    needs_archives: bool = False  # Nothing can be decided until they have been read.
    left_out: Sequence[Item] = ()  # What there is no room for, once nothing more is to be posted.


def held_in(bundles: Iterable[Bundle], items: list[Item]) -> set[str]:
    """The keys of the items whose every change is in some of these bundles."""
    vectors: dict[str, Vector] = {}
    for bundle in bundles:
        for key, vector, _entry in bundle.contents.items:
            vectors[key] = both(vectors.get(key, {}), vector)
    return {item.key for item in items if includes(vectors.get(item.key, {}), item.vector)}


def plan(
    items: list[Item], bundles: list[Bundle], device: str, archived: set[str] | None
) -> Packing:
    """Choose the next event. `archived` has the keys in archives, or is None if they were read."""
    own = {each.slot.number: each for each in bundles if each.slot.device == device}
    head = own.pop(HEAD, None)
    listed = list(head.contents.archives) if head else []
    has_archives = archived is None
    if archived is None:
        archived = held_in([each for each in bundles if each.slot.number != HEAD], items)
    names = sorted(each.name for each in own.values()) if has_archives else listed
    is_held = held_in(bundles, items) | archived
    if names == listed and len(is_held) == len(items):
        return Packing()
    # What this device has once posted stays, or two devices might each leave it to the other.
    elsewhere = held_in([each for each in bundles if each is not head], items)
    elsewhere -= {item.key for item in _still_true(head, items)}
    wanted = [item for item in items if item.key not in archived and item.key not in elsewhere]
    queue = sorted(filter(_fits_alone, wanted), key=_turn)
    games = [item for item in queue if item.is_game]
    if _are_too_many_for_head(games):
        if not has_archives:
            return Packing(needs_archives=True)
        if archive := _next_archive(games, own, items):
            return Packing((Slot(device, archive[0]), Contents(archive[1])))
    carried = _filled([], queue, names)
    if names != listed or any(item.key not in is_held for item in carried):
        return Packing((Slot(device, HEAD), Contents(carried, names)))
    return Packing(left_out=[item for item in items if item.key not in is_held])


def _are_too_many_for_head(games: list[Item]) -> bool:
    packed = pack(Contents(games)) if len(games) <= _MOST_IN_ONE else None
    return packed is None or len(packed) > _GAMES_IN_HEAD


def _next_archive(
    games: list[Item], own: dict[int, Bundle], items: list[Item]
) -> tuple[int, list[Item]] | None:
    """The first slot that has room for some of the games, and all that it is then to hold."""
    for number in range(1, MOST_ARCHIVES + 1):
        old = own.get(number)
        stays = _still_true(old, items)
        is_full = old and old.size * len(stays) > _FULL * len(old.contents.items)
        if not is_full and len(filled := _filled(stays, games)) > len(stays):
            return number, filled
    return None


def _still_true(bundle: Bundle | None, items: list[Item]) -> list[Item]:
    """Those of the items that the bundle has as they now are."""
    keys = held_in([bundle] if bundle else [], items)
    return [item for item in items if item.key in keys]


def _filled(first: list[Item], queue: list[Item], archives: Sequence[str] = ()) -> list[Item]:
    """The first items, and as many from the front of the queue as fit in an event with them."""

    def is_too_many(count: int) -> bool:
        return pack(Contents(first + queue[:count], archives)) is None

    most = min(len(queue), _MOST_IN_ONE)
    if is_too_many(most):
        most = bisect_left(range(most), True, key=is_too_many) - 1
    return first + queue[: max(0, most)]


def _length(item: Item) -> int:
    return len(item.entry["pdn"]) if item.is_game and item.entry else 0


def _fits_alone(item: Item) -> bool:
    is_small = item.is_game and _length(item) < LARGEST // 8
    return is_small or pack(Contents([item])) is not None


def _turn(item: Item) -> tuple[bool, bool, float, str]:
    """Order the items for packing: progress, then deletions, then the games, latest first."""
    updated = item.entry["updated"] if item.is_game and item.entry else float("inf")
    return item.is_game, _length(item) > _LONG_GAME, -updated, item.key
