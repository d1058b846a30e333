"""A game as pages from a book. Its style is lasca/ui/share/print.css."""

from collections.abc import Iterable

from lasca.notation.marks import MARKS
from lasca.publish.figures import figure, key
from lasca.publish.heading import ending, heading
from lasca.publish.paragraphs import label, paragraphs
from lasca.render.markup import Markup, tag
from lasca.rules.game import Game
from lasca.rules.node import Node
from lasca.rules.position import Position
from lasca.text.game import to_move
from lasca.text.language import _

_ASKS_FOR_A_DIAGRAM = {*MARKS.values(), 201}  # 201 is PDN's glyph for "diagram".


def book(game: Game, flipped: bool = False, turning_points: Iterable[int] = ()) -> Markup:
    """The game with its diagrams. `turning_points` are the plies that get a diagram as well."""
    line, wanted = game.end.line(), set(turning_points)
    shown = {
        node
        for depth, node in enumerate(line)
        if depth in wanted or node.arrows or node.rings or _ASKS_FOR_A_DIAGRAM & set(node.marks)
    }
    shown.add(game.end)
    if game.start != Position():
        shown.add(game.root)
    parts = [
        _figure(part, flipped) if isinstance(part, Node) else part
        for part in paragraphs(game, figures=shown)
    ]
    return tag("article", heading(game), key(), tag("div", parts, ending(game)), class_="book")


def _figure(node: Node, flipped: bool) -> Markup:
    place = _("After {move}", move=label(node)) if node.move else _("The start")
    turn = _("The final position") if node.outcome else to_move(node.position.turn)
    return figure(node, flipped, tag("span", place), tag("b", turn))
