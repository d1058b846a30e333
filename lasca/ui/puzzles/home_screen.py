"""What the puzzles' home shows."""

from collections.abc import Iterator

from lasca.coach.puzzles.days import seconds_to_midnight
from lasca.coach.puzzles.repetition import Card
from lasca.coach.puzzles.strength import strengths
from lasca.host import Timer
from lasca.message import Message
from lasca.storage.puzzle_progress import PuzzleStore
from lasca.ui.context import Context
from lasca.ui.puzzles import mistakes, series
from lasca.ui.puzzles.printing import PrintDialog
from lasca.ui.screen import Screen

_SECONDS_BETWEEN_GAMES = 0.02


class HomeScreen(Screen):
    section = series.HOME
    title = Message("Puzzles")

    def __init__(self, context: Context) -> None:
        self.context, self.stored = context, PuzzleStore(context.store)
        self.mistakes: list[Card] | None = None  # This is None until all have been found.
        self._timer: Timer | None = None
        self._read()

    def storage_changed(self) -> None:
        self._read()

    def visibility_changed(self, visible: bool) -> None:
        if visible:
            self._read()

    def leave(self) -> None:
        if self._timer:
            self._timer.cancel()

    def on_choose(self, difficulty: str) -> None:
        self.stored.choose_difficulty(difficulty, self.context.host.now())

    def on_sheets(self) -> None:
        self.context.dialog = PrintDialog(int(self.context.host.now()))

    def _read(self) -> None:
        self.leave()
        self.today, self.days = series.today(self.context), self.stored.days()
        self.progress, self.run = self.stored.progress(), self.stored.run()
        self.strengths = strengths(self.progress)
        self._later_count(mistakes.in_batches(self.context), {})

    def _later_count(
        self, batches: Iterator[list[mistakes.Queued]], found: dict[str, Card]
    ) -> None:
        """Find the mistakes bit by bit, so that the screen answers taps meanwhile."""

        def count() -> None:
            if (batch := next(batches, None)) is not None:
                self._later_count(batches, found | {one.id: one.card for one in batch})
                return
            self.mistakes = list(found.values())
            self._timer = host.later(seconds_to_midnight(host.now()), self._read)

        host = self.context.host
        self._timer = host.later(_SECONDS_BETWEEN_GAMES, count)
