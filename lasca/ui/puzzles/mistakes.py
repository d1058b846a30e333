"""My mistakes: one queue for missed puzzles and for the errors in one's own reviewed games."""

from collections.abc import Iterator
from typing import NamedTuple

from lasca.coach.puzzles.collection import puzzles
from lasca.coach.puzzles.days import day_of
from lasca.coach.puzzles.puzzle import id_of
from lasca.coach.puzzles.repetition import NEW, Card
from lasca.message import Message
from lasca.storage import reviews
from lasca.storage.puzzle_progress import PuzzleStore
from lasca.storage.store import REVIEW
from lasca.ui.context import Context
from lasca.ui.puzzles.series import HOME, MISSED

ROUTE = "/puzzle/mistakes"


class Queued(NamedTuple):
    id: str  # That of the position, so a mistake made in two games is one mistake.
    route: str
    card: Card


def in_batches(context: Context) -> Iterator[list[Queued]]:
    """Give the missed puzzles, oldest first, and then each game's errors, latest game first.

    A game is replayed only when its turn comes, since that is slow.
    """
    stored = PuzzleStore(context.store)
    cards = stored.cards()
    names = [name for name in (*stored.progress().missed, *cards) if name in puzzles()]
    yield [Queued(name, f"/puzzle/{name}/{MISSED}", cards.get(name, NEW)) for name in names]
    ids = [key.removeprefix(REVIEW) for key in context.store.keys(REVIEW)]
    summaries = filter(None, map(context.library.summary, ids))
    for summary in sorted(summaries, key=lambda summary: -summary.updated):
        if saved := context.library.open(summary.id):
            yield [
                Queued(name, f"{ROUTE}/{saved.id}/{mistake.ply}", cards.get(name, NEW))
                for mistake in reviews.mistakes(context.store, saved)
                for name in [id_of(mistake.position)]
            ]


def next_route(context: Context) -> str:
    """Lead to the first mistake that is due or, with a word of why, to the puzzles' home."""
    today, has_any = day_of(context.host.now()), False
    for batch in in_batches(context):
        for queued in batch:
            if queued.card.is_due(today):
                return queued.route
            has_any = True
    if has_any:
        context.tell(Message("You have no more mistakes to practise today."), briefly=True)
    else:
        context.tell(Message("You have no mistakes to practise yet."), briefly=True)
    return HOME
