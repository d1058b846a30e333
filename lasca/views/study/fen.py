"""The dialog that copies and pastes the editor's position."""

from lasca.app.screen import Button
from lasca.app.study.editor import FenDialog
from lasca.render.markup import Markup, tag
from lasca.views.controls import button, dialog
from lasca.views.study import parts


def render(state: FenDialog) -> Markup:
    label = "Copy this position, or paste another over it"
    return dialog(
        "The position as FEN",
        tag(
            "form",
            parts.text_area("text", label, state.editor.draft.fen(), 3, spellcheck="false"),
            parts.complaint(state.error),
            parts.submit("Set up"),
            button(Button("Copy", "copy_fen")),
            tag("p", state.news, class_="note", role="status"),
            class_="stack",
            data_submit="set_fen",
        ),
    )
