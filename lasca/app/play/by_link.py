"""A game against someone far away, who gets each move as a link."""

from dataclasses import replace
from typing import TYPE_CHECKING

from lasca.app import correspondence
from lasca.app.correspondence import DRAW_OFFER
from lasca.app.play.table import Table
from lasca.app.record import Record
from lasca.app.screen import Button, Status
from lasca.app.seats import HERE, Seats
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.outcome import Outcome, Termination

if TYPE_CHECKING:
    from lasca.app.shell import App


class LinkTable(Table):
    def __init__(self, app: "App", record: Record, seats: Seats) -> None:
        self._own = Color.WHITE if seats.white == HERE else Color.BLACK
        self._unsent = False  # A slip of the finger can be undone, until the link has gone.
        super().__init__(app, record, seats)
        if self.is_own_turn:
            self.show(self.game.end, animate=True)

    @property
    def can_undo(self) -> bool:
        return self._unsent and not self.game.declared

    @property
    def can_redo(self) -> bool:
        return False

    @property
    def can_hint(self) -> bool:
        return False

    def plays_itself(self, node: Node) -> bool:
        return False

    def play(self, move: Move) -> None:
        self._unsent = True
        if self._offer_from(self._own.opponent):
            del self.game.tags[DRAW_OFFER]
        super().play(move)

    def on_undo(self) -> None:
        super().on_undo()
        self._unsent = False

    def next_turn(self) -> None:
        super().next_turn()
        if self._offer_from(self._own.opponent) and not self.game.outcome:
            buttons = Button("Accept", "accept_draw"), Button("Decline", "decline_draw")
            name = self.record.name(self._own.opponent)
            self.question = Status(f"{name} offers a draw", self.last_news(), buttons)

    def waiting_status(self) -> Status:
        if not self.game.moves:
            headline, detail = "Invite a friend", "Send the link. They move first."
        elif self._unsent:
            headline, detail = "Send the link", "Your move is in it."
        else:
            headline, detail = "Their move", "They send a link back."
        buttons = self._send_button(), Button("Open reply", "import_games")
        return Status(headline, self.board.refusal or self.remark or detail, buttons)

    def ending(self, outcome: Outcome) -> Status:
        status = super().ending(outcome)
        # Whoever ended the game has yet to tell the other.
        if outcome.termination is Termination.RESIGNATION:
            must_tell = outcome.winner is not self._own
        else:
            must_tell = outcome.termination is Termination.AGREEMENT or self.turn is not self._own
        if not must_tell:
            return status
        detail = self.remark or f"{status.detail} The link tells your friend."
        return replace(status, detail=detail, buttons=(self._send_button(), status.buttons[0]))

    def on_send(self) -> None:
        host = self.app.host
        fragment = correspondence.outgoing(self.record, self._own, self.app.settings["name"])
        address = f"{host.address}#{fragment}"

        def sent(succeeded: bool) -> None:
            self._unsent = False
            if not succeeded:
                self.app.show_text("Your link", address)
            elif not host.can_share:
                self.remark = "Copied. Send it to your friend."

        (host.share if host.can_share else host.copy)(address, sent)

    def on_offer_draw(self) -> None:
        if self._offer_from(self._own.opponent):
            self.next_turn()
        elif self.can_concede:
            buttons = Button("Offer", "confirm_offer"), Button("Play on", "cancel")
            self.question = Status("Offer a draw?", "It goes with your next link.", buttons)

    def on_confirm_offer(self) -> None:
        self.game.tags[DRAW_OFFER] = str(self._own)
        self.changed()
        self.remark = "Your offer of a draw goes with your next link."

    def on_accept_draw(self) -> None:
        self.game.agree_draw()
        self.on_decline_draw()

    def on_decline_draw(self) -> None:
        del self.game.tags[DRAW_OFFER]
        self.changed()

    def _offer_from(self, color: Color) -> bool:
        return self.game.tags.get(DRAW_OFFER) == str(color)

    def _send_button(self) -> Button:
        return Button("Send link" if self.app.host.can_share else "Copy link", "send")
