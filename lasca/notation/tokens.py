"""The words of a game record, from strict PDN to a table pasted from a page.

A pattern either consumes what it scans or gives up within a bounded distance, so that time is
linear whatever the text.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from lasca.notation.endings import ENDING, SIDE
from lasca.notation.moves import ALGEBRAIC, DASHES, FILE, NUMERIC, SEPARATOR

_SPACE = r"[^\S\t\n]"  # A tab parts the cells of a table, so no move spans one.
# A Western file with no accents may be taken for a Central European one, where ½ is ˝.
HALF = r"(?:1/2|[½˝]|0[.,]5)"
_VERSUS = rf"(?:[{DASHES}:]|{_SPACE}[{DASHES}:]{_SPACE})"
SCORE = rf"(?:[12]{_VERSUS}0|0{_VERSUS}[012]|1{_VERSUS}1|{HALF}{_VERSUS}{HALF})"
_SIGN = rf"(?:\+/?[{DASHES}=]|[{DASHES}=]/?\+|=|(?-i:N))(?![\w+=>{DASHES}])"
_END = rf"(?:(?={_SIGN})|(?![^\W_]|[{DASHES}×→]|:[0-9]))"
_SPACED = rf"(?:{_SPACE}{{1,3}}{SEPARATOR}{_SPACE}{{0,3}}|{SEPARATOR}{_SPACE}{{1,3}})"
_LABELS = "[wbszбч]|result|ergebnis|uitslag|результат|moves|züge|zetten|ходы"
_WORD = r"[^\W\d]{2,}+(?![0-9:])"

# A move is spaced throughout or not at all: `c3-d4 - e5xc3` is two moves.
_MOVES = [
    rf"{ALGEBRAIC}(?:(?:{SEPARATOR}\n?)?{ALGEBRAIC}){{1,40}}+",
    rf"{ALGEBRAIC}(?:{_SPACED}\n?{ALGEBRAIC}){{1,40}}+",
    rf"{FILE}{SEPARATOR}?{FILE}[1-7](?:{SEPARATOR}{ALGEBRAIC}){{0,40}}+",  # The short form, `cd4`.
    rf"{NUMERIC}(?:{SEPARATOR}(?:\n(?![0-9]++[.)])| (?=[0-9](?![0-9.)])))?{NUMERIC}){{1,40}}+",
    rf"{NUMERIC}(?:{_SPACE}{{1,3}}{SEPARATOR}{_SPACE}{{1,3}}{NUMERIC}(?!{SEPARATOR})){{1,40}}+",
]
_NUMBERS = [
    r"\([0-9]{1,4}\.?\)|\[[0-9]{1,4}\.?\]",
    r"(?:#|move |zug |zet |ход )[0-9]{1,4}\b[.:]?",
    r"[0-9]{1,4}+(?:\.0\b|[wb]?(?:\.\)|[.)…]|:(?![0-9])))",
    rf"[0-9]{{1,4}}+:(?={NUMERIC}[{DASHES}x×])",  # `1:9-13` has a move number and `17:9` has none.
    rf"[0-9]{{1,4}}+[{DASHES}]?(?=[a-g][1-7])",
]
_REMARKS = [
    r"\([^\W\d]++(?![0-9]|[-:][a-g][1-7])[^(){}\n]*+\)|\[[^\W\d]{2}[^][{}\n\d\"]*+\]",
    # Typed scores also part their moves with semicolons.
    rf";(?= {_WORD})(?:(?![a-g][0-9]|[0-9]{SEPARATOR}[0-9])[^\n;])++(?![^\n])",
    rf"(?<!\S);(?= *+{_WORD}|[^\n;]*+\n\s*+\*(?![^\n]))[^\n]*+|(?<![^\n]);[^\n;]*+(?![^\n])",
]
_TYPED = {
    "newline": r"\n",
    "gap": r"[^\S\n]++|(?<!\S)%[^\n]*+",
    "tag": r'\[\s*+\w++\s*+(?:"(?:[^"\\\n]|\\.)*+"\s*+\]|["“„\'].{0,255}?["”“\'] ?\])',
    "setup": r'/\s*+FEN\s*+"[^"\n]*+"\s*+/',
    # A { inside a comment is allowed only if the text before it cannot hold a move.
    "comment": r"\{(?:[^{}\d]*+\{)?[^{}]*+\}|\[%[^][]*+\]",
    "result": rf"{SCORE}{_END}(?!\.[0-9])|\({SCORE}\)|(?<!\*)\*(?!\*)",
    # The lookahead fails quickly on a move, which spares it the long pattern.
    "ending": rf"(?=[^\W\d]{{2}}|у\s){ENDING}",
    "label": rf"(?:{SIDE}|{_LABELS}):(?![a-g][1-7](?!\S?[a-g][1-7]))",
    "number": "|".join(_NUMBERS),
    "move": rf"(?:{'|'.join(_MOVES)}){_END}(?:(?!{_SIGN})[*+#])?",
    "digits": rf"[0-9]++{_END}",
    "mark": rf"[!?]++|\([!?]++\)|[‼⁇⁉⁈□∞⩲⩱±∓]|\$[0-9]{{1,9}}\b|(?<![+={DASHES}]){_SIGN}",
    "remark": "|".join(_REMARKS),
    "open": r"[(\[]",
    "close": r"[)\]]",
    "filler": rf"[.…]++|[{DASHES},;:>|│/\"'“”`*=+_•·\u200b-\u200f\u2060\ufeff\x1a]",
    "word": r"[^\s,;|(){}\"]++|.",
}
# In a game with tags, the PDN standard's reading of these comes first.
_STANDARD = {
    "gap": r"%[^\n]*+",
    "comment": r'\{(?:(?:(?!\[\w++ ")[^{}])*+\{){1,9}[^{}]*+\}',
    "remark": r";[^\n]*+",
    "move": rf"(?!{SCORE}{_END})(?:"
    + "|".join(rf"{at}(?:\s*+-\s*+{at}|(?:\s*+[x:]\s*+{at})++)" for at in (ALGEBRAIC, NUMERIC))
    + rf"){_END}(?![*+#]| -[ \d])",
}


class Token(NamedTuple):
    kind: str
    text: str
    start: int = 0
    end: int = 0

    @property
    def is_move(self) -> bool:
        """Whether the token has a move's form. Digits alone, as in `0913`, may be a number."""
        return self.kind == "move" or (self.kind == "digits" and len(self.text) > 2)

    @property
    def number(self) -> int | None:
        """The move number that the token gives or may give, if any."""
        if self.kind == "number" or (self.kind == "digits" and len(self.text) <= 4):
            return int(re.findall("[0-9]+", self.text)[0])
        return None


def tokens(text: str, start: int = 0, is_pdn: bool = False) -> Iterator[Token]:
    """Every token from `start` on, except spaces. Lines must end in a line feed alone."""
    for match in _pattern(is_pdn).finditer(text, start):
        if (kind := str(match.lastgroup).rstrip("_")) != "gap":
            yield Token(kind, match[0], *match.span())


def with_line_feeds(text: str) -> str:
    ends = r"\r*+\n|[\x0b\x0c\x85\u2028\u2029]|(\r++)"
    return re.sub(ends, lambda end: "\n" * len(end[1] or "\n"), text)


@cache
def _pattern(is_pdn: bool) -> re.Pattern[str]:
    """The pattern of every token. It is compiled on first use, to spare the page's start."""
    kinds = {f"{kind}_": form for kind, form in _STANDARD.items() if is_pdn} | _TYPED
    return re.compile("|".join(f"(?P<{kind}>{form})" for kind, form in kinds.items()), re.I)
