"""A second go at the mistakes in one's own reviewed games."""

from collections.abc import Iterator

from lasca.coach.puzzles.answers import Answers
from lasca.coach.puzzles.puzzle import id_of
from lasca.match.saved import SavedGame
from lasca.message import Message
from lasca.storage import reviews
from lasca.storage.puzzle_progress import PuzzleStore
from lasca.storage.reviews import Mistake
from lasca.storage.store import REVIEW
from lasca.text.language import _
from lasca.ui.context import Context
from lasca.ui.exercise.screen import Exercise, Phase
from lasca.ui.puzzles.series import HOME
from lasca.ui.widgets.status import Status

ROUTE = "/puzzle/mistakes"


def by_game(context: Context) -> Iterator[list[Mistake]]:
    """The latest game first. Each is replayed only when its turn comes, since that is slow."""
    ids = [key.removeprefix(REVIEW) for key in context.store.keys(REVIEW)]
    summaries = filter(None, map(context.library.summary, ids))
    for summary in sorted(summaries, key=lambda summary: -summary.updated):
        if saved := context.library.open(summary.id):
            yield reviews.mistakes(context.store, saved)


def next_route(context: Context, after: Mistake | None = None) -> str:
    """To the next that has not been put right or, with a word of why, to the home."""
    corrected = PuzzleStore(context.store).corrected()
    later = (mistake for mistakes in by_game(context) for mistake in mistakes)
    if after:
        corrected.add(id_of(after.position))
        next((mistake for mistake in later if mistake == after), None)
    for mistake in later:
        if id_of(mistake.position) not in corrected:
            return f"{ROUTE}/{mistake.game_id}/{mistake.ply}"
    if after:
        context.tell(Message("That was the last mistake from your games."), briefly=True)
    else:
        context.tell(Message("No mistakes from your reviewed games are waiting."), briefly=True)
    return HOME


class MistakeScreen(Exercise):
    section = HOME
    title = Message("Puzzle")

    def __init__(self, context: Context, saved: SavedGame, mistake: Mistake) -> None:
        super().__init__(context)
        self.saved, self.mistake, self._stored = saved, mistake, PuzzleStore(context.store)
        self.gave_up = self._had_help = False
        start = saved.game.end.line()[mistake.ply - 1]
        self.begin(start, Answers(tuple((move,) for move in mistake.answers)))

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
        places = {"better": self.played[0], "played": self.mistake.played}
        sentences = [_("{better} is better than {played}, which you played in the game.", **places)]
        if id_of(self.mistake.position) not in self._stored.corrected():
            sentences.append(
                _("It stays on your list until you find it unaided, at the first try.")
            )
        if self.gave_up:
            return Status(_("That was the solution"), " ".join(sentences))
        return Status(_("That is better"), " ".join(sentences), tone="result")

    def note_mistake(self) -> None:
        self._had_help = True

    def note_solved(self) -> None:
        if not self._had_help:
            self._stored.add_corrected(id_of(self.mistake.position))

    def go_on(self) -> None:
        self.context.go(next_route(self.context, after=self.mistake))

    def on_hint(self, _kind: str = "") -> None:
        self._had_help |= self.phase is Phase.ASKING
        super().on_hint()

    def on_solution(self) -> None:
        if self.can_give_up:
            self.gave_up = self._had_help = True
            self.show_solution()

    def on_skip(self) -> None:
        self.go_on()

    def on_review(self) -> None:
        self.context.go(f"/review/{self.mistake.game_id}/{self.mistake.ply}")
