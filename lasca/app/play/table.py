"""What every game on the playing screen has, whoever plays it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from lasca.app.board import BoardControl
from lasca.app.clock import Clock
from lasca.app.dialogs.new_game import NewGameDialog
from lasca.app.host import Timer
from lasca.app.play import commentary
from lasca.app.play.timekeeper import Timekeeper
from lasca.app.record import Record
from lasca.app.screen import Button, Screen, Status
from lasca.app.seats import HERE, Seats
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.outcome import Outcome, Termination

if TYPE_CHECKING:
    from lasca.app.shell import App

ONLY_MOVE_SECONDS = 0.5


class Table(Screen):
    view = "play"
    section = "/"
    title = "Play"
    keys: ClassVar = {
        "ArrowLeft": "back",
        "ArrowRight": "forward",
        "Home": "first",
        "End": "last",
        "f": "flip",
        "h": "hint",
        "n": "new_game",
        "u": "undo",
        "r": "redo",
    }
    board: BoardControl

    def __init__(self, app: "App", record: Record, seats: Seats) -> None:
        super().__init__(app)
        self.record, self.game, self.seats = record, record.game, seats
        self.board = BoardControl(app.host, app.settings, self.play)
        self.board.flipped, self.board.may_confirm = record.flipped, True
        self.clock = Clock.of(record, app.host.now) if seats.may_be_timed else None
        self._timekeeper = self.clock and Timekeeper(
            app.host, self.clock, self._warn, self._call_time
        )
        self._timers: list[Timer] = []
        self.question: Status | None = None  # It stands in for the status until answered.
        self.remark = ""  # It stands in for the status's detail until the next move.
        if self.clock and not (self.is_own_turn and self.clock.running):
            self._hand_over_clock()
        self.show(self.game.end)
        self.next_turn()

    # What differs from one kind of opponent to another.

    def next_turn(self) -> None:
        """The game has changed: set going whatever must happen next."""
        self.cancel_timers()
        if self.is_own_turn and self.plays_itself(self.game.end):
            self.after_animation(ONLY_MOVE_SECONDS, self._play_only_move)
        self.watch_clock()

    def waiting_status(self) -> Status:
        """What to say when nobody here is to move."""
        raise NotImplementedError

    def on_offer_draw(self) -> None:
        raise NotImplementedError

    def is_resting_place(self, node: Node) -> bool:
        """Whether undo and redo may stop here."""
        return self.seats.of(node.position.turn) == HERE and not self.plays_itself(node)

    # Time.

    def after_animation(self, seconds: float, callback: Callable[[], None]) -> None:
        """Call back once the board has rested that long, unless the game changes first."""
        self._timers.append(
            self.app.host.later(self.board.seconds_of_animation + seconds, callback)
        )

    def leave(self) -> None:
        self.cancel_timers()

    def cancel_timers(self) -> None:
        while self._timers:
            self._timers.pop().cancel()
        if self._timekeeper:
            self._timekeeper.rest()

    def watch_clock(self) -> None:
        if self._timekeeper:
            self._timekeeper.watch(self.turn)

    def _hand_over_clock(self) -> None:
        """A person's time runs at once. The computer's runs only while it thinks."""
        if self.clock:
            (self.clock.start if self.is_own_turn else self.clock.reset)()

    def _warn(self) -> None:
        if self.is_own_turn:
            self.app.sound("low time")
            self.remark = "Time is running low."

    def _call_time(self) -> None:
        if not self.catch_up():
            self._flag()

    def _flag(self) -> None:
        self.game.declared = Outcome(Termination.TIME, self.turn.opponent)
        self.changed()

    def plays_itself(self, node: Node) -> bool:
        return self.app.settings["only_move"] == "on" and len(node.position.legal_moves()) == 1

    def _play_only_move(self) -> None:
        if not self.catch_up():
            self.play(self.game.position.legal_moves()[0])

    # The state of play.

    @property
    def turn(self) -> Color:
        return self.game.position.turn

    @property
    def is_current(self) -> bool:
        """Whether this is the game that the page opens on."""
        return self.app.route in ("", "/")

    @property
    def is_own_turn(self) -> bool:
        return self.seats.of(self.turn) == HERE and not self.game.outcome

    @property
    def is_looking_back(self) -> bool:
        return self.board.node is not self.game.end

    @property
    def can_undo(self) -> bool:
        if declared := self.game.declared:
            return declared.termination is not Termination.TIME
        return any(map(self.is_resting_place, self.game.end.line()[:-1]))

    @property
    def can_redo(self) -> bool:
        return bool(self.record.undone) and not self.game.outcome

    @property
    def can_hint(self) -> bool:
        return self.is_own_turn and not self.is_looking_back

    @property
    def can_concede(self) -> bool:
        return HERE in self.seats and not self.game.outcome

    def play(self, move: Move) -> None:
        if self.clock and not self.clock.left(self.turn):
            self._flag()
            return
        undone, left = self.record.undone, self.clock.after_move() if self.clock else None
        undone[:] = undone[:-1] if undone and undone[-1][0] == move else []
        follow = not self.is_looking_back
        self.game.play(move)
        self.game.end.clock = left
        self.changed(self.game.end if follow else self.board.node, animate=follow)

    def changed(self, node: Node | None = None, animate: bool = False) -> None:
        self.app.engine.cancel()
        self.question, self.remark = None, ""
        self._hand_over_clock()
        self._save()
        self.show(node or self.game.end, animate)
        self.next_turn()
        if self.game.outcome:
            self.after_animation(0.15, lambda: self.app.sound("end"))

    def _save(self) -> None:
        self.app.save(self.record)
        if self.is_current:
            self.app.library.make_current(self.record.id)

    def show(self, node: Node, animate: bool = False) -> None:
        if node is not self.game.end:
            locked = "This is an earlier position."
        elif self.game.outcome:
            locked = "The game is over."
        else:
            locked = "" if self.is_own_turn else f"It is {self.record.name(self.turn)}’s move."
        self.board.show(node, animate, locked)

    def visibility_changed(self, visible: bool) -> None:
        if visible:
            self.catch_up()

    def catch_up(self) -> bool:
        """Reopen the game if another tab has moved on. Only a person's move is worth a copy."""
        stale = self.app.library.is_stale(self.record) and not self.app.library.has_unsaved_games
        if stale:
            self.app.open(self.app.route)
        return stale

    # What is said.

    def status(self) -> Status:
        if self.question:
            return self.question
        if self.is_looking_back:
            return commentary.looking_back(self.record, self.board.node)
        if outcome := self.game.outcome:
            return self.ending(outcome)
        if self.is_own_turn:
            return commentary.own_turn(self.record, self.board, self.last_news())
        return self.waiting_status()

    def ending(self, outcome: Outcome) -> Status:
        return commentary.ending(self.record, outcome)

    def last_news(self) -> str:
        return self.board.refusal or self.remark or commentary.account(self.record, self.game.end)

    # The buttons.

    def on_cancel(self) -> None:
        self.question = None
        self.board.cancel()

    def on_confirm_move(self) -> None:
        self.board.confirm()

    def on_go_to(self, index: str) -> None:
        line = self.game.end.line()
        node = line[max(0, min(int(index), len(line) - 1))]
        if node is not self.board.node:
            self.show(node, animate=node.parent is self.board.node)

    def on_first(self) -> None:
        self._step(-self.game.end.ply)

    def on_back(self) -> None:
        self._step(-1)

    def on_forward(self) -> None:
        self._step(1)

    def on_last(self) -> None:
        self._step(self.game.end.ply)

    def _step(self, plies: int) -> None:
        self.on_go_to(str(self.board.node.ply - self.game.root.ply + plies))

    def on_undo(self) -> None:
        if not self.can_undo:
            return
        if self.game.declared:
            self.game.declared = None
        else:
            line = self.game.end.line()
            resting = max(n for n, node in enumerate(line[:-1]) if self.is_resting_place(node))
            taken_back = line[resting + 1 :]
            if any(map(_has_notes, taken_back)):
                self.app.library.keep_copy(self.game)
            self.record.undone += [(self.game.undo(), node.clock) for node in taken_back[::-1]]
        self.changed()

    def on_redo(self) -> None:
        if not self.can_redo:
            return
        while self.can_redo:
            move, clock = self.record.undone.pop()
            self.game.play(move)
            self.game.end.clock = clock
            if self.is_resting_place(self.game.end):
                break
        self.changed()

    def on_hint(self) -> None:
        if self.can_hint:
            self.board.cancel()
            self.remark = "Looking for a good move…"
            self.app.engine.ask("hint", self.game.end, self._show_hint)

    def _show_hint(self, text: str) -> None:
        self.remark = f"Try {text}."
        if not self.is_looking_back:
            self.board.arrow = Move.parse(text).path

    def on_flip(self) -> None:
        self.board.finish_animation()
        self.board.flipped, self.record.flipped = not self.board.flipped, not self.record.flipped
        self._save()

    def on_resign(self) -> None:
        if self.can_concede:
            headline = "Resign?" if self.seats.own_color else f"Does {self.turn} resign?"
            buttons = Button("Resign", "confirm_resign"), Button("Play on", "cancel")
            self.question = Status(headline, "That loses the game.", buttons)

    def on_confirm_resign(self) -> None:
        self.game.resign(self.seats.own_color or self.turn)
        self.changed()

    def on_share(self) -> None:
        from lasca.app.dialogs.share import ShareDialog

        self.app.dialog = ShareDialog(self.app, self.game, self.board.node, self.board.flipped)

    def on_new_game(self) -> None:
        self.app.dialog = NewGameDialog(self.app)

    def on_rematch(self, level: str = "") -> None:
        choices = {"opponent": self.seats.kind}
        if self.seats.own_color:
            choices["color"] = str(self.seats.own_color.opponent).lower()
        if self.seats.opposing_level:
            choices["level"] = level or str(self.seats.opposing_level.number)
        self.app.dialog = NewGameDialog(self.app, self.game.start, **choices)


def _has_notes(node: Node) -> bool:
    alternatives = node.parent.children[1:] if node.parent else []
    return bool(node.comment or node.lead_in or node.marks or alternatives)
