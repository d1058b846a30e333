"""Passing a link on: through the share sheet, the clipboard or a QR code."""

from lasca.message import Message
from lasca.online import links
from lasca.online.links import Carried
from lasca.online.ticket import Ticket
from lasca.render.markup import Content, Markup, tag
from lasca.text.language import _, say
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.widgets.controls import Button, button, dialog
from lasca.ui.widgets.copy import CopyDialog

_MARGIN = 4  # The light squares that a scanner needs around a code.


def address(context: Context, content: Ticket | Carried) -> str:
    return f"{context.host.address}#{links.ROUTE}{links.write(content)}"


def send_label(context: Context) -> str:
    return _("Send link") if context.host.can_share else _("Copy link")


def send(context: Context, link: str) -> None:
    host = context.host

    def sent(succeeded: bool) -> None:
        if not succeeded:
            context.dialog = CopyDialog(Message("Your link"), link)
        elif not host.can_share:
            context.dialog = None
            context.tell(Message("The link is copied."), briefly=True)

    (host.share if host.can_share else host.copy)(link, sent)


class LinkDialog(Dialog):
    """A link with its QR code, and a button that sends it."""

    def __init__(self, context: Context, title: Message, about: Message, ticket: Ticket) -> None:
        self._context, self._title, self._about = context, title, about
        self._link = address(context, ticket)
        self._rows: list[list[bool]] | None = []  # None if the library could not be downloaded.
        context.host.network.qr_code(self._link, self._take_rows)

    def on_send_link(self) -> None:
        send(self._context, self._link)

    def render(self) -> Markup:
        return dialog(
            say(self._title),
            tag("p", say(self._about)),
            tag("div", qr_code(self._rows), class_="qr-code"),
            footer=button(Button(send_label(self._context), "send_link"), main=True),
        )

    def _take_rows(self, rows: list[list[bool]] | None) -> None:
        self._rows = rows


def qr_code(rows: list[list[bool]] | None) -> Content:
    if rows is None:
        return tag("p", _("The QR code could not be downloaded."), class_="note")
    squares = (
        f"M{x + _MARGIN} {y + _MARGIN}h1v1h-1z"
        for y, row in enumerate(rows)
        for x, is_dark in enumerate(row)
        if is_dark
    )
    size = len(rows) + 2 * _MARGIN
    picture = tag(
        "svg",
        tag("rect", width=size, height=size, fill="#fff"),
        tag("path", d="".join(squares), fill="#000"),
        viewBox=f"0 0 {size} {size}",
        shape_rendering="crispEdges",
        role="img",
        aria_label=_("The link as a QR code"),
    )
    return picture if rows else None
