"""Games in which the computer plays one side, or both."""

from dataclasses import replace
from functools import partial
from zlib import crc32

from lasca.app import streak
from lasca.app.play.table import Table
from lasca.app.screen import Button, Status
from lasca.engine.levels import Level
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.outcome import Outcome

# However quick the engine is, the board rests this long so that each move can be followed.
PAUSE_SECONDS = 0.45


class ComputerTable(Table):
    _paused_enough = False
    _reply: Move | None = None
    _suggestion: Level | None = None
    _weighing_draw = False

    def next_turn(self) -> None:
        super().next_turn()
        level = self.seats.level(self.turn)
        streak.note_result(self.app.store, self.record)
        if self.game.outcome:
            self._suggestion = streak.suggested_level(self.app.store, self.record)
        elif level:
            self.after_animation(PAUSE_SECONDS, self._end_pause)
            moves = self.game.position.legal_moves()
            if len(moves) == 1:  # No need to wait for a worker that may still be starting.
                self._reply = moves[0]
            else:
                self._ask(level)

    def cancel_timers(self) -> None:
        super().cancel_timers()
        self._paused_enough, self._reply, self._weighing_draw = False, None, False

    def _ask(self, level: Level) -> None:
        self.app.engine.ask(
            "move",
            self.game.end,
            self._hear,
            self._start_thinking,
            level=level.number,
            seed=crc32(self.record.id.encode()),
            clock=(self.clock.left(self.turn), self.clock.increment) if self.clock else None,
        )

    def _start_thinking(self, news: object) -> None:
        if self.clock:
            self.clock.start()
            self.watch_clock()

    def _hear(self, text: str) -> None:
        if self.clock:
            self.clock.stop()
        self._reply = Move.parse(text)
        self._reply_when_due()

    def _end_pause(self) -> None:
        self._paused_enough = True
        self._reply_when_due()

    def _reply_when_due(self) -> None:
        if self._reply and self._paused_enough and not self.catch_up():
            # The player may be half-way through resigning, or reading why a draw was declined.
            question, remark = self.question, self.remark
            self.play(self._reply)
            if not self.game.outcome:
                self.question, self.remark = question, remark

    def waiting_status(self) -> Status:
        doing = "thinking" if self.app.engine.ready or self._reply else "getting ready"
        return Status(f"{self.record.name(self.turn)} is {doing}…", self.last_news())

    def ending(self, outcome: Outcome) -> Status:
        status = super().ending(outcome)
        if not self._suggestion:
            return status
        run = "wins" if outcome.winner is self.seats.own_color else "losses"
        detail = f"{status.detail} That is {streak.GAMES_IN_A_ROW} {run} in a row."
        suggest = Button(f"Try {self._suggestion.name}", "rematch", str(self._suggestion.number))
        return replace(status, detail=detail, buttons=(suggest, *status.buttons[1:]))

    @property
    def can_hint(self) -> bool:
        return super().can_hint and not self._weighing_draw

    def on_offer_draw(self) -> None:
        level, own = self.seats.opposing_level, self.seats.own_color
        self.watch_clock()  # Time may be up this very moment.
        if self.can_concede and level and own:
            self.cancel_timers()
            self.on_cancel()
            if self.clock and not self.is_own_turn:
                self.clock.reset()
            self.watch_clock()
            self.remark, self._weighing_draw = f"{level.name} is weighing your offer…", True
            answer = partial(self._hear_answer_to_offer, level.name)
            self.app.engine.ask(
                "accepts_draw", self.game.end, answer, color=own.opponent.value, level=level.number
            )

    def _hear_answer_to_offer(self, name: str, accepted: bool) -> None:
        if self.catch_up():
            return
        if accepted:
            self.game.agree_draw()
            self.changed()
        else:
            self.remark = f"{name} declines the draw."
            self.next_turn()


class WatchTable(ComputerTable):
    paused = False

    def is_resting_place(self, node: Node) -> bool:
        return True

    def next_turn(self) -> None:
        if self.paused:
            self.cancel_timers()
        else:
            super().next_turn()

    def waiting_status(self) -> Status:
        if self.paused:
            return Status("Paused", self.last_news(), (Button("Play on", "pause"),))
        return Status(f"{self.turn} to move", self.last_news(), (Button("Pause", "pause"),))

    def on_pause(self) -> None:
        self.paused = not self.paused
        self.app.engine.cancel()
        self.next_turn()

    def on_undo(self) -> None:
        self.paused = self.paused or self.can_undo
        super().on_undo()
