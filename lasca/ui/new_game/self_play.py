"""Setting the computer to play itself."""

from lasca.engine.levels import CHAMPION
from lasca.match.computer import THINKING_TIME
from lasca.match.seats import Seats
from lasca.render.markup import Markup
from lasca.text.language import _
from lasca.ui.new_game.form import GameForm
from lasca.ui.new_game.start import start_game


class SelfPlayDialog(GameForm):
    def on_start(self) -> None:
        self._remember()
        tags = {THINKING_TIME: self["thinking"]} if self._has_champion else {}
        seats = Seats(self["white_level"], self["black_level"])
        start_game(self._context, seats, self._start, tags)

    def render(self) -> Markup:
        return self._dialog(
            _("Computer plays itself"),
            self._level("white_level", _("White’s level")),
            self._level("black_level", _("Black’s level")),
            self._thinking() if self._has_champion else None,
        )

    @property
    def _has_champion(self) -> bool:
        return str(CHAMPION.number) in (self["white_level"], self["black_level"])
