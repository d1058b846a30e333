"""A link that disagrees with the saved game. Nothing changes until the player says so."""

from typing import TYPE_CHECKING

from lasca.app import correspondence
from lasca.app.correspondence import Verdict
from lasca.app.record import Record
from lasca.app.screen import Dialog
from lasca.notation.link import Envelope
from lasca.rules.game import Game

if TYPE_CHECKING:
    from lasca.app.shell import App


class LinkConflictDialog(Dialog):
    view = "link_conflict"

    def __init__(
        self, app: "App", record: Record, arrived: Game, envelope: Envelope, verdict: Verdict
    ) -> None:
        super().__init__(app)
        self._record, self._arrived, self._envelope = record, arrived, envelope
        self.warning = verdict.value
        for ours, theirs in zip(record.game.end.line(), arrived.end.line(), strict=False):
            if ours.move != theirs.move:
                number = (ours.ply + 1) // 2
                self.warning += f" At move {number} it has {theirs.move}, and you have {ours.move}."
                break

    def on_follow_link(self) -> None:
        record, tags = self._record, self._record.game.tags
        self.app.library.keep_copy(record.game)
        record.game = Game(self._arrived.start)
        record.game.tags = tags
        correspondence.adopt(record, self._arrived, self._envelope)
        self.app.save(record)
        self.app.go(f"/game/{record.id}")
