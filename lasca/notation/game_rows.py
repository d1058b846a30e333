"""Tables with a game in each row: its players, its result and perhaps its moves."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from lasca import Color, Game, LascaError
from lasca.message import Message
from lasca.notation import comments, dates, endings, prose, tables
from lasca.notation.builder import Builder
from lasca.notation.errors import refused
from lasca.notation.scores import Found, Scanner, links_in
from lasca.notation.tables import TextTable

_FIRST_DAY_OF_SPREADSHEETS = date(1899, 12, 30)
_TOO_WIDE = Message(
    "This row of the table has more cells than headings. Put a text that has commas in quotes."
)


class _ListedGame(NamedTuple):
    """One game as a table gives it."""

    details: dict[str, str]  # By the name of the tag.
    score: str
    notes: list[str]
    titles: list[str]  # A line such as "Round 2" that heads its part of the table.
    is_too_wide: bool
    end: int  # Where it ends in the text.


def read(text: str) -> Iterator[Found]:
    """The games of a text, in which such tables may stand among other scores."""
    listed = [(table.start, rows) for table in tables.find(text) if (rows := _rows(table))]
    at, number, titles = 0, 1, list[str]()
    for (start, rows), (following, _) in pairwise([(0, []), *listed, (len(text), [])]):
        at = max(at, start, *(row.end for row in rows))
        rest = text[at:following]
        if len(rows) == 1 and not rows[0].score and prose.has_moves(rest):
            rows, rest = [rows[0]._replace(score=rest)], ""  # The row only heads the moves below.
        for row in rows:
            for found in _games(row, titles, number):
                number += bool(found.read)
                yield found._replace(done=row.end / len(text))
        before = number
        for found in Scanner(tables.as_scores(rest), number):
            number += bool(found.read)
            yield found._replace(done=(at + found.done * len(rest)) / len(text))
        if number == before and following < len(text):
            titles = prose.tidied(rest.split("\n")) or titles


def _rows(table: TextTable) -> list[_ListedGame]:
    """The table's games. There are none if it has a move in each cell."""
    lines: list[tuple[list[str], list[str], int]] = []
    titles: list[str] = []
    is_of_games = bool({"moves", "Result", "winner"} & set(table.meanings))
    # Where a table surely lists games, a name such as c3po is not a mistyped move.
    are_moves = prose.holds_game if is_of_games else prose.has_moves
    for cells, end in table.rows():
        filled = list(filter(None, cells))
        if are_moves(table.under_sides(cells)):
            if "number" in table.meanings and not is_of_games:
                return []  # The rows above this one are mistyped moves, and not names.
            break
        is_outside = len(cells) == 1 or table.meanings[0].istitle()
        if tables.is_heading(cells) or (is_outside and _is_score(cells[0])):
            break
        if len(filled) == 1 and not _is_score(filled[0]):
            titles = filled
        else:
            lines.append((table.padded(cells), titles, end))
    # A column of moves need not be headed as one.
    meanings = [
        meaning or ("moves" if any(_is_score(cells[at]) for cells, _, _ in lines) else "")
        for at, meaning in enumerate(table.meanings)
    ]
    is_only_pairings = len(lines) > 1 and not {"moves", "Result", "winner"} & set(meanings)
    if is_only_pairings or meanings.count("White") > 1:
        return []
    rows = [_row(table._replace(meanings=meanings), *line) for line in lines]
    dated = [row.details for row in rows if "Date" in row.details]
    for details, day in zip(dated, dates.settled([each["Date"] for each in dated]), strict=True):
        details["Date"] = day
    return rows


def _is_score(cell: str) -> bool:
    """Whether the cell holds a game: PDN, a link or moves."""
    return cell.startswith("[") or bool(links_in(cell)) or prose.holds_game(cell)


def _row(table: TextTable, cells: list[str], titles: list[str], end: int) -> _ListedGame:
    details, moves, notes = {}, [], []
    for heading, meaning, cell in zip(table.headings, table.meanings, cells, strict=False):
        if not cell or meaning == "number":
            continue
        # A number under "Moves" only counts them, and "Score" may head the moves or the result.
        if (meaning == "moves" and not cell.isdecimal()) or (
            meaning == "Result" and _is_score(cell)
        ):
            moves.append(cell)
        elif meaning[:1].isupper() or meaning == "winner":
            details[meaning] = _as_meant(meaning, cell)
        else:
            notes.append(f"{heading}: {cell}" if heading and meaning != "note" else cell)
    if winner := details.pop("winner", ""):
        details.setdefault("Result", _result_for(winner, details))
    spilt = list(filter(None, cells[len(table.headings) :]))
    is_too_wide = bool(spilt) and table.meanings[-1] != "moves"
    position = [f'[FEN "{details.pop("FEN")}"]\n'] if "FEN" in details else []
    return _ListedGame(
        details, " ".join([*position, *moves, *spilt]), notes, titles, is_too_wide, end
    )


def _as_meant(tag: str, cell: str) -> str:
    """A cell without what a spreadsheet does to it: round 3 as `3.0`, or a day as its number."""
    if tag == "Date" and re.fullmatch(r"[2-5][0-9]{4}([.,][0-9]+)?", cell):
        return str(_FIRST_DAY_OF_SPREADSHEETS + timedelta(int(cell[:5])))
    return re.sub(r"\A([0-9]+)[.,]0+\Z", r"\1", cell) if tag == "Round" else cell


def _result_for(winner: str, details: dict[str, str]) -> str:
    """The result that a cell under "Winner" gives, by a player's name or by a side."""
    by_name = {details.get(str(color), "").casefold(): color for color in Color}
    side = by_name.get(winner.casefold()) or endings.side_in(winner)
    return {Color.WHITE: "1-0", Color.BLACK: "0-1", None: winner}[side]


def _games(row: _ListedGame, titles: list[str], number: int) -> Iterator[Found]:
    """The games in a row's cell of moves. Only the first is given the row's details."""
    if row.is_too_wide:
        yield Found(1, refused(_TOO_WIDE, number))
        return
    is_described = False
    for found in Scanner(row.score, number):
        if found.read and not is_described:
            is_described = True
            if isinstance(found.read, Game):
                found = _described(found, found.read, row, titles, number)
        yield found
    if not is_described:  # The cell is empty, or has only a word such as "forfeit".
        yield _described(
            Found(1), Game(), row._replace(notes=[row.score, *row.notes]), titles, number
        )


def _described(found: Found, game: Game, row: _ListedGame, titles: list[str], number: int) -> Found:
    builder = Builder(number)
    builder.take_up(game)
    try:
        for name, text in row.details.items():
            builder.read_tag(name, text)
        builder.finish()
    except LascaError as error:
        return Found(1, refused(error, number, game if game.moves else None))
    notes = comments.take_commands(row.notes, game.root)
    game.root.comment = "\n".join(filter(None, [*notes, game.root.comment]))
    prose.entitle(game, [*titles, *row.titles])
    return found._replace(read=game)
