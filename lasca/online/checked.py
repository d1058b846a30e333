"""Checks for values that were read from JSON. Each raises TypeError or ValueError."""

import re
from typing import TypeVar

T = TypeVar("T")
# All that reading JSON of the wrong shape can raise.
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


def exactly(kind: type[T], value: object) -> T:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


def count(value: object) -> int:
    if not 0 <= (number := exactly(int, value)) < 2**53:
        raise ValueError("out of range")
    return number


def at_most(length: int, value: object) -> list[object]:
    if len(items := exactly(list, value)) > length:
        raise ValueError("too long")
    return items


def key(value: object) -> str:
    """A public or secret key in hexadecimal, or the empty text that stands for none."""
    if not re.fullmatch("([0-9a-f]{64})?", text := exactly(str, value)):
        raise ValueError("not a key")
    return text
