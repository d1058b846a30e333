"""The screen that asks for the link of an online game."""

from lasca.message import Message
from lasca.online import links
from lasca.render.markup import Markup, tag
from lasca.text.language import _
from lasca.ui.context import Context
from lasca.ui.online.form import card
from lasca.ui.screen import Screen


class PasteScreen(Screen):
    """Takes a pasted link, since an installed app does not get those tapped in a messenger."""

    section = "/"
    title = Message("Open a link")

    def __init__(self, context: Context) -> None:
        self._context = context

    def on_open_link(self, link: str) -> None:
        if route := links.route_in(link):
            self._context.notices.dismiss()
            self._context.go(route, replace=True)
        else:
            self._context.tell(Message("There is no link to an online game in that text."))


def paste_form(screen: PasteScreen) -> Markup:
    field = tag("textarea", name="link", rows=4, required=True)
    return card(
        _("Open a link"),
        tag(
            "form",
            tag("label", _("Paste the link that your friend sent"), field, class_="field"),
            tag("button", _("Open the link"), class_="button main"),
            class_="stack",
            data_submit="open_link",
        ),
    )
