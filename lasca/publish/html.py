"""Games as one web page that needs nothing else: viewer.html steps through what is drawn here."""

from collections.abc import Sequence
from pathlib import Path

from lasca.notation import pdn
from lasca.publish.cross_table import section
from lasca.publish.heading import ending, heading, title
from lasca.publish.paragraphs import paragraphs
from lasca.publish.shapes import Shapes
from lasca.render.markup import Content, Markup, tag
from lasca.rules.board import SQUARES
from lasca.rules.game import Game
from lasca.rules.node import Node
from lasca.rules.position import Position
from lasca.text import tournament as words
from lasca.text.game import to_move
from lasca.text.language import _, pgettext
from lasca.tournament.score_sheet import ScoreSheet
from lasca.tournament.table import CrossTable, cross_tables

_POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'"
_ICONS = {
    "first": "M6 5v14M18 5l-8 7 8 7",
    "back": "M15 5l-8 7 8 7",
    "next": "M9 5l8 7-8 7",
    "last": "M18 5v14M6 5l8 7-8 7",
    "flip": "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
}


class WebPage:
    """Games that share one board, with a list to choose from, and the table of each event."""

    def __init__(self, pattern: str = "cambridge") -> None:
        self._shapes = Shapes(pattern)
        self._articles: list[Markup] = []
        self._titles: list[str] = []
        self._start: Position | None = None  # The first game's, for a reader without scripts.
        self.sheets: list[ScoreSheet] = []  # Each one's id is the place of its article.

    def add(self, game: Game) -> None:
        """Draw one more game. This is the slow part, so a caller can take turns between games."""
        self.sheets.append(ScoreSheet.of(game, str(len(self._articles))))
        self._articles.append(_article(game, self._shapes))
        self._titles.append(title(game))
        self._start = self._start or game.start

    def text(self, flipped: bool = False, tables: Sequence[CrossTable] | None = None) -> str:
        """The whole file. Unless tables are given, each event with two results or more has one."""
        if tables is None:
            tables = [each for each in cross_tables(self.sheets) if _is_worth_showing(each)]
        head = [
            Markup('<meta charset="utf-8">'),
            Markup('<meta name="viewport" content="width=device-width, initial-scale=1">'),
            Markup(f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'),
            tag("title", self._title(tables)),
            Markup(Path(__file__).with_name("viewer.html").read_text(encoding="utf-8")),
        ]
        sections = [section(table, _opener) for table in tables]
        body = [
            tag("div", self._shapes.board(self._start or Position(), flipped), class_="board"),
            _buttons(),
            tag("main", self._list(tables), sections, tag("div", self._articles)),
        ]
        return "<!doctype html>\n{}\n".format(
            tag(
                "html",
                tag("head", head),
                tag("body", body, data_flipped=flipped, data_table=bool(tables)),
                lang=pgettext("the code of this language", "en"),
            )
        )

    def _title(self, tables: Sequence[CrossTable]) -> str:
        if len(tables) == 1:
            return tables[0].event
        return self._titles[0] if len(self._titles) == 1 else _("Games of Lasca")

    def _list(self, tables: Sequence[CrossTable]) -> Content:
        """The menu of tables and games. A game with no moves is left out if a table shows it."""
        tabled = {sheet for table in tables for sheet in table.sheets}
        options = [tag("option", pgettext("of a tournament", "Table"), value="")] if tables else []
        listed = [sheet for sheet in self.sheets if sheet.plies or sheet not in tabled]
        for number, sheet in enumerate(listed, 1):
            label = [f"{number}.", self._titles[int(sheet.id)], words.result(sheet)]
            options.append(tag("option", " ".join(filter(None, label)), value=sheet.id))
        return tag("select", options, aria_label=_("Choose a game")) if len(options) > 1 else None


def document(games: Sequence[Game], flipped: bool = False, pattern: str = "cambridge") -> str:
    """The page for some games."""
    page = WebPage(pattern)
    for game in games:
        page.add(game)
    return page.text(flipped)


def _is_worth_showing(table: CrossTable) -> bool:
    return bool(table.event) and len(table.sheets) - len(table.unfinished) > 1


def _opener(sheet: ScoreSheet, text: str) -> Content:
    """A result in a table, which opens its game if that has moves."""
    label = f"{text}, {words.players(sheet)}"
    return tag("button", text, value=sheet.id, aria_label=label) if sheet.plies else text


def frame(game: Game) -> str:
    """The page inside an element, for a notebook, whose own styles and scripts stay apart."""
    return tag(
        "iframe",
        srcdoc=document([game]),
        title=title(game),
        sandbox="allow-scripts",
        style="width: 100%; max-width: 800px; height: 480px; border: 0",
    )


def _article(game: Game, shapes: Shapes) -> Markup:
    """One game's text. Each move says which it follows and what it changes; 0 is the start."""
    numbers = {node: number for number, node in enumerate(game.root.tree())}

    def about(node: Node) -> dict[str, object]:
        parent, after = node.parent, node.position.columns
        before = parent.position.columns if parent else {}
        changes = [
            f"{SQUARES.index(square)}:{shapes.column(after.get(square, ''), square)}"
            for square in SQUARES
            if before.get(square) != after.get(square)
        ]
        return {
            "data_node": numbers[node],
            "data_next": numbers[node.children[0]] if node.children else None,
            "data_back": numbers[parent] if parent else None,
            "data_set": " ".join(changes),
            "data_path": node.move and " ".join(str(SQUARES.index(s)) for s in node.move.path),
            "data_drawing": shapes.drawing(node),
        }

    def move(node: Node, text: str) -> Markup:
        return tag("button", text, **about(node))

    text = [part for part in paragraphs(game, move) if isinstance(part, Markup)]
    return tag(
        "article",
        heading(game),
        text or tag("p", to_move(game.start.turn)),
        ending(game),
        **about(game.root),
        data_pdn=pdn.write(game),  # So that the page can be imported with nothing lost.
    )


def _buttons() -> Markup:
    labels = {
        "first": _("To the start"),
        "back": _("Previous move"),
        "next": _("Next move"),
        "last": _("To the end"),
        "flip": _("Turn the board"),
    }
    buttons = [
        tag(
            "button",
            tag("svg", tag("path", d=_ICONS[action]), viewBox="0 0 24 24", aria_hidden="true"),
            id=action,
            title=label,
            aria_label=label,
        )
        for action, label in labels.items()
    ]
    return tag("nav", buttons, tag("output", aria_live="polite"))
