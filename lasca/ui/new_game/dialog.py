"""Choosing an opponent."""

from lasca.engine.levels import CHAMPION
from lasca.match import odds
from lasca.match.clock import TIME_CONTROL
from lasca.match.computer import THINKING_TIME
from lasca.match.seats import HERE, Seats
from lasca.match.start import Start
from lasca.render.markup import Content, Markup, tag
from lasca.text import game as words
from lasca.text.language import _
from lasca.ui.new_game import fields, lot
from lasca.ui.new_game.form import GameForm
from lasca.ui.new_game.start import start_game
from lasca.ui.widgets.controls import Button, button, choice, drop_down, name_field


class NewGameDialog(GameForm):
    _handicap = 0  # A handicap is chosen for one game, and so is not among the settings.

    def on_choose(self, **choices: str) -> None:
        self._handicap = int(choices.pop("odds", self._handicap))
        super().on_choose(**choices)

    def on_start(self) -> None:
        self._remember()
        if self._start:
            self._begin(self._start)
        else:
            lot.with_start(self._context, self["opening"], self._begin)

    def _begin(self, start: Start) -> None:
        tags = {TIME_CONTROL: fields.time_control(self.__getitem__)}
        if self["opponent"] == "friend":
            seats = Seats(HERE, HERE)
            tags |= {"White": self["white_name"].strip(), "Black": self["black_name"].strip()}
        else:
            own = fields.color(self["color"])
            seats = Seats.facing(self["level"], own)
            tags[THINKING_TIME] = self["thinking"] if self._asks_thinking_time else ""
            start = Start(odds.start(own, self._handicap)) if start.is_usual else start
        start_game(self._context, seats, start, tags)

    def render(self) -> Markup:
        opponents = {
            "computer": _("The computer"),
            "online": _("Online"),
            "friend": _("Two on this device"),
        }
        forms = {"computer": self._computer, "online": self._online, "friend": self._two_here}
        return self._dialog(
            _("Play from this position") if self._start else _("New game"),
            choice("opponent", _("Opponent"), opponents.items(), self["opponent"], "opponents"),
            forms[self["opponent"]](),
            can_start=self["opponent"] != "online",
        )

    @property
    def _asks_thinking_time(self) -> bool:
        return (self["level"], self["clock"]) == (str(CHAMPION.number), "off")

    def _computer(self) -> Content:
        more = [
            fields.clock(self.__getitem__),
            self._thinking() if self._asks_thinking_time else None,
            self._opening(),
            None if self._start or self["opening"] == "lot" else self._handicaps(),
        ]
        ladder = None if self._start else button(Button(_("The ladder"), "go", "/ladder"))
        return [
            self._level("level", _("Level"), ladder),
            fields.side(self["color"]),
            tag("div", more, class_="settings"),
        ]

    def _online(self) -> Content:
        """The two ways to play online, each of which has a screen of its own."""
        route = f"/invite/{self._start.code}" if self._start else "/invite"
        friend = [
            button(Button(_("Play a friend"), "go", route), main=True),
            tag("p", _("Send your friend an invitation, and play from anywhere."), class_="note"),
        ]
        stranger = [
            button(Button(_("Play someone"), "go", "/lobby")),
            tag("p", _("See who is looking for a game, or ask for one."), class_="note"),
        ]
        return [friend, None if self._start else stranger]

    def _two_here(self) -> Content:
        names = [
            name_field("white_name", _("White’s name"), self["white_name"]),
            name_field("black_name", _("Black’s name"), self["black_name"]),
        ]
        return [
            tag("div", names, class_="options pairs"),
            tag("div", fields.clock(self.__getitem__), self._opening(), class_="settings"),
        ]

    def _opening(self) -> Content:
        return None if self._start else fields.opening(self["opening"])

    def _handicaps(self) -> Content:
        sizes = range(1, odds.MOST + 1)
        options = [("0", _("None"))]
        options += [(str(men), words.handicap(men)) for men in (*sizes, *(-n for n in sizes))]
        uncounted = _("A game with a handicap does not count for the ladder.")
        return [
            drop_down("odds", _("Handicap"), options, str(self._handicap)),
            tag("p", uncounted, class_="note") if self._handicap else None,
        ]
