"""Finding a position among other text: our FEN, or a list of columns such as `a1w g7b d4Wbb`."""

import re

from lasca import Position
from lasca.notation.endings import SIDE, side_in, spaced
from lasca.notation.positions import from_columns

_TO_MOVE = "to move|to play|am zuge?|zieht|aan zet|speelt|начинают|ходят"
_SIDE = spaced(rf"(?i:(?:ход )?(?P<side>{SIDE}|[wb])\b(?: (?:{_TO_MOVE})\b)?)")
# The pattern is looser than FEN, so that a mistyped one is refused and not taken for a title.
_FEN = re.compile(
    r"""(?<![^\s"'`(])(?P<ranks>(?:[\w,]{0,40}+/){3,12}[\w,]{0,40}+)"""
    rf"""(?:[ \t_]++{_SIDE})?["'`)\]]*"""
)
_COLUMN = r"([a-zA-Z][0-9])[:=]?([wbWB]++)\b"
_BETWEEN = rf"[ \t,;]*+\n?[ \t]*+(?:(?i:{SIDE}): *+)?"
_LIST = re.compile(
    rf"(?<![^\s\"'`(])(?:{_COLUMN}(?:{_BETWEEN}(?={_COLUMN}))?)++"
    rf"(?:[ \t,;/|]*+\n?[ \t(]*+{_SIDE}(?![ \t]*[^\W\d]{{2}}|:)[.)]*)?"
)
_STATED_SIDE = re.compile(spaced(rf"\b({SIDE}) (?:{_TO_MOVE})|\bход ({SIDE})|^\W*([wb])\W*$"), re.I)


def find(text: str, start: int, end: int) -> re.Match[str] | None:
    """Find text that is meant as a position, even a mistyped one. A list may pass `end`."""
    for fen in _FEN.finditer(text, start, end):
        if "," in fen["ranks"] or re.fullmatch("[wbWB/]{7,}", fen["ranks"]):
            return fen
    listed = (first := _LIST.search(text, start, end)) and _LIST.match(text, first.start())
    # One column among other text is more likely a mistyped move, as c3b is for c3b4.
    is_list = listed and (listed["side"] or len(re.findall(_COLUMN, listed[0])) > 1)
    return listed if is_list else None


def read(text: str, headings: str) -> tuple[Position, str]:
    """The position in the text, and the title before it. A list has White to move by default."""
    found = find(text, 0, len(text))
    assert found
    side, title = _letter(found["side"] or ""), text[: found.start()]
    if found.re is _FEN:
        return Position.from_fen(f"{found['ranks']} {side}"), title
    if not side and (stated := _STATED_SIDE.search(f"{headings}\n{title}")):
        side = _letter(stated[1] or stated[2] or stated[3])
    return from_columns(re.findall(_COLUMN, found[0]), side or "w"), title


def _letter(side: str) -> str:
    named = side_in(side)
    return named.value if named else side.lower()
