"""A game's two clocks.

They are read from the time of day and never counted down, so a throttled tab or a reload cannot
put them wrong. What each side had left after a move is kept on that move, as PDN has it.
"""

import math
import re
from collections.abc import Callable

from lasca.match.saved import SavedGame
from lasca.match.seats import ONLINE
from lasca.rules.board import Color
from lasca.rules.outcome import Termination

TIME_CONTROL = "TimeControl"  # The tag: seconds for the game, "+", and seconds added each move.


class Clock:
    """Both sides' clocks. All of their state is in the saved game."""

    def __init__(
        self, saved: SavedGame, base: int, increment: int, now: Callable[[], float]
    ) -> None:
        self._saved, self._now = saved, now
        self.base, self.increment = base, increment

    @classmethod
    def of(cls, saved: SavedGame, now: Callable[[], float]) -> "Clock | None":
        control = re.fullmatch(r"([1-9]\d{0,5})\+(\d{1,4})", saved.game.tags.get(TIME_CONTROL, ""))
        if not (control and saved.seats and saved.seats.may_be_timed):
            return None
        return cls(saved, int(control[1]), int(control[2]), now)

    @property
    def running(self) -> bool:
        return self._saved.turn_began is not None

    @property
    def spent(self) -> float:
        """The seconds that the side to move has used on this turn."""
        began = self._saved.turn_began
        return self._saved.turn_spent + (0 if began is None else max(0, self._now() - began))

    @property
    def is_estimate(self) -> bool:
        """Whether the side to move is timed by another device."""
        seats = self._saved.seats
        return seats is not None and seats.of(self._saved.game.position.turn) == ONLINE

    @property
    def flag_at(self) -> float | None:
        """When the side to move will have lost on time, if this device can tell."""
        if not self.running or self.is_estimate:
            return None
        return round(self._now() + self.left(self._saved.game.position.turn), 3)

    def banked(self, color: Color) -> float:
        """The seconds that a side had left after its last move."""
        own = (n for n in self._saved.game.end.back_to_start() if n.position.turn is not color)
        return next((node.clock for node in own if node.clock is not None), self.base)

    def left(self, color: Color) -> float:
        game = self._saved.game
        outcome = game.outcome
        if outcome and outcome.termination is Termination.TIME and outcome.winner is not color:
            return 0
        banked = self.banked(color)
        return max(0, banked - self.spent) if color is game.position.turn else banked

    def is_low(self, color: Color) -> bool:
        return self.left(color) <= min(30, max(10, self.base / 8))

    def start(self) -> None:
        """Start the clock from its present reading, once the game's first move has been made."""
        saved = self._saved
        # Taking back the first move does not stop the game, except online, where both agreed to.
        has_begun = saved.game.end.parent or (saved.undone and not saved.is_online)
        if not self.running and has_begun and not saved.game.outcome:
            saved.turn_began = round(self._now(), 3)

    def stop(self) -> None:
        self._saved.turn_spent, self._saved.turn_began = round(self.spent, 3), None

    def new_turn(self, spent: float = 0) -> None:
        self._saved.turn_spent, self._saved.turn_began = spent, None

    def charge_undone(self) -> None:
        """Take this turn's time off every move that Redo would play for the side to move."""
        undone, spent = self._saved.undone, self.spent
        for at in range(len(undone) - 1, -1, -2):
            if (left := undone[at].clock) is not None:
                undone[at] = undone[at]._replace(clock=max(0, round(left - spent, 1)))

    def after_move(self) -> float:
        """What the side to move will have left if it moves now, in whole tenths."""
        game = self._saved.game
        bonus = self.increment if game.end.parent else 0
        return math.floor((self.left(game.position.turn) + bonus) * 10 + 0.01) / 10
