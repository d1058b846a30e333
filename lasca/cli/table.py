"""Print the cross-table of each event in a file of games."""

import argparse
import json
import unicodedata
from collections.abc import Iterator

from lasca import LascaError
from lasca.cli.game_file import add_encoding, games_in
from lasca.cli.output import tell, write_utf_8
from lasca.message import isolated
from lasca.text import tournament as words
from lasca.tournament.score_sheet import ScoreSheet
from lasca.tournament.table import Competitor, CrossTable, cross_tables


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file of games, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each event")
    add_encoding(parser)


def run(args: argparse.Namespace) -> int:
    write_utf_8()
    status, sheets = 0, []
    for number, reading in enumerate(games_in(args), 1):
        if reading.game:
            sheets.append(ScoreSheet.of(reading.game, str(number)))
        else:
            tell(args, reading.error)
            status = 1
    tables = cross_tables(sheets)
    if sheets and not any(table.players for table in tables):
        raise LascaError("No game names both its players, so there is no table.")
    separator = ""
    for table in tables:
        if table.players:
            text = (
                json.dumps(_as_json(table)) if args.json else separator + "\n".join(_lines(table))
            )
            print(text, flush=True)
            separator = "\n"
        for remark in _remarks(table):
            tell(args, remark)
    return status


def _as_json(table: CrossTable) -> dict[str, object]:
    players = [
        {
            "name": player.name,
            "points": float(player.points),
            "tiebreak": float(player.tiebreak),
            "place": player.place,
            "games": player.games,
            "withdrawn": player.has_withdrawn,
        }
        for player in table.players
    ]
    return {
        "event": table.event,
        "players": players,
        "doubled": sorted(int(each.copy.id) for each in table.doubled),
        "unfinished": [int(sheet.id) for sheet in table.unfinished],
    }


def _lines(table: CrossTable) -> Iterator[str]:
    opponents = table.columns
    rows = [
        ["No.", "Player", "Points", "Tiebreak", "Place", *map(str, range(1, len(opponents) + 1))]
    ]
    for number, player in enumerate(table.players, 1):
        name = _printable(player.name) + (" (withdrawn)" if player.has_withdrawn else "")
        figures = [f"{player.points:.1f}", f"{player.tiebreak:.2f}", str(player.place)]
        rows.append(
            [str(number), name, *figures, *(_cell(table, player, each) for each in opponents)]
        )
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    yield _printable(table.event) or "(no event)"
    for row in rows:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [gap + cell for gap, cell in zip(gaps, row, strict=True)]
        cells[1] = row[1] + gaps[1]
        yield "  ".join(cells)


def _cell(table: CrossTable, player: Competitor, opponent: Competitor) -> str:
    results = ",".join(text for _, text in words.results(table, player.key, opponent.key))
    return "x" if player is opponent else results or "."


def _remarks(table: CrossTable) -> Iterator[str]:
    for twice in table.doubled:
        numbers = sorted(int(sheet.id) for sheet in twice)
        yield _printable(f"Games {numbers[0]} and {numbers[1]}: {words.doubled(twice)}")
    for sheet in table.unfinished:
        yield f"Game {sheet.id} has no result, so it does not count."
    for sheet in table.nameless:
        yield f"Game {sheet.id} does not name two players, so it does not count."


def _printable(text: str) -> str:
    """A user's text without the characters that a terminal would obey."""
    kept = (each for each in text if unicodedata.category(each) not in ("Cc", "Cs"))
    return isolated("".join(kept))


def _width(text: str) -> int:
    """How many columns a terminal gives the text."""
    shown = (each for each in text if unicodedata.category(each) not in ("Mn", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in shown)
