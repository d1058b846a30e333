"""A table that fills itself, for the search's inner loop."""

from collections.abc import Callable
from typing import TypeVar

Value = TypeVar("Value")


class Memo(dict[int, Value]):
    """A dict that computes what it lacks, and starts afresh when full, to bound its memory."""

    __slots__ = ("_capacity", "_compute")

    def __init__(self, compute: Callable[[int], Value], capacity: int) -> None:
        self._compute, self._capacity = compute, capacity

    def __missing__(self, key: int) -> Value:
        if len(self) >= self._capacity:
            self.clear()
        value = self[key] = self._compute(key)
        return value
