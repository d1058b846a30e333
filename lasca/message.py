"""Sentences that are not yet in any language.

An error is raised, and a table of labels is made, before anyone knows who will read it. A
`Message` keeps the English and its places apart: `str` gives English, for programs, and
`lasca.text.language.say` gives the player's language and notation.
"""

import re
from collections.abc import Iterable

# Right-to-left letters, and the characters that set or override a direction.
_TURNS = re.compile(
    "[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_PARAGRAPH = re.compile("[^\n\r\x1c-\x1e\x85\u2029]+")
_OPENS, _CLOSES = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


class Message:
    """An English sentence with its places, as in `Message("{side} wins.", side=winner)`."""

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
    """A user's text between straight quotes. `say` swaps them for the language's own."""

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


def isolated(text: str) -> str:
    """A user's text, enclosed so that its direction cannot reorder the words around it.

    Text that runs from left to right throughout is returned as it is.
    """
    if text.isascii() or not _TURNS.search(text):
        return text
    return _PARAGRAPH.sub(_enclosed, text)  # Unicode ends an isolate at each line break.


def _enclosed(paragraph: re.Match[str]) -> str:
    """Isolate one paragraph, and balance any isolate characters that it already holds."""
    kept, depth = [], 0
    for part in re.split("([\u2066-\u2069])", paragraph[0]):
        if part != _CLOSES or depth:
            depth += (part in ("\u2066", "\u2067", _OPENS)) - (part == _CLOSES)
            kept.append(part)
    return _OPENS + "".join(kept) + _CLOSES * (depth + 1)
