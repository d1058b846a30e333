"""Games as one web page that needs nothing else: viewer.html steps through what is drawn here."""

from collections.abc import Sequence
from pathlib import Path

from lasca.notation import pdn
from lasca.publish.heading import ending, heading, title
from lasca.publish.paragraphs import paragraphs
from lasca.publish.shapes import Shapes
from lasca.render.markup import Markup, tag
from lasca.rules.board import SQUARES
from lasca.rules.game import Game
from lasca.rules.node import Node
from lasca.text.game import to_move
from lasca.text.language import _, pgettext

_POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'"
_ICONS = {
    "first": "M6 5v14M18 5l-8 7 8 7",
    "back": "M15 5l-8 7 8 7",
    "next": "M9 5l8 7-8 7",
    "last": "M18 5v14M6 5l8 7-8 7",
    "flip": "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
}


def document(games: Sequence[Game], flipped: bool = False, pattern: str = "cambridge") -> str:
    """The whole page. Several games share one board, with a list to choose from."""
    shapes = Shapes(pattern)
    articles = [_article(game, shapes) for game in games]
    options = [tag("option", f"{number}. {title(game)}") for number, game in enumerate(games, 1)]
    head = [
        Markup('<meta charset="utf-8">'),
        Markup('<meta name="viewport" content="width=device-width, initial-scale=1">'),
        Markup(f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'),
        tag("title", title(games[0]) if len(games) == 1 else _("Games of Lasca")),
        Markup(Path(__file__).with_name("viewer.html").read_text(encoding="utf-8")),
    ]
    body = [
        tag("div", shapes.board(games[0].start, flipped), class_="board"),
        _buttons(),
        tag(
            "main",
            tag("select", options, aria_label=_("Choose a game")) if len(games) > 1 else None,
            articles,
        ),
    ]
    language = pgettext("the code of this language", "en")
    page = tag("html", tag("head", head), tag("body", body, data_flipped=flipped), lang=language)
    return f"<!doctype html>\n{page}\n"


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
