"""A position among other text: FEN, or a list of columns such as `a1w g7b d4Wbb`."""

import re
from dataclasses import dataclass

from lasca.rules.board import Color, Square
from lasca.rules.errors import MalformedFenError
from lasca.rules.position import Position

_SIDE = r"(?i:(?P<side>white|black|[wb])\b(?: to (?:move|play)\b)?)"
# Looser than FEN, so that a mistyped one is refused and not taken for a title.
_FEN = re.compile(
    r"""(?<![^\s"'`(])(?P<ranks>(?:[\w,]{0,40}+/){3,12}[\w,]{0,40}+)"""
    rf"""(?:[ \t_]++{_SIDE})?["'`)\]]*"""
)
_COLUMN = r"([a-zA-Z][0-9])[:=]?([wbWB]++)\b"
_BETWEEN = r"[ \t,;]*+\n?[ \t]*+(?:(?i:white|black): *+)?"
_LIST = re.compile(
    rf"(?<![^\s\"'`(])(?:{_COLUMN}(?:{_BETWEEN}(?={_COLUMN}))?)++"
    rf"(?:[ \t,;/|]*+\n?[ \t(]*+{_SIDE}(?![ \t]*[^\W\d]{{2}}|:)[.)]*)?"
)
_STATED_SIDE = re.compile(r"\b(white|black) to (?:move|play)|^\W*([wb])\W*$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Diagram:
    """Text that is meant for a position, rightly written or not."""

    match: re.Match[str]

    def position(self, title: str) -> Position:
        """A list has White to move, unless it or its title says otherwise."""
        side = (self.match["side"] or "")[:1].lower()
        if self.match.re is _FEN:
            return Position.from_fen(f"{self.match['ranks']} {side}")
        columns: dict[Square, str] = {}
        for square, column in re.findall(_COLUMN, self.match[0]):
            if square.lower() in columns:
                raise MalformedFenError(f"The position lists {square.lower()} twice.")
            columns[square.lower()] = column
        if not side and (stated := _STATED_SIDE.search(title)):
            side = (stated[1] or stated[2])[0].lower()
        return Position(columns, Color(side or "w"))


def find(text: str, start: int, end: int) -> Diagram | None:
    """The position that begins between `start` and `end`. A list may run on over more lines."""
    for fen in _FEN.finditer(text, start, end):
        if "," in fen["ranks"] or re.fullmatch("[wbWB/]{7,}", fen["ranks"]):
            return Diagram(fen)
    first = _LIST.search(text, start, end)
    if not first or not (listed := _LIST.match(text, first.start())):
        return None
    # One column among other text is more likely a mistyped move, as c3b is for c3b4.
    if listed["side"] or len(re.findall(_COLUMN, listed[0])) > 1:
        return Diagram(listed)
    return None
