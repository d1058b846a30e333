"""Tables in a text, and the reading of those that have a move in each cell.

Such a table's columns may come in any order, with notes beside them, or as two halves.
"""

import csv
import re
from bisect import bisect
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from lasca.notation import comments, headings, prose
from lasca.notation.endings import WHITE

SIDES = ("White", "Black")

_CANDIDATE = re.compile(
    r"\{[^{}]*+\}"  # Matched only to be passed over.
    rf"|^(?=[^\n]{{0,400}}?[\t;,|])(?=[^\n]{{0,400}}?(?:{WHITE}|{headings.MOVES}))"
    r"(?P<heading>[^\n{}]{0,2000}+)\n",
    re.IGNORECASE | re.MULTILINE,
)
_LINE = re.compile(r"[^\n]++\n?|\n")


class TextTable(NamedTuple):
    """A line of headings in a text, and the way to the rows below it."""

    text: str
    start: int
    body: int  # Where the first row begins.
    delimiter: str
    headings: list[str]
    meanings: list[str]  # What each heading stands for.

    def rows(self) -> Iterator[tuple[list[str], int]]:
        """Each row that is not empty and where it ends, until the caller has had enough."""
        lines = ((line := found)[0] for found in _LINE.finditer(self.text, self.body))
        rows = csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True, strict=True)
        with suppress(csv.Error):  # A line that is not a row ends the table, and is read as text.
            for cells in rows:
                if not re.fullmatch(r"[-:*\s]*", "".join(cells)):
                    yield [cell.strip().strip("*").strip() for cell in cells], line.end()

    @property
    def has_both_sides(self) -> bool:
        return self.meanings.count("White") == self.meanings.count("Black") > 0

    def padded(self, cells: list[str]) -> list[str]:
        return cells + [""] * (len(self.headings) - len(cells))

    def under_sides(self, cells: list[str]) -> str:
        """What a row has under White and Black."""
        pairs = zip(self.meanings, cells, strict=False)
        return " ".join(cell for meaning, cell in pairs if meaning in SIDES)


def find(text: str) -> Iterator[TextTable]:
    """Every line that could head a table."""
    for found in _CANDIDATE.finditer(text):
        for delimiter in "\t;,|" if found["heading"] else "":
            cells = next(csv.reader([found["heading"]], delimiter=delimiter, skipinitialspace=True))
            if is_heading(cells):
                meanings = list(map(headings.meaning, cells))
                names = [cell.strip().strip(" *:") for cell in cells]
                yield TextTable(text, found.start(), found.end(), delimiter, names, meanings)
                break


def is_heading(cells: list[str]) -> bool:
    """Whether the cells head columns for both sides, or one for moves and one for a tag."""
    meanings = list(map(headings.meaning, cells))
    if meanings.count("White") == meanings.count("Black") > 0:
        return True
    return "moves" in meanings and any(map(str.istitle, meanings))


def as_scores(text: str) -> str:
    """The text with each table of moves rewritten as numbers, moves and comments."""
    parts, at = [], 0
    for table in find(text):
        if table.start >= at and table.has_both_sides and (rows := list(_rows_of_moves(table))):
            parts += [text[at : table.start], "\n", *_lines(table, [cells for cells, _ in rows])]
            at = rows[-1][1]
    return "".join([*parts, text[at:]])


def _rows_of_moves(table: TextTable) -> Iterator[tuple[list[str], int]]:
    """The table's rows, or none if it lists players and not moves."""
    for count, (cells, end) in enumerate(table.rows()):
        if len(cells) < 2 or any(cells[len(table.headings) :]) or is_heading(cells):
            return
        if prose.result_in("|".join(cells)):
            return
        if not (count or prose.has_moves(table.under_sides(cells))):
            return
        yield table.padded(cells), end


def _lines(table: TextTable, rows: list[list[str]]) -> list[str]:
    columns = range(len(table.headings))
    whites, blacks = ([at for at in columns if table.meanings[at] == side] for side in SIDES)
    numbers = [at for at in columns if table.meanings[at] == "number" or not table.headings[at]]
    others = [at for at in columns if at not in whites + blacks + numbers]
    lines = []
    for half, sides in enumerate(zip(whites, blacks, strict=True)):
        # A number goes with the moves to its right, and a note with those to its left.
        own = [at for at in numbers if min(bisect(whites, at), len(whites) - 1) == half]
        notes = [at for at in others if max(bisect(whites, at) - 1, 0) == half]
        for cells in rows:
            note = comments.as_braced(" ".join(filter(None, (cells[at] for at in notes))))
            words = [*(cells[at] for at in (*own, *sides)), note and f"{{{note}}}"]
            lines.append("\t".join(words) + "\n")
    return lines
