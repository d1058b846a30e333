"""The markup of Openings by heart: the choice of an opening, and its practice."""

from lasca.coach.repertoire import FIRST_MOVES
from lasca.engine.openings import OPENINGS
from lasca.render.markup import Markup, tag
from lasca.rules.board import Color
from lasca.rules.node import Node
from lasca.rules.position import Position
from lasca.text import moves
from lasca.text.language import _, ngettext, say
from lasca.ui.context import Context
from lasca.ui.train.opening import Coverage, Knowledge, OpeningScreen
from lasca.ui.train.page import board_page, list_page
from lasca.ui.widgets.controls import tool

ROUTE, TITLE = "/train/openings", OpeningScreen.title
_LABELS = {opening.id: opening.label for opening in OPENINGS}


def choices(context: Context) -> Markup:
    about = _(
        "Play an opening against the book. Every good move is accepted,"
        " and the positions that you miss come back."
    )
    sides = {Color.WHITE: _("You play White"), Color.BLACK: _("You play Black")}
    sections = []
    for side, heading in sides.items():
        knowledge = Knowledge(context, side)
        rows = [_row(side, name, knowledge.of(name)) for name in FIRST_MOVES]
        sections.append(tag("section", tag("h3", heading), rows))
    return list_page(ROUTE, say(TITLE), about, sections)


def render(screen: OpeningScreen) -> Markup:
    coverage = screen.knowledge.of(screen.name)
    played = " ".join(moves.line(0, screen.board.node.moves()))
    title, back = _name(screen.side, screen.name), tool("go", "back", _("Openings"), value=ROUTE)
    return board_page(ROUTE, screen, title, _known(coverage), tag("p", played), back)


def _row(side: Color, name: str, coverage: Coverage) -> Markup:
    first = moves.numbered(Node(Position()).play(FIRST_MOVES[name]))
    due = ngettext("{count} to repeat", "{count} to repeat", coverage.due) if coverage.due else ""
    return tag(
        "a",
        tag("b", _("{move}: {opening}", move=first, opening=_name(side, name))),
        tag("progress", value=coverage.known, max=coverage.positions, aria_hidden="true"),
        tag("small", " · ".join(filter(None, [_known(coverage), due]))),
        href=f"#{ROUTE}/{side.name.lower()}/{name}",
        class_="opening-row",
    )


def _name(side: Color, name: str) -> str:
    """The opening's name. The Berlin is a defence, so White plays against it."""
    is_against = (side, name) == (Color.WHITE, "berlin")
    return _("Against the Berlin defence") if is_against else say(_LABELS[name])


def _known(coverage: Coverage) -> str:
    return _("Known: {known} of {positions}", known=coverage.known, positions=coverage.positions)
