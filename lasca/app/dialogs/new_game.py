"""Choosing an opponent and starting a game."""

import os
from typing import TYPE_CHECKING

from lasca.app.clock import TIME_CONTROL
from lasca.app.record import Record
from lasca.app.screen import Dialog
from lasca.app.seats import AWAY, HERE, Seats
from lasca.rules.board import Color
from lasca.rules.position import Position

if TYPE_CHECKING:
    from lasca.app.shell import App

_CHOICES = (
    "opponent",
    "color",
    "level",
    "white_level",
    "black_level",
    "name",
    "clock",
    "minutes",
    "increment",
)


class NewGameDialog(Dialog):
    """It opens on the last choices made, except for those that are given."""

    view = "new_game"

    def __init__(self, app: "App", start: Position | None = None, **choices: str) -> None:
        super().__init__(app)
        self.start = start
        self.choices = {name: app.settings[name] for name in _CHOICES} | choices

    def on_choose(self, **choices: str) -> None:
        self.choices |= choices

    def on_start(self) -> None:
        app = self.app
        app.settings.change(**self.choices)
        last = app.library.open(app.library.current_id or "")
        if last and last.is_blank:
            app.library.delete(last.id)
        record = Record.begin(self._seats(), app.host.now(), self.start)
        if control := self._time_control():
            record.game.tags[TIME_CONTROL] = control
        app.save(record)
        app.library.make_current(record.id)
        app.go("/")

    def _time_control(self) -> str | None:
        choices = self.choices
        if choices["clock"] == "off" or not self._seats().may_be_timed:
            return None
        custom = choices["minutes"], choices["increment"]
        minutes, increment = custom if choices["clock"] == "custom" else choices["clock"].split("+")
        return f"{60 * int(minutes)}+{increment}"

    def _seats(self) -> Seats:
        choices = self.choices
        if choices["opponent"] == "friend":
            return Seats(HERE, HERE)
        if choices["opponent"] == "watch":
            return Seats(choices["white_level"], choices["black_level"])
        white = (
            os.urandom(1)[0] % 2 if choices["color"] == "random" else choices["color"] == "white"
        )
        opponent = AWAY if choices["opponent"] == "link" else choices["level"]
        return Seats.facing(opponent, Color.WHITE if white else Color.BLACK)
