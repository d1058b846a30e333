"""Reviews the player's finished games while nothing else is going on."""

from collections.abc import Iterator

from lasca.coach.review.verdict import Verdict
from lasca.host import Timer
from lasca.match.saved import SavedGame
from lasca.rules.node import Node
from lasca.storage import digests, reviews
from lasca.storage.own_games import own_games
from lasca.storage.store import GAME, REVIEW, Store
from lasca.ui.context import Context
from lasca.ui.review.reviewer import Keep, Reviewer
from lasca.worker.client import JobSlot

ROUTE = "/progress"
LATEST = 30  # Older games are reviewed only while Progress is open, to spare the battery.
WHOLE = 10  # So many of the latest keep their whole review. The others keep only its digest.
SECONDS_OF_REST = 5  # The wait before the reviews start, on any screen but Progress.
_SECONDS_BETWEEN_STEPS, _GAMES_A_STEP = 0.05, 50

# Games to review, each with how to store its review. None is a pause, so that taps are answered.
_Work = Iterator[tuple[SavedGame, Keep] | None]


class BackgroundReviews:
    def __init__(self, context: Context) -> None:
        self._context, self._engine = context, JobSlot(context.worker)
        self._route: str | None = None  # The route on which the work is running or has finished.
        self._timer: Timer | None = None
        self._reviewer: Reviewer | None = None

    def follow(self, is_at_rest: bool) -> None:
        """Start or stop. Call it after every event, so that other work never has to wait."""
        context = self._context
        has_other_job = context.worker.jobs > (self._reviewer is not None)
        is_free = is_at_rest and context.worker.ready and not (has_other_job or context.dialog)
        route = context.router.route if is_free else None
        if route != self._route:
            self._stop()
            self._route = route
            if is_free:
                self._later(self._work(), 0 if route == ROUTE else SECONDS_OF_REST)

    def _stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._reviewer:
            self._reviewer.stop()
        self._reviewer = None

    def _later(self, work: _Work, seconds: float = _SECONDS_BETWEEN_STEPS) -> None:
        self._timer = self._context.host.later(seconds, lambda: self._step(work))

    def _step(self, work: _Work) -> bool:
        """Take one step of the work. It returns False, since there is nothing new to draw."""
        for task in work:
            if task:
                self._review(*task, work)
            else:
                self._later(work)
            break
        return False

    def _work(self) -> _Work:
        """Give each game that has no digest, latest first."""
        store, library = self._context.store, self._context.library
        digests.remove_orphans(store)
        games = []
        for read, key in enumerate(store.keys(GAME), 1):
            games.append(library.summary(key.removeprefix(GAME)))
            if read % _GAMES_A_STEP == 0:
                yield None
        own = own_games(filter(None, games))[: None if self._route == ROUTE else LATEST]
        for place, game in enumerate(own, 1):
            if not digests.load(store, game) and (saved := library.open(game.id)):
                is_whole = place <= WHOLE or store.text(REVIEW + game.id) is not None
                yield saved, _keep_quietly if is_whole else _keep_nothing
            elif place % _GAMES_A_STEP == 0:
                yield None

    def _review(self, saved: SavedGame, keep: Keep, work: _Work) -> None:
        context = self._context

        def changed() -> None:
            if reviewer.has_every_reason:
                self._stop()
                # With no room for the digest, the work stops.
                if digests.keep(context.store, saved, reviewer.review):
                    self._later(work)
                if self._route == ROUTE:
                    context.host.later(0, context.router.refresh)

        reviewer = self._reviewer = Reviewer(context.store, self._engine, saved, changed, keep=keep)
        reviewer.resume()
        changed()


def _keep_quietly(store: Store, saved: SavedGame, review: dict[Node, Verdict]) -> None:
    """Store a review that nobody asked for, and warn nobody if there is no room for it."""
    reviews.keep(store, saved, review)
    store.abandon(REVIEW + saved.id)


def _keep_nothing(store: Store, saved: SavedGame, review: dict[Node, Verdict]) -> None:
    """Store nothing, since whole reviews of all the old games would fill the storage."""
