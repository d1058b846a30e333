"""A link that disagrees with the saved game. Nothing changes until the player says so."""

from dataclasses import replace
from typing import TYPE_CHECKING

from lasca.app import correspondence
from lasca.app.correspondence import Verdict
from lasca.app.record import Record, new_id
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
        """The saved game stays too, as a record that no link can change."""
        old = self._record
        new = replace(old, game=Game(self._arrived.start))
        new.game.tags = dict(old.game.tags)
        correspondence.adopt(new, self._arrived, self._envelope)
        old.id = old.game.tags["GameId"] = new_id()
        del old.game.tags["WhiteSeat"], old.game.tags["BlackSeat"]
        old.game.tags["Event"] = f"{old.game.tags.get('Event', 'Game by link')} (earlier version)"
        self.app.save(old)
        self.app.save(new)
        self.app.go(f"/game/{new.id}")
