"""The analysis board's markup."""

from lasca.engine.openings import opening_of
from lasca.message import Message
from lasca.render.markup import Content, Markup, classes, tag
from lasca.rules.board import Color
from lasca.text import titles
from lasca.text.language import _, say
from lasca.text.shortening import shortened
from lasca.ui.analysis import commentary, lines_view, menu
from lasca.ui.analysis.screen import AnalysisScreen
from lasca.ui.board.panel import board_screen
from lasca.ui.study import panel
from lasca.ui.widgets.controls import Button, button, choice, icon_button, tool
from lasca.ui.widgets.status import status_card

_OPENING_PLIES = 40  # Later in a game, the opening's name means little and is not shown.
_PENS = {
    "green": Message("Green"),
    "red": Message("Red"),
    "yellow": Message("Yellow"),
    "blue": Message("Blue"),
}


def render(screen: AnalysisScreen) -> Markup:
    board, node, engine = screen.board, screen.node, screen.engine
    screen.draw_on_board()
    status, is_plain = commentary.status(screen)
    said = status_card(status, _undo_buttons(screen) if screen.change else None)
    moves = screen.move_list.render(node, screen.review)
    bar = lines_view.bar(engine.white_chances) if engine.is_on else None
    edits = [
        icon_button(item.action, item.picture, item.label, item.enabled)
        for item in menu.edits(screen.edited)
    ]
    # These change the size of the list of moves. A new key makes the page scroll to the move again.
    layout = classes(
        engine=engine.is_on, book=screen.wants_book, threat=screen.threat, pen=board.pen
    )
    has_book = bool(screen.book) and not screen.is_barred
    return board_screen(
        board,
        [_heading(screen), _links(screen), bar],
        lines_view.engine_lines(screen) if engine.is_on else panel.ABSENT,
        _pens(screen) if board.pen else panel.reading_area(said),
        lines_view.explorer(screen) if screen.shows_book else panel.ABSENT,
        tag("div", moves, screen.navigator.arrows(), class_="history", data_key=layout),
        tag("div", edits, class_="edits"),
        tag(
            "div",
            tool("engine", "gauge", _("Engine"), not screen.is_barred, pressed=engine.is_on),
            tool("book", "book", _("Book"), has_book, pressed=screen.shows_book),
            screen.navigator.tools(),
            tool("edit_menu", "pencil", _("Edit")),
            tool("menu", "dots", _("More")),
            class_="tools",
        ),
        class_="study analysis",
        state=classes(
            plain=is_plain and not board.pen,
            urgent=board.pen or board.refusal or status.buttons or screen.change or screen.threat,
            with_engine=engine.is_on,
            with_book=screen.shows_book,
        ),
    )


def _heading(screen: AnalysisScreen) -> Markup:
    edited, node = screen.edited, screen.node
    saved, tags = edited.saved, edited.game.tags
    title = shortened(titles.translated(tags.get("Event", "")), panel.LONGEST_NAME) or _("Analysis")
    if saved.seats or tags.keys() & {"White", "Black"}:
        white, black = (shortened(saved.name(color), panel.LONGEST_NAME) for color in Color)
        title = _("{white} – {black}", white=white, black=black)
    opening = opening_of(node) if node.ply <= _OPENING_PLIES else None
    facts = [
        _("Not saved") if saved.id and not edited.is_stored else "",
        panel.score(edited.game),
        _("Reviewed") if screen.review else "",
        say(opening.label) if opening else "",
    ]
    # The page shows the last move here only where it has no room for the list of moves.
    move = commentary.headline(node) if node.parent else None
    return tag(
        "div",
        tag("b", title),
        tag("small", " · ".join(filter(None, facts)), data_move=move),
        class_="heading",
    )


def _links(screen: AnalysisScreen) -> Markup:
    edited, first = screen.edited, None
    if not (edited.saved.id or edited.is_blank):
        first = panel.link("keep", "keep", _("Save"))
    elif menu.shows_review_button(edited, bool(screen.review)):
        first = panel.link("review", "graph", _("Review"))
    return tag(
        "div",
        first,
        panel.link("paste", "clipboard", _("Paste")),
        panel.link("edit", "carry", _("Set up")),
        class_="links",
    )


def _undo_buttons(screen: AnalysisScreen) -> Content:
    """Undo and Redo. Both are always there, so that each stays under the finger."""
    return tag(
        "div",
        button(Button(_("Undo"), "undo"), enabled=bool(screen.edited.earlier)),
        button(Button(_("Redo"), "redo"), enabled=bool(screen.edited.later)),
        class_="status-buttons",
    )


def _pens(screen: AnalysisScreen) -> Markup:
    node = screen.node
    pens = [
        (color, [tag("i", class_=color), tag("small", say(name), class_="unseen")])
        for color, name in _PENS.items()
    ]
    how = _("Drag to draw an arrow. Tap to draw a ring.")
    return tag(
        "div",
        tag("p", how, id="status", role="status", class_="note"),
        choice("pen", _("Colour"), pens, screen.board.pen),
        icon_button("undo", "undo", _("Undo"), bool(screen.edited.earlier)),
        icon_button("clear_arrows", "eraser", _("Clear arrows"), bool(node.arrows or node.rings)),
        icon_button("draw", "done", _("Stop drawing")),
        class_="pens",
    )
