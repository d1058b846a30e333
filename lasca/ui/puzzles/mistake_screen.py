"""A mistake from one of the player's own games, set as a puzzle."""

from lasca.coach.progress.digest import Mistake
from lasca.coach.puzzles.answers import Answers
from lasca.coach.puzzles.days import day_of
from lasca.coach.puzzles.repetition import Try
from lasca.match.saved import SavedGame
from lasca.message import Message
from lasca.storage import puzzle_visit
from lasca.storage.puzzle_progress import PuzzleStore
from lasca.storage.puzzle_visit import Visit
from lasca.text import puzzles as words
from lasca.text.language import _
from lasca.ui.context import Context
from lasca.ui.exercise.screen import Exercise, Phase
from lasca.ui.puzzles import mistakes
from lasca.ui.puzzles.series import HOME
from lasca.ui.widgets.status import Status


class MistakeScreen(Exercise):
    section = HOME
    title = Message("My mistakes")

    def __init__(
        self, context: Context, saved: SavedGame, mistake: Mistake, following: str = mistakes.ROUTE
    ) -> None:
        """Set the mistake. `following` is the route of the next one."""
        super().__init__(context)
        self._following = following
        self.saved, self.mistake, self._stored = saved, mistake, PuzzleStore(context.store)
        self.gave_up, self._id = False, mistake.position
        self._card = self._stored.card(self._id)
        start = saved.game.end.line()[mistake.ply - 1]
        self.begin(start, Answers(tuple((move,) for move in mistake.answers)))

    def resume(self, visit: Visit) -> None:
        self.gave_up = visit.gave_up
        self.skip_to(visit.played, to_the_end=self.gave_up)

    @property
    def next_label(self) -> str:
        return _("Next mistake")

    @property
    def can_give_up(self) -> bool:
        return self.phase is not Phase.SOLVED and not self.gave_up

    def asking(self) -> Status:
        played = _("In the game you played {move} here.", move=self.mistake.played)
        return Status(_("Find a better move"), self.hint() if self.hints else played)

    def watching(self) -> Status:
        return Status(_("The solution"))

    def mistaken(self) -> Status:
        why = _("There is a better move than that.")
        if self.tried == (self.mistake.played,):
            why = _("That is the mistake that you made in the game.")
        return Status(_("That is not the move"), why, tone="warning")

    def solved(self) -> Status:
        better = _(
            "{better} is better than {played}, which you played in the game.",
            better=self.played[0],
            played=self.mistake.played,
        )
        detail = " ".join([better, words.comes_back(self._card, day_of(self.context.host.now()))])
        if self.gave_up:
            return Status(_("That was the solution"), detail)
        return Status(_("That is better"), detail, tone="result")

    def note_mistake(self) -> None:
        self._note(Try.FAILED)

    def note_solved(self) -> None:
        self._note(Try.SOLVED)

    def go_on(self) -> None:
        self.context.go(self._following)

    def on_hint(self, _kind: str = "") -> None:
        if self.phase is Phase.ASKING:
            self._note(Try.FAILED)
        super().on_hint()

    def on_solution(self) -> None:
        if self.can_give_up:
            self.gave_up = True
            self._note(Try.SHOWN)
            self.show_solution()

    def on_skip(self) -> None:
        self._note(Try.SKIPPED)
        self.go_on()

    def on_review(self) -> None:
        """Open the review at this move. It names the answer, so that counts as being shown."""
        if self.phase is not Phase.SOLVED:
            self._note(Try.SHOWN)
        visit = Visit(self.context.router.route, self._id, self.played, None, self.gave_up)
        puzzle_visit.write(self.context.tab_store, visit)
        self.context.go(f"/review/{self.saved.id}/{self.mistake.ply}")

    def _note(self, last: Try) -> None:
        self._card = self._stored.note_try(self._id, last, self.context.host.now())
