"""The dialogs of one fixture: its result, playing it here, and giving it a game's moves."""

from collections.abc import Callable

from lasca.match.saved import SavedGame
from lasca.match.seats import HERE, Seats
from lasca.message import Message
from lasca.notation.reader import read_games
from lasca.render.markup import Content, Markup, tag
from lasca.rules.errors import LascaError
from lasca.rules.game import Game
from lasca.rules.outcome import Termination
from lasca.storage.arrivals import Arrivals
from lasca.storage.game_entry import Summary
from lasca.text.language import _, pgettext, say
from lasca.tournament import names
from lasca.tournament.score_sheet import FORFEITS
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.games import row
from lasca.ui.new_game.start import start_game
from lasca.ui.tournaments import scoring
from lasca.ui.tournaments.tournament import Fixture, Tournament
from lasca.ui.widgets.controls import Button, action, button, dialog

_MOST_OFFERED = 8


class _AboutFixture(Dialog):
    """A dialog that looks its fixture up afresh each time, since another tab may change it."""

    def __init__(self, context: Context, now: Callable[[], Tournament], fixture: Fixture) -> None:
        self._context, self._now, self._first_seen = context, now, fixture

    @property
    def _fixture(self) -> Fixture:
        return self._now().fixture(self._first_seen.id) or self._first_seen._replace(sheet=None)

    @property
    def _title(self) -> str:
        return _("{white} – {black}", white=self._fixture.white, black=self._fixture.black)

    def _done(self) -> None:
        self._context.dialog = None
        self._context.router.refresh()


class FixtureDialog(_AboutFixture):
    _overruling = ""  # A result that the board did not give, and that waits to be confirmed.

    def on_result(self, choice: str) -> None:
        saved = scoring.game_of(self._context, self._fixture)
        if saved and (scoring.interrupts_play(saved) or scoring.overrules_play(saved.game, choice)):
            self._overruling = choice
        else:
            self.on_overrule(choice)

    def on_overrule(self, choice: str) -> None:
        scoring.set_result(self._context, self._now(), self._fixture, choice)
        self._done()

    def on_play(self) -> None:
        context, saved = self._context, scoring.game_of(self._context, self._fixture)
        if saved and saved.seats:
            context.go(f"/game/{saved.id}")
            return
        if saved:  # An imported pairing, which has no moves and no result.
            context.library.discard(saved.id)
        start_game(context, Seats(HERE, HERE), tags=scoring.tags_for(self._now(), self._fixture))

    def on_add_moves(self) -> None:
        self._context.dialog = MovesDialog(self._context, self._now, self._fixture)

    def on_take_out(self) -> None:
        if saved := scoring.game_of(self._context, self._fixture):
            scoring.take_out(self._context, saved)
            news = Message("The game is no longer in the tournament. It is still in My games.")
            self._context.tell(news, briefly=True)
        self._done()

    def render(self) -> Markup:
        saved = scoring.game_of(self._context, self._fixture)
        if saved and self._overruling:
            return self._question(saved)
        shared = tag("p", _("The result of a game with a friend cannot be changed here."))
        return dialog(
            self._title,
            shared if saved and scoring.is_shared(saved) else self._results(saved),
            tag("div", [button(each) for each in self._ways_on(saved)], class_="stack"),
            class_="fixture",
        )

    def _question(self, saved: SavedGame) -> Markup:
        if scoring.interrupts_play(saved):
            text = _("This game is still being played. End it with that result?")
            label = _("End the game")
        else:
            text = _("This game was played out, and ended another way. Change its result?")
            label = _("Change the result")
        keep = button(Button(_("Cancel"), "close_dialog"), main=True)
        change = button(Button(label, "overrule", self._overruling))
        return dialog(self._title, tag("p", text), tag("div", keep, change, class_="options pairs"))

    def _results(self, saved: SavedGame | None) -> Markup:
        fixture, sheet = self._fixture, self._fixture.sheet
        choices = {
            "1-0": _("{player} wins", player=fixture.white),
            "0-1": _("{player} wins", player=fixture.black),
            FORFEITS["0-1"]: _("{player} did not come", player=fixture.white),
            FORFEITS["1-0"]: _("{player} did not come", player=fixture.black),
            "1/2-1/2": pgettext("result", "Draw"),
        }
        if saved and _can_reopen(saved.game):
            choices[scoring.NO_RESULT] = _("No result yet")
        chosen = sheet and (FORFEITS.get(sheet.result) if sheet.is_forfeit else sheet.result)
        order = ("1-0", "0-1", "1/2-1/2", scoring.NO_RESULT, FORFEITS["0-1"], FORFEITS["1-0"])
        buttons = [
            action(
                "result",
                choices[each],
                value=each,
                class_="button main" if each == chosen else "button",
                aria_pressed=str(each == chosen).lower(),
            )
            for each in order
            if each in choices
        ]
        return tag("fieldset", tag("legend", _("Result")), tag("div", buttons, class_="results"))

    def _ways_on(self, saved: SavedGame | None) -> list[Button]:
        is_empty = not saved or scoring.holds_only_result(saved.game)
        ways = []
        if self._fixture.is_open and saved and saved.seats:
            ways.append(Button(_("Go to the game"), "play"))
        elif self._fixture.is_open and is_empty:
            ways.append(Button(_("Play it on this device"), "play"))
        elif saved and not is_empty:
            ways.append(Button(_("See the game"), "go", f"/analysis/{saved.id}"))
        if is_empty and not (saved and scoring.is_shared(saved)):
            return [*ways, Button(_("Add the moves"), "add_moves")]
        return [*ways, Button(_("Take it out of the tournament"), "take_out")]


