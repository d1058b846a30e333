"""The words of a game record, from strict PDN to a table pasted from a page.

A pattern either consumes what it scans or gives up within a bounded distance, so that time is
linear whatever the text.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from lasca.notation.moves import ALGEBRAIC, DASHES, NUMERIC, SEPARATOR

_SPACE = r"[^\S\t\n]"  # A tab parts the cells of a table, so no move spans one.
_END = rf"(?![^\W_]|[{DASHES}×→]|:[0-9])"
_HALF = r"(?:1/2|½|0[.,]5)"
_VERSUS = rf"(?:[{DASHES}:]|{_SPACE}[{DASHES}:]{_SPACE})"
_SCORE = rf"(?:[12]{_VERSUS}0|0{_VERSUS}[012]|1{_VERSUS}1|{_HALF}{_VERSUS}{_HALF})"
_SPACED = rf"(?:{_SPACE}{{1,3}}{SEPARATOR}{_SPACE}{{0,3}}|{SEPARATOR}{_SPACE}{{1,3}})"
_SIDE = r"(?:white|black)"

# A move is spaced throughout or not at all: `c3-d4 - e5xc3` is two moves.
_MOVES = [
    rf"{ALGEBRAIC}(?:(?:{SEPARATOR}\n?)?{ALGEBRAIC}){{1,40}}+",
    rf"{ALGEBRAIC}(?:{_SPACED}\n?{ALGEBRAIC}){{1,40}}+",
    rf"{NUMERIC}(?:{SEPARATOR}(?:\n(?![0-9]++[.)]))?{NUMERIC}){{1,40}}+",
    rf"{NUMERIC}(?:{_SPACE}{{1,3}}{SEPARATOR}{_SPACE}{{1,3}}{NUMERIC}(?!{SEPARATOR})){{1,40}}+",
]
_NUMBERS = [
    r"\([0-9]{1,4}\.?\)|\[[0-9]{1,4}\.?\]",
    r"(?:#|move )[0-9]{1,4}\b[.:]?",
    r"[0-9]{1,4}+(?:\.0\b|[wb]?(?:\.\)|[.)…]|:(?![0-9])))",
    rf"[0-9]{{1,4}}+:(?={NUMERIC}[{DASHES}x×])",  # `1:9-13` has a move number and `17:9` has none.
    rf"[0-9]{{1,4}}+[{DASHES}]?(?=[a-g][1-7])",
]

_KINDS = {
    "newline": r"\n",
    "gap": r"[^\S\n]++|(?<![^\n])%[^\n]*+",
    "tag": r'\[\s*+\w++\s*+(?:"(?:[^"\\\n]|\\.)*+"\s*+\]|["“„\'].{0,255}?["”“\'] ?\])',
    # A second { is let pass only where the first cannot have swallowed a move.
    "comment": r"\{(?:[^{}\d]*+\{)?[^{}]*+\}",
    "result": rf"{_SCORE}{_END}(?!\.[0-9])|\({_SCORE}\)|(?<!\*)\*(?!\*)",
    "ending": rf"(?:{_SIDE} )?resign(?:s|ed)\b|{_SIDE} (?:wins|won)\b|drawn?(?: agreed)?\b",
    "label": rf"(?:{_SIDE}|[wb]|result|moves):",
    "number": "|".join(_NUMBERS),
    "move": rf"(?:{'|'.join(_MOVES)}){_END}[*+#]?",
    "digits": rf"[0-9]++{_END}",
    "mark": r"[!?]++|\([!?]++\)|[‼⁇⁉⁈]|\$[0-9]{1,9}\b",
    "remark": (
        r"\([^\W\d]++(?![0-9])[^(){}\n]*+\)"
        rf"|;(?= [^\W\d]{{2}})(?:(?![a-g][0-9]|[0-9]{SEPARATOR}[0-9])[^\n;])++(?![^\n])"
    ),
    "open": r"\(",
    "close": r"\)",
    "dots": r"[.…]++",
    "filler": rf"[{DASHES},;:>|│/\"'“”`*=+_•·\u200b-\u200f\u2060\ufeff\x1a]",
    "word": r"[^\s,;|(){}\"]++|.",
}


@cache
def _pattern() -> re.Pattern[str]:
    """Compiled on first use, which a first visit to the page does not wait for."""
    return re.compile("|".join(f"(?P<{kind}>{form})" for kind, form in _KINDS.items()), re.I)


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int

    @property
    def is_move(self) -> bool:
        """Whether it has a move's form. Digits alone, as in `0913`, may also be a number."""
        return self.kind == "move" or (self.kind == "digits" and len(self.text) > 2)


def tokens(text: str, start: int = 0) -> Iterator[Token]:
    """Every token from `start` on, except spaces. Lines must end in a line feed alone."""
    for match in _pattern().finditer(text, start):
        if match.lastgroup != "gap":
            yield Token(match.lastgroup or "", match[0], *match.span())


def with_line_feeds(text: str) -> str:
    return re.sub(r"\r*+\n|[\x0b\x0c\x85\u2028\u2029]|(\r++)", _line_feeds, text)


def _line_feeds(match: re.Match[str]) -> str:
    return "\n" * len(match[1] or "\n")
