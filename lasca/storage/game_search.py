"""Finding games in the library."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from lasca.match.saved import player_name
from lasca.notation import dates
from lasca.rules.board import Color
from lasca.storage.game_entry import Standing, Summary
from lasca.storage.game_heading import names
from lasca.storage.store import Entry, Store, field

_KEY = "games.search"
# Letters that Unicode does not divide into a plain letter and an accent, and the apostrophes.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys("’‘ʼ′")
)
Facts = list[str]
ELSEWHERE = "elsewhere"  # The kind of a game that was not played on this device.
RESULTS: dict[str, Callable[[Summary], bool]] = {
    "won": lambda game: game.standing is Standing.WON,
    "lost": lambda game: game.standing is Standing.LOST,
    "drawn": lambda game: game.standing is Standing.DRAWN,
    "white": lambda game: game.result == "1-0",
    "black": lambda game: game.result == "0-1",
    "unfinished": lambda game: game.result == "*",
}
# Each gives a game's place, and whether the highest comes first.
ORDERS: dict[str, tuple[Callable[[Summary], Any], bool]] = {
    "latest": (lambda game: game.updated, True),
    "earliest": (lambda game: game.updated, False),
    "date": (lambda game: dates.sort_key(game.tags.get("Date", "")), True),
    "players": (lambda game: [folded(name) for name in names(game)], False),
    "longest": (lambda game: game.plies, True),
    "shortest": (lambda game: game.plies, False),
}


@dataclass(frozen=True)
class GameSearch:
    """Which games are listed, and in what order. An empty field lets every game through."""

    words: str = ""
    opponent: str = ""
    result: str = ""
    kind: str = ""
    order: str = "latest"
    page: int = 0

    @classmethod
    def last(cls, tab_store: Store) -> "GameSearch":
        def parse(entry: Entry) -> GameSearch:
            return cls(
                **{name: field(entry, name, type(usual)) for name, usual in asdict(cls()).items()}
            )

        return tab_store.read(_KEY, parse) or cls()

    def remember(self, tab_store: Store) -> None:
        tab_store.write(_KEY, asdict(self))

    @property
    def filters(self) -> int:
        return sum(map(bool, (self.opponent, self.result, self.kind)))

    def among(self, games: list[Summary], shown: Callable[[Summary], Facts]) -> list[Summary]:
        """The games that fit, in order. `shown` gives the facts in which words are looked for."""
        place, descending = ORDERS.get(self.order, ORDERS["latest"])
        found = list(filter(self._fits, games))
        if words := folded(self.words).split():
            # "Round 3" should not find round 1 of 3 May, so whole phrases are tried first.
            texts = [f" {folded(' '.join(shown(game)))} " for game in found]
            phrase = " ".join(words)
            phrase = f" {phrase} " if words[-1].isdecimal() and len(words) > 1 else phrase
            wanted = [phrase] if any(phrase in text for text in texts) else words
            pairs = zip(found, texts, strict=True)
            found = [game for game, text in pairs if all(word in text for word in wanted)]
        return sorted(found, key=place, reverse=descending)

    def _fits(self, game: Summary) -> bool:
        if self.kind and self.kind != (game.seats.kind if game.seats else ELSEWHERE):
            return False
        if self.result in RESULTS and not RESULTS[self.result](game):
            return False
        return not self.opponent or self.opponent in _opponents(game)


def folded(text: str) -> str:
    """The text as a search compares it: without capitals, accents or punctuation."""
    if not text.isascii():
        parts = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
        text = "".join(part for part in parts if not unicodedata.combining(part))
    return " ".join(re.findall(r"[^\W_]+|[^\x00-\u2bff]", re.sub("['`]", "", text.lower())))


def opponents(games: list[Summary], most: int = 100) -> list[str]:
    counts = Counter(name for game in games for name in _opponents(game))
    return sorted((name for name, _count in counts.most_common(most)), key=folded)


def _opponents(game: Summary) -> list[str]:
    """The player's opponent or, in other people's games, both players."""
    if own := game.own_color:
        return [player_name(game.tags, own.opponent)]
    return [player_name(game.tags, color) for color in Color if str(color) in game.tags]
