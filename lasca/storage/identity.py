"""Which game is which. One that comes without an id gets it from its players and its moves."""

import re
from functools import cached_property
from zlib import crc32

from lasca.notation.tags import ROSTER
from lasca.rules.game import Game
from lasca.storage.exports import published
from lasca.storage.game_entry import Summary
from lasca.storage.library import Library
from lasca.storage.revisions import GAME_ID, main_line, result

OTHER_ID = "OriginalGameId"  # The tag that keeps the `GameId` which another program gave.
_IDENTIFYING_TAGS = (*ROSTER, "Time", OTHER_ID)

# Games that differ in this are different games, and a summary has all of it.
Outline = tuple[int, str, str]


def own_id(game: Game) -> str | None:
    """The id that the game came with, if it is one of ours."""
    text = game.tags.get(GAME_ID, "")
    return text if re.fullmatch("[0-9a-f]{12}", text) else None


def derived_id(game: Game) -> str:
    """The id for a game that has none. Notes do not change it, and every browser finds the same."""
    tags = [game.tags.get(name, "") for name in _IDENTIFYING_TAGS]
    facts = [*tags, game.start.fen(), *main_line(game), *result(game).values()]
    encoded = "\n".join(facts).encode(errors="replace")
    return f"{crc32(encoded):08x}{crc32(encoded[::-1]) & 0xFFFF:04x}"


def has_own_id(stored: Summary) -> bool:
    """Whether its text names its id. Earlier releases left that out of an imported game."""
    return f"\n[{GAME_ID} " in stored.pdn


def outline(game: Summary) -> Outline:
    return game.plies, game.fen, game.tags.get("Round", "")


class Twins:
    """Finds the game in the library that has the same players, occasion and moves as another."""

    def __init__(self, library: Library, own_name: str) -> None:
        self._library, self._own_name = library, own_name
        self._replayed: dict[Outline, dict[str, Summary]] = {}

    def may_have(self, game: Summary) -> bool:
        """Whether the game could have a twin. It replays no move."""
        return outline(game) in self._by_outline

    def of(self, game: Game) -> Summary | None:
        key = game.end.depth, game.position.fen(), game.tags.get("Round", "")[:100]
        if key not in self._by_outline:
            return None
        if key not in self._replayed:
            self._replayed[key] = {
                each: summary
                for summary in self._by_outline[key]
                if (saved := self._library.open(summary.id))
                for each in self.ids(saved.game)
            }
        return next(filter(None, map(self._replayed[key].get, self.ids(game))), None)

    def ids(self, game: Game) -> list[str]:
        """The ids that the game would be given, as it is and as it is shared with others."""
        shared = [published(game, name) for name in (self._own_name, "")]
        return list(dict.fromkeys(map(derived_id, [game, *shared])))

    @cached_property
    def _by_outline(self) -> dict[Outline, list[Summary]]:
        found: dict[Outline, list[Summary]] = {}
        for summary in self._library.summaries():
            found.setdefault(outline(summary), []).append(summary)
        return found
