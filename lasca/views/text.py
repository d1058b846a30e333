"""Text to copy by hand."""

from lasca.app.dialogs.simple import TextDialog
from lasca.render.markup import Markup, tag
from lasca.views.controls import dialog


def render(state: TextDialog) -> Markup:
    text = tag("textarea", state.text, readonly=True, rows=5, autofocus=True)
    return dialog(state.title, tag("label", "Select this and copy it", text, class_="field"))
