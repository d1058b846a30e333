"""A review as it is being made: the worker's verdicts are gathered here, and stored."""

from collections.abc import Callable
from functools import partial

from lasca.coach.review.verdict import Verdict
from lasca.coach.review.verdict_json import read_verdict, write_verdict
from lasca.match.saved import SavedGame
from lasca.rules.node import Node
from lasca.storage import digests, reviews
from lasca.storage.store import Store
from lasca.worker.client import JobSlot
from lasca.worker.review import Batch, FindReasons, ReviewGame

_UNSAVED_SHARE = 0.05  # A save takes longer as a review grows, and so is made less often.

Keep = Callable[[Store, SavedGame, dict[Node, Verdict]], None]


class Reviewer:
    """Makes one game's review, going on from whatever is stored.

    A deep review starts afresh, and replaces the stored review only when it is complete.
    """

    def __init__(
        self,
        store: Store,
        engine: JobSlot,
        saved: SavedGame,
        on_change: Callable[[], None],
        is_deep: bool = False,
        keep: Keep = reviews.keep,
    ) -> None:
        self._store, self._engine, self._on_change = store, engine, on_change
        self._keep = keep
        self.saved, self.nodes, self._is_deep = saved, saved.game.end.line(), is_deep
        # The verdicts are in order from the last move back to the first.
        self.review: dict[Node, Verdict] = {} if is_deep else reviews.load(store, saved)
        self.is_running = False
        self._unsaved = 0

    @property
    def plies(self) -> int:
        return len(self.nodes) - 1

    @property
    def is_complete(self) -> bool:
        return len(self.review) == self.plies

    @property
    def has_every_reason(self) -> bool:
        return self.is_complete and not any(each.lacks_reason for each in self.review.values())

    def resume(self) -> None:
        finish = partial(self._hear, is_last=True)
        self.is_running = not self.is_complete
        if self.is_running:
            last = self.nodes[self.plies - len(self.review)]
            self._engine.ask(ReviewGame(self._is_deep), last, finish, self._hear)
        elif lacking := [
            [n.depth, write_verdict(v)] for n, v in self.review.items() if v.lacks_reason
        ]:
            self._engine.ask(FindReasons(lacking), self.nodes[-1], finish, self._hear)

    def stop(self) -> None:
        self._engine.cancel()
        self.is_running = False
        self._save()

    def _hear(self, batch: Batch, is_last: bool = False) -> None:
        for depth, written in batch:
            node, known = self.nodes[depth], self.review.get(self.nodes[depth])
            if not known or known.lacks_reason:  # A restarted worker begins again.
                self.review[node] = read_verdict(written, self.nodes[depth - 1].position)
                self._unsaved += 1
        if is_last or self.is_complete or self._unsaved > _UNSAVED_SHARE * len(self.review):
            self._save()
        if is_last:
            self.resume()
        self._on_change()

    def _save(self) -> None:
        if self._unsaved and (self.is_complete or not self._is_deep):
            self._unsaved = 0
            if self.is_complete:
                digests.keep(self._store, self.saved, self.review, self._is_deep)
            self._keep(self._store, self.saved, self.review)
