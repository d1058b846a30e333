"""Telling when two spellings are one name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

# Letters whose accent is not a character of its own, and the forms of an apostrophe.
_PLAIN = str.maketrans("øłđħı’‘`´", "oldhi''''")
_IGNORED = re.compile(r"[\s\u00ad\u0300-\u036f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


def key(name: str) -> str:
    """The name without case, accents or spaces. It is empty for PDN's `?`, which is no name."""
    plain = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN)).casefold()
    return _IGNORED.sub("", plain) if name.strip().strip("?-") else ""


def tidy(name: str) -> str:
    """The name on one line, with single spaces."""
    return " ".join(name.split())


def spellings(names: Iterable[str]) -> dict[str, str]:
    """By its key, the best spelling of each name: the commonest, and then the most careful."""
    counts = Counter(map(tidy, names))

    def merit(name: str) -> tuple[object, ...]:
        return counts[name], not name.isascii(), not (name.islower() or name.isupper())

    best: dict[str, str] = {}
    for name in sorted(counts, key=merit, reverse=True):
        best.setdefault(key(name), name)
    return best
