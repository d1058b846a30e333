"""Two people at one device."""

from lasca.app.play.table import Table
from lasca.app.screen import Button, Status
from lasca.rules.board import Color


class FriendTable(Table):
    def next_turn(self) -> None:
        super().next_turn()
        if self.board.seconds_of_animation:
            self.after_animation(0.25, self._face_the_mover)
        else:
            self._face_the_mover()

    def _face_the_mover(self) -> None:
        turned = self.app.settings["turn_board"] == "on" and self.turn is Color.BLACK
        self.board.flipped = self.record.flipped != turned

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
