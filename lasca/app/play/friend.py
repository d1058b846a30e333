"""Two people at one device."""

from lasca.app.play.table import Table
from lasca.app.screen import Button, Status


class FriendTable(Table):
    def on_offer_draw(self) -> None:
        if self.can_concede:
            self.question = Status(
                f"{self.turn} offers a draw",
                f"Does {self.turn.opponent} accept?",
                (Button("Accept", "accept_draw"), Button("Decline", "cancel")),
            )

    def on_accept_draw(self) -> None:
        self.game.agree_draw()
        self.changed()
