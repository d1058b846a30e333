"""One game or one kind of progress as it travels, with the vector that says how late it is."""

from typing import NamedTuple

from lasca.storage.store import GAME, Entry

# By device, the number of its latest change that a version includes.
Vector = dict[str, int]


class Item(NamedTuple):
    key: str
    vector: Vector
    entry: Entry | None  # None for a game that has been deleted.

    @property
    def is_game(self) -> bool:
        return self.key.startswith(GAME)


def includes(whole: Vector, part: Vector) -> bool:
    """Whether a version has seen every change that another has."""
    return all(whole.get(device, 0) >= number for device, number in part.items())


def both(one: Vector, other: Vector) -> Vector:
    return {device: max(one.get(device, 0), other.get(device, 0)) for device in one | other}