class MovesDialog(_AboutFixture):
    """Fills a fixture with a pasted game, or with one from the library."""

    def __init__(self, context: Context, now: Callable[[], Tournament], fixture: Fixture) -> None:
        super().__init__(context, now, fixture)
        self._pasted = ""
        self._complaint: LascaError | None = None
        free = filter(_is_free, context.library.summaries())
        self._offered = sorted(free, key=self._strangers)[:_MOST_OFFERED]

    def _strangers(self, game: Summary) -> int:
        """How many of the game's sides are not called as the fixture's players are."""
        players = (names.key(game.tags.get(side, "")) for side in ("White", "Black"))
        return sum(not self._first_seen.has(player) for player in players)

    def on_read(self, text: str) -> None:
        context, self._pasted = self._context, text
        try:
            game = _only_game(text)
            arrivals = Arrivals(context.store, context.library)
            game.tags = self._as_own(game)
            arrival = arrivals.add_game(game)
            arrivals.finish()
            self._use(arrival.game_id)
        except LascaError as error:
            self._complaint = error

    def _as_own(self, game: Game) -> dict[str, str]:
        """The tags for a pasted game.

        A game with no names or id gets the fixture's tags. Otherwise the library would join it to
        another nameless game with the same moves.
        """
        is_named = game.tags.keys() & {"White", "Black", "GameId"}
        return game.tags if is_named else scoring.tags_for(self._now(), self._fixture) | game.tags

    def on_use(self, game_id: str) -> None:
        try:
            self._use(game_id)
        except LascaError as error:
            self._complaint = error

    def _use(self, game_id: str) -> None:
        if not (saved := self._context.library.open(game_id)):
            raise LascaError(Message("The game could not be saved. There may be no room for it."))
        others = (each for each in self._now().fixtures if each.id != self._fixture.id)
        if any(each.sheet and each.sheet.id == game_id for each in others):
            raise LascaError(Message("That game is already in this tournament."))
        scoring.fill(self._context, self._now(), self._fixture, saved)
        self._done()

    def render(self) -> Markup:
        text = tag("textarea", self._pasted, name="text", rows=3, required=True, spellcheck="false")
        form = tag(
            "form",
            tag("label", _("Type or paste the moves, or a link"), text, class_="field"),
            tag("p", say(self._complaint) if self._complaint else "", role="status"),
            tag("button", _("Add the moves"), class_="button main"),
            data_submit="read",
            class_="stack",
        )
        return dialog(self._title, form, self._library(), class_="fixture")

    def _library(self) -> Content:
        pattern = self._context.settings["board"]
        games = [
            action("use", row.content(game, pattern), value=game.id, class_="game")
            for game in self._offered
        ]
        hint = _("If the game is in a file, import it in My games first.")
        return [
            games and tag("fieldset", tag("legend", _("Or choose one from My games")), games),
            tag("p", hint, class_="note"),
        ]


def _can_reopen(game: Game) -> bool:
    """Whether its result was given by people, and not by the board or the clock."""
    declared = game.declared
    return bool(declared and declared.termination is not Termination.TIME and not game.end.outcome)


def _is_free(game: Summary) -> bool:
    """Whether two people played the game, outside any round of an event."""
    is_by_people = not game.seats or (game.seats.kind != "watch" and not game.seats.opposing_level)
    return bool(game.plies) and is_by_people and not {"Event", "Round"} <= game.tags.keys()


def _only_game(text: str) -> Game:
    found = [reading for reading in read_games(text) if reading.game or reading.error]
    for reading in found:
        if reading.error:
            raise reading.error
    if len(found) > 1 or not (game := found[0].game):
        raise LascaError(Message("This is more than one game. Paste only the one."))
    return game
