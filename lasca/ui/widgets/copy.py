"""Text to copy by hand, for when the browser will not do it."""

from lasca.render.markup import Markup, tag
from lasca.text.language import Words, _, say
from lasca.ui.dialog import Dialog
from lasca.ui.widgets.controls import dialog


class CopyDialog(Dialog):
    def __init__(self, title: Words, text: str) -> None:
        self._title, self._text = title, text

    def render(self) -> Markup:
        text = tag("textarea", self._text, readonly=True, rows=5, autofocus=True)
        field = tag("label", _("Select this and copy it"), text, class_="field")
        return dialog(say(self._title), field)
