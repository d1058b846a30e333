"""The layout of a screen with a board."""

from lasca.message import SquareName
from lasca.render import men
from lasca.render.board import BoardView, board
from lasca.render.markup import Content, Markup, classes, tag
from lasca.text import board as words
from lasca.text.language import _, say
from lasca.ui.board.widget import BoardWidget


def board_screen(
    widget: BoardWidget, above: Content, *panel: Content, class_: str, state: str | None = None
) -> Markup:
    """The board, with a strip that a phone puts above it and a panel that it puts below."""
    view = widget.view()
    return tag(
        "div",
        tag("div", above, class_="above"),
        tag("div", board(view, widget.fen()), class_="board-frame"),
        tag(
            "div",
            panel,
            _magnified(widget, view),
            _typing() if widget.takes_typed_moves else None,
            _spoken_move(view),
            class_="panel",
        ),
        class_=f"board-screen {class_} {state or ''}".rstrip(),
        data_key=class_,
    )


def _typing() -> Markup:
    """The field for typing a move, which shows only while it has the keyboard's focus."""
    field = tag(
        "input", id="typed", name="text", autocomplete="off", autocapitalize="none", required=True
    )
    return tag(
        "form",
        tag("label", _("Type a move"), field, class_="field"),
        data_submit="type_move",
        class_="typing",
    )


def _spoken_move(view: BoardView) -> Markup:
    """The route of the last move in words, for a screen reader."""
    route = ", ".join(say(SquareName(square)) for square in view.trail)
    text = _("Last move: {squares}.", squares=route) if route else ""
    return tag("p", text, class_="unseen", aria_live="polite")


def _magnified(widget: BoardWidget, view: BoardView) -> Markup:
    """The column that is pressed long or pointed at, enlarged and in words."""
    square = widget.long_pressed or widget.cursor or widget.hovered or ""
    column, is_pressed = view.columns.get(square, ""), bool(widget.long_pressed)
    if not (column and (is_pressed or len(column) > 1)) or widget.held:
        return tag("div", class_="magnifier", hidden=True)
    return tag(
        "div",
        men.enlarged(column),
        tag("p", tag("b", say(SquareName(square))), words.column(column)),
        class_=classes("magnifier", pressed=is_pressed),
        aria_hidden="true",
    )
