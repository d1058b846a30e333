"""A puzzle in a run. There are no hints, one skip, and no rating at stake."""

from typing import ClassVar

from lasca.coach.puzzles.progress import Result
from lasca.coach.puzzles.puzzle import Puzzle
from lasca.coach.puzzles.run import Run
from lasca.message import Message
from lasca.storage import puzzle_visit
from lasca.text import puzzles as words
from lasca.text.language import _, ngettext
from lasca.ui.context import Context
from lasca.ui.exercise.screen import Phase
from lasca.ui.puzzles.screen import PuzzleScreen
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.status import Status


class RunScreen(PuzzleScreen):
    keys: ClassVar = {key: PuzzleScreen.keys[key] for key in "rn"}
    is_rated = False

    def __init__(self, context: Context, run: Run, puzzle: Puzzle) -> None:
        self.run = run
        super().__init__(context, puzzle)

    @property
    def next_label(self) -> str:
        return _("Next puzzle") if self.run.current else _("New streak")

    @property
    def can_skip(self) -> bool:
        return not (self.is_decided or self.run.has_skipped)

    def locked(self) -> Message:
        if self.phase is Phase.MISTAKEN and self.is_decided:
            return Message("The streak is over")
        return super().locked()

    def mistaken(self) -> Status:
        if not self.is_decided:
            return super().mistaken()
        return Status(self._ending(), words.why_not(self.puzzle, self.tried), tone="warning")

    def solved(self) -> Status:
        gain = words.gain(self.start.position, self.reached.position)
        if self.result is Result.MISSED:
            return Status(self._ending(), gain)
        length, more = self.run.length, _("The next one is harder.")
        if not self.run.current:
            more = _("There are no harder puzzles, so your streak is complete.")
        headline = ngettext("{count} in a row", "{count} in a row", length)
        return Status(headline, " ".join([gain, more]), tone="result")

    def main_button(self) -> Button:
        usual = super().main_button()
        return (
            Button(self.next_label, "next") if self.is_decided or usual.action == "hint" else usual
        )

    @property
    def main_is_enabled(self) -> bool:
        return super().main_is_enabled and (self.is_decided or self.main_button().action != "next")

    def note(self, result: Result) -> None:
        if self.is_decided:
            return
        super().note(result)
        run = self.run.missed() if result is Result.MISSED else self.run.solved(self.progress)
        self._keep(run)

    def storage_changed(self) -> None:
        """Follow a run that has gone on, or ended, in another tab."""
        if not self.is_decided and self.stored.run() != self.run:
            self.context.router.reopen()

    def on_hint(self, _kind: str = "") -> None:
        """Do nothing, since a run has no hints."""

    def on_retry(self) -> None:
        if not self.is_decided:
            super().on_retry()

    def on_skip(self) -> None:
        if self.can_skip:
            self._keep(self.run.skipped(self.progress))
            self.go_on()

    def on_next(self) -> None:
        if self.is_decided:
            self.go_on()

    def go_on(self) -> None:
        puzzle_visit.end(self.context.tab_store)
        self.context.router.reopen()

    def _keep(self, run: Run) -> None:
        """Store the run, unless another tab has gone further."""
        self.run = run
        self.stored.keep_run(self.stored.run().merged(run))

    def _ending(self) -> str:
        if self.run.length > self.run.best_before:
            return ngettext("New record: {count}", "New record: {count}", self.run.length)
        return ngettext(
            "Your streak ends at {count}", "Your streak ends at {count}", self.run.length
        )
