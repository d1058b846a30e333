"""The figures that Progress shows, worked out from the stored summaries and digests."""

from collections import Counter, defaultdict
from typing import NamedTuple

from lasca.coach.progress.weaknesses import weaknesses
from lasca.engine.levels import Level
from lasca.rules.board import Color
from lasca.storage import digests
from lasca.storage.game_entry import Standing, Summary
from lasca.storage.own_games import own_games
from lasca.storage.puzzle_progress import PuzzleStore
from lasca.storage.store import Store

FEWEST_CHOICES = 5  # With fewer, one move would decide a game's accuracy.

Results = Counter[Standing]


class Accuracy(NamedTuple):
    date: str  # As in PDN.
    percent: int


class ProgressReport:
    def __init__(self, store: Store, games: list[Summary]) -> None:
        own = own_games(games)
        self.games, self.reviewed = len(own), 0
        self.accuracies: list[Accuracy] = []  # The earliest first.
        self.by_level: defaultdict[Level | None, Results] = defaultdict(Counter)  # None is people.
        self.by_side: defaultdict[Color, Results] = defaultdict(Counter)
        self.by_opening: defaultdict[str, Results] = defaultdict(Counter)  # Only reviewed games.
        for game in reversed(own):
            self._count(game, digests.load(store, game))
        mistakes = digests.recent_mistakes(store, own)
        self.recent_games, self.weaknesses = len(mistakes), weaknesses(mistakes)
        self.ratings = PuzzleStore(store).progress().ratings()

    def _count(self, game: Summary, digest: digests.Digest | None) -> None:
        side, standing = game.own_color, game.standing
        assert side
        self.by_level[game.seats.opposing_level if game.seats else None][standing] += 1
        self.by_side[side][standing] += 1
        if digest:
            self.reviewed += 1
            self.by_opening[digest.opening][standing] += 1
            percent = digest.accuracy[side]
            if percent is not None and digest.choices[side] >= FEWEST_CHOICES:
                self.accuracies.append(Accuracy(game.tags.get("Date", ""), percent))
