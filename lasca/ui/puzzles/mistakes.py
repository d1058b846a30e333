"""My mistakes: one queue for missed puzzles and for the errors in one's own reviewed games."""

from collections.abc import Iterator
from typing import NamedTuple

from lasca.coach.progress import weaknesses
from lasca.coach.progress.digest import Mistake, mistakes_in
from lasca.coach.puzzles.collection import puzzles
from lasca.coach.puzzles.days import day_of
from lasca.coach.puzzles.repetition import NEW, Card
from lasca.message import Message
from lasca.storage import digests, reviews
from lasca.storage.game_entry import Summary
from lasca.storage.own_games import own_games, own_sides
from lasca.storage.puzzle_progress import PuzzleStore
from lasca.storage.store import REVIEW
from lasca.ui.context import Context
from lasca.ui.puzzles.series import HOME, MISSED

ROUTE = "/puzzle/mistakes"
_GAMES_A_BATCH = 50


class Queued(NamedTuple):
    id: str  # The position's id, so that a mistake made in two games is one mistake.
    route: str
    card: Card


def in_batches(context: Context) -> Iterator[list[Queued]]:
    """Give the missed puzzles, oldest first, and then each game's errors, latest game first.

    A game that has only a digest gives just the errors that have been tried. Otherwise all the old
    games that were reviewed in the background would flood the queue.
    """
    store, stored = context.store, PuzzleStore(context.store)
    cards = stored.cards()
    names = [name for name in (*stored.progress().missed, *cards) if name in puzzles()]
    yield [Queued(name, f"/puzzle/{name}/{MISSED}", cards.get(name, NEW)) for name in names]
    reviewed = {key.removeprefix(REVIEW) for key in store.keys(REVIEW)}
    games = []
    for game_id in reviewed | digests.games_with(store, cards.keys() - puzzles().keys()):
        games.append(context.library.summary(game_id))
        if len(games) % _GAMES_A_BATCH == 0:
            yield []
    for game in sorted(filter(None, games), key=lambda game: -game.updated):
        yield [
            Queued(one.position, f"{ROUTE}/{game.id}/{one.ply}", cards.get(one.position, NEW))
            for one in in_game(context, game)
            if one.answers and (game.id in reviewed or one.position in cards)
        ]


def in_game(context: Context, game: Summary) -> list[Mistake]:
    """Read the player's mistakes in a game from its digest, or else from its stored review."""
    sides, found = own_sides(game), digests.own_mistakes(context.store, game)
    if found is None and sides and (saved := context.library.open(game.id)):
        found = mistakes_in(reviews.load(context.store, saved))
    return [mistake for mistake in found or () if mistake.side in sides]


def drill(context: Context, topic: str) -> list[tuple[str, Mistake]]:
    """Choose the mistakes that drill one of the weaknesses that Progress names."""
    games = own_games(context.library.summaries())
    return weaknesses.drill(digests.recent_mistakes(context.store, games), topic)


def next_route(context: Context) -> str:
    """The route of the first mistake that is due. If none is, say so and give the puzzles' home."""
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
