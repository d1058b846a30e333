"""Sentences that are not yet in any language.

An error is raised, and a table of labels is made, before anyone knows who will read it. A
`Message` keeps the English and its places apart: `str` gives English, for programs, and
`lasca.text.language.say` gives the player's language and notation.
"""

from collections.abc import Iterable


class Message:
    """`Message("There is no column on {square}.", square=SquareName("c3"))`."""

    def __init__(self, english: str, /, **places: object) -> None:
        self.english, self.places = english, places

    def __str__(self) -> str:
        return self.english.format_map(self.places)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


class Plural(Message):
    """A message whose wording depends on a number, which fills the place `{count}`."""

    def __init__(self, one: str, many: str, count: int, /, **places: object) -> None:
        super().__init__(one if count == 1 else many, count=count, **places)
        self.one, self.many, self.count = one, many, count


class SquareName(str):
    """A square in a sentence. The player may prefer to read Lasker's number for it."""

    __slots__ = ()


class Quotation(str):
    """A user's text between straight quotes. Each language has marks of its own for those."""

    __slots__ = ()


class _List:
    """Moves, squares or names that fill one place."""

    conjunction: str

    def __init__(self, items: Iterable[object]) -> None:
        self.items = list(items)

    def __str__(self) -> str:
        *others, last = map(str, self.items)
        return f"{', '.join(others)} {self.conjunction} {last}" if others else last


class AllOf(_List):
    conjunction = "and"


class OneOf(_List):
    conjunction = "or"
