"""The warning about a link that disagrees with the saved game."""

from lasca.app.dialogs.link_conflict import LinkConflictDialog
from lasca.app.screen import Button
from lasca.render.markup import Markup, tag
from lasca.views.controls import button, dialog


def render(state: LinkConflictDialog) -> Markup:
    return dialog(
        "This link does not fit",
        tag("p", state.app.settings.notated(state.warning)),
        tag("p", "If you follow the link, your version stays in My games.", class_="note"),
        footer=[
            button(Button("Keep my game", "close_dialog"), main=True),
            button(Button("Follow the link", "follow_link")),
        ],
    )
