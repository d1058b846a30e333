"""The position editor's markup."""

from functools import cache

from lasca.message import Message, SquareName
from lasca.render import men
from lasca.render.markup import Content, Markup, classes, tag
from lasca.rules.board import Color, is_officer
from lasca.rules.errors import LascaError
from lasca.rules.node import Node
from lasca.text import game as words
from lasca.text.language import _, say
from lasca.ui.board.panel import board_screen
from lasca.ui.editor.editing import ERASER, HAND, Editing
from lasca.ui.editor.screen import EditorScreen
from lasca.ui.study import panel
from lasca.ui.widgets.controls import action, choice, icon_button, tool
from lasca.ui.widgets.icons import icon
from lasca.ui.widgets.status import Status, status_card

# Each tool's name, and what to do with it.
_TOOLS = {
    HAND: (Message("Move columns"), Message("Choose a man to add, or drag a column to move it.")),
    "w": (Message("White soldier"), Message("Pick a square to add a white soldier.")),
    "W": (Message("White officer"), Message("Pick a square to add a white officer.")),
    "b": (Message("Black soldier"), Message("Pick a square to add a black soldier.")),
    "B": (Message("Black officer"), Message("Pick a square to add a black officer.")),
    ERASER: (Message("Take men off"), Message("Pick a column to take its top man off.")),
}
_picture = cache(men.enlarged)


def render(screen: EditorScreen) -> Markup:
    editing = screen.editing
    position, turns = editing.position, [(color.value, say(color)) for color in Color]
    status, has_move = _status(editing), bool(position and position.legal_moves())
    is_long = status.tone or (editing.draft.columns and not has_move)
    return board_screen(
        screen.board,
        [
            choice("turn", _("To move"), turns, editing.draft.turn.value, "turn"),
            _left_over(editing),
            panel.link("paste", "clipboard", _("Paste")),
        ],
        panel.reading_area(status_card(status)),
        _column(editing),
        choice("tool", _("Tool"), _palette(), editing.tool, "palette"),
        tag(
            "div",
            tool("undo", "undo", _("Undo"), len(editing.drafts) > 1),
            tool("clear", "bin", _("Clear")),
            tool("analyse", "gauge", _("Analyse"), bool(position)),
            tool("play", "run", _("Play"), has_move),
            tool("menu", "dots", _("More")),
            class_="tools",
        ),
        class_="study editor",
        state=classes(with_column=editing.column, with_hand=editing.tool == HAND, long=is_long),
    )


def _status(editing: Editing) -> Status:
    how = say(_TOOLS[editing.tool][1])
    if editing.refusal:
        return Status(_("No men left"), say(editing.refusal), tone="warning")
    if not editing.draft.columns:
        is_man = editing.tool not in (HAND, ERASER)
        return Status(_("The board is empty"), how if is_man else _("Choose a man to add."))
    try:
        position = editing.draft.position()
    except LascaError as error:
        return Status(_("Not possible"), say(error), tone="warning")
    if outcome := Node(position).outcome:
        return Status(_("{side} has no move", side=position.turn), f"{words.reason(outcome)} {how}")
    if editing.square:
        how = _("Pick an empty square to move it there.") if editing.tool == HAND else how
        return Status(_("Column on {square}", square=SquareName(editing.square)), how)
    return Status(_("Ready"), how)


def _left_over(editing: Editing) -> Markup:
    counts = [
        [
            tag("span", class_=f"man {color.name.lower()}", role="img", aria_label=say(color)),
            tag("b", str(editing.draft.left_over(color))),
        ]
        for color in Color
    ]
    return tag("p", tag("small", _("Unused")), tag("span", counts), class_="left-over")


def _palette() -> list[tuple[str, Content]]:
    icons = {HAND: icon("carry"), ERASER: icon("eraser")}
    return [
        (key, [icons.get(key) or _picture(key), tag("small", say(name))])
        for key, (name, _how) in _TOOLS.items()
    ]


def _column(editing: Editing) -> Markup:
    """The chosen column, taken apart, commander first."""
    column, place = editing.column, editing.man
    row = [
        action(
            "pick_man",
            _picture(man),
            value=at,
            aria_label=_("{man}, number {place} from the top", man=_TOOLS[man][0], place=at + 1),
            aria_pressed=str(at == place).lower(),
        )
        for at, man in enumerate(column)
    ]
    rank = _("Make a soldier") if column and is_officer(column[place]) else _("Make an officer")
    idle = tag("p", _("Pick a column to change its men."), class_="note")
    return tag(
        "div",
        tag("div", row or idle, data_reveal=True),
        icon_button("change_rank", "star", rank, bool(column)),
        icon_button("shift_man", "raise", _("Move this man up"), place > 0, value=-1),
        icon_button(
            "shift_man", "lower", _("Move this man down"), place < len(column) - 1, value=1
        ),
        icon_button("remove_man", "close", _("Take this man off"), bool(column)),
        class_="column-editor",
        role="group",
        aria_label=_("The chosen column"),
    )
