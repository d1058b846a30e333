"""Sending links from the playing screen."""

from lasca.match.by_link import LinkFriend, change_sides
from lasca.match.match import Match
from lasca.message import Message
from lasca.rules.board import Color
from lasca.text.language import _
from lasca.ui.context import Context
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.copy import CopyDialog
from lasca.ui.widgets.friend_panel import FriendPanel
from lasca.ui.widgets.menu import MenuItem, Question
from lasca.ui.widgets.status import Status


def friend_in(match: Match) -> LinkFriend:
    return next(player for player in match.players.values() if isinstance(player, LinkFriend))


def reseat(context: Context, match: Match, own: Color) -> None:
    if not match.catch_up() and own is not match.seats.own_color:
        change_sides(match.saved, own)
        context.matches.reseat(match)


def take_side(context: Context, match: Match, own: Color) -> None:
    reseat(context, match, own)
    context.router.reopen()  # Otherwise the board would still take the old side's moves.


class LinkPanel(FriendPanel):
    def __init__(self, context: Context, match: Match) -> None:
        self._context, self._match = context, match
        self._copied = ""  # The fragment that was last put on the clipboard.

    def status(self, usual: Status) -> Status:
        match, friend = self._match, friend_in(self._match)
        send = Button(self._send_label, "send")
        copied = _("Copied. Send it to your friend.") if self._copied == self._fragment else ""
        if match.game.outcome:
            if friend.lacks_move or friend.lacks_ending:
                detail = " ".join([usual.detail, _("Send the link, to tell your friend.")])
                return usual._replace(detail=detail, buttons=(send, *usual.buttons[-2:]))
            return usual._replace(detail=copied or usual.detail)
        if match.moves_here:
            if friend.lacks_offer:
                return usual._replace(detail=_("Your offer of a draw goes with your next link."))
            return usual
        if friend.lacks_move:
            headline, detail = _("Send the link"), _("Your move is in it.")
        elif friend.lacks_invitation:
            headline, detail = _("Invite a friend"), _("Send the link. They move first.")
        elif friend.lacks_offer:
            headline, detail = _("Send the link"), _("Your offer of a draw is in it.")
        elif match.draw_offer and match.draw_offer not in match.sides_here:
            return usual
        elif friend.may_lack_move:
            headline, detail = _("Their move"), _("Send the link if you have not yet done so.")
        else:
            headline, detail = _("Their move"), copied or _("Wait for your friend’s link.")
        return Status(headline, detail, (send, Button(_("Open reply"), "import_games")))

    def menu(self) -> list[MenuItem]:
        match = self._match
        # While the player waits for the friend, Send is in the status and not in the menu.
        is_elsewhere = not (match.game.outcome or match.draw_offer)
        return [
            MenuItem("send", "link", self._send_label, not (match.moves_here or is_elsewhere)),
            MenuItem("change_sides", "people", _("Change sides")),
        ]

    def on_send(self) -> None:
        host, fragment = self._context.host, self._fragment
        address = f"{host.address}#{fragment}"

        def sent(succeeded: bool) -> None:
            friend_in(self._match).note_sent(fragment)
            if not succeeded:
                self._context.dialog = CopyDialog(Message("Your link"), address)
            elif not host.can_share:
                self._copied = fragment

        (host.share if host.can_share else host.copy)(address, sent)

    def on_change_sides(self) -> None:
        self._context.dialog = Question(
            Message("Which side do you play?"),
            Message("If you opened your own link here, you were given your friend’s side."),
            Button(Message("I play White"), "take_side", Color.WHITE.value),
            Button(Message("I play Black"), "take_side", Color.BLACK.value),
        )

    def on_take_side(self, color: str) -> None:
        take_side(self._context, self._match, Color(color))

    @property
    def _fragment(self) -> str:
        return friend_in(self._match).link(self._context.settings["name"])

    @property
    def _send_label(self) -> str:
        return _("Send link") if self._context.host.can_share else _("Copy link")
