"""The parts that screens with a board share."""

import re

from lasca.app.board import BoardControl
from lasca.app.screen import Status
from lasca.app.settings import Settings
from lasca.render import men, words
from lasca.render.board import board
from lasca.render.markup import Content, Markup, classes, tag
from lasca.views.controls import button, icon_button

_STEP = re.compile(r"\b(\w?\d-\w?\d)\b")


def board_screen(control: BoardControl, above: Content, *panel: Content, class_: str) -> Markup:
    """The board, with a strip that a phone puts above it and a panel that it puts below."""
    return tag(
        "div",
        tag("div", above, class_="above"),
        tag("div", board(control.view(), control.node.position.fen()), class_="board-frame"),
        tag(
            "div",
            panel,
            _loupe(control),
            _typing() if control.takes_typed_moves else None,
            _spoken_move(control),
            class_="panel",
        ),
        class_=f"board-screen {class_}",
        data_key=class_,
    )


def status(state: Status, settings: Settings) -> Markup:
    return tag(
        "div",
        tag(
            "div",
            tag("h2", state.headline),
            tag("p", _with_unbroken_steps(settings.notated(state.detail))),
            id="status",
            role="status",
        ),
        tag(
            "div",
            [button(spec, main=n == 0) for n, spec in enumerate(state.buttons)],
            class_="status-buttons",
        ),
        class_=classes("status", *filter(None, [state.tone])),
    )


def _with_unbroken_steps(text: str) -> Content:
    """A browser would end a line at the hyphen of c3-d4."""
    parts = enumerate(_STEP.split(text))
    return [tag("span", part, class_="unbroken") if at % 2 else part for at, part in parts]


def steps(can_go_back: bool, can_go_forward: bool) -> list[Markup]:
    return [
        icon_button("first", "first", "Go to the start", can_go_back),
        icon_button("back", "back", "Previous move", can_go_back),
        icon_button("forward", "forward", "Next move", can_go_forward),
        icon_button("last", "last", "Go to the last move", can_go_forward),
    ]


def _typing() -> Markup:
    """It shows only while it has the keyboard's focus."""
    field = tag(
        "input", id="typed", name="text", autocomplete="off", autocapitalize="none", required=True
    )
    return tag(
        "form",
        tag("label", "Type a move", field, class_="field"),
        data_submit="type_move",
        class_="typing",
    )


def _spoken_move(control: BoardControl) -> Markup:
    """The route of the last move, which the eye gets from the board."""
    node = control.node
    route = f"{node.position.turn.opponent}: {' to '.join(node.move.path)}." if node.move else ""
    return tag("p", control.settings.notated(route), class_="unseen", aria_live="polite")


def _loupe(control: BoardControl) -> Markup:
    """The column under the pointer or the keyboard's cursor, enlarged and in words."""
    columns, last_move = control.columns(), control.node.move
    pointed = control.long_pressed or control.cursor or control.hovered
    choices = pointed, control.entry.at, last_move and last_move.target
    square = next((choice for choice in choices if choice in columns), None)
    if not isinstance(square, str):
        return tag("div", tag("p", "Point at a column to read it.", class_="note"), class_="loupe")
    column = columns[square]
    pressed = square == control.long_pressed
    wanted = pressed or (square == pointed and len(column) > 1 and not control.held)
    text = words.column(column)
    return tag(
        "div",
        men.enlarged(column),
        tag("p", tag("b", control.settings.notated(square)), f"{text[0].upper()}{text[1:]}."),
        class_=classes("loupe", wanted=wanted, pressed=pressed),
        aria_hidden="true",
    )
