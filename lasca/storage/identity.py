"""Which game is which. One that comes without an id gets it from its players and its moves."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice, product
from zlib import crc32

from lasca.notation.tags import ROSTER
from lasca.rules.game import Game
from lasca.storage.exports import published
from lasca.storage.game_entry import Summary
from lasca.storage.library import Library
from lasca.storage.revisions import GAME_ID, RESULT, main_line, result

OTHER_ID = "OriginalGameId"  # The tag that keeps the `GameId` which another program gave.
_IDENTIFYING_TAGS = (*ROSTER, "Time", OTHER_ID, RESULT)
_MOST_EARLIER_FORMS = 500  # How many earlier forms of a game's details are tried for a twin.


def own_id(game: Game) -> str | None:
    """The id that the game came with, if it is one of ours."""
    text = game.tags.get(GAME_ID, "")
    return text if re.fullmatch("[0-9a-f]{12}", text) else None


def derived_id(game: Game) -> str:
    """The id for a game that has none. Notes do not change it, and every browser finds the same."""
    tags = game.tags | result(game)
    return _hashed(game, [[tags.get(name, "") for name in _IDENTIFYING_TAGS]])[0]


def _hashed(game: Game, forms: Iterable[Sequence[str]]) -> list[str]:
    """Hash the game's moves with each form of its identifying tags, the last being its result."""
    moves = [game.start.fen(), *main_line(game)]
    texts = ("\n".join([*tags, *moves, *filter(None, [score])]) for *tags, score in forms)
    encoded = (text.encode(errors="replace") for text in texts)
    return [f"{crc32(each):08x}{crc32(each[::-1]) & 0xFFFF:04x}" for each in encoded]


def has_own_id(stored: Summary) -> bool:
    """Whether its text names its id. Earlier releases left that out of an imported game."""
    return f"\n[{GAME_ID} " in stored.pdn


class Twins:
    """Finds the game in the library that has, or once had, the details and moves of another."""

    def __init__(self, library: Library, own_name: str) -> None:
        self._library, self._own_name = library, own_name
        self._replayed: dict[tuple[int, str], dict[str, Summary]] = {}

    def may_have(self, game: Summary) -> bool:
        """Whether the game could have a twin. It replays no move."""
        return (game.plies, game.fen) in self._by_ending

    def of(self, game: Game) -> Summary | None:
        key = game.end.depth, game.position.fen()
        if key not in self._by_ending:
            return None
        if key not in self._replayed:
            opened = ((each, self._library.open(each.id)) for each in self._by_ending[key])
            games = [(summary, saved.game) for summary, saved in opened if saved]
            earlier = {name: each for each, one in games for name in self._earlier_ids(each, one)}
            present = {name: each for each, one in games for name in self._ids(one)}
            self._replayed[key] = earlier | present
        return next(filter(None, map(self._replayed[key].get, self._ids(game))), None)

    def _forms(self, game: Game) -> list[Game]:
        """The game as it is, and as it is shared with others."""
        return [game, *(published(game, name) for name in (self._own_name, ""))]

    def _ids(self, game: Game) -> list[str]:
        return list(dict.fromkeys(map(derived_id, self._forms(game))))

    def _earlier_ids(self, stored: Summary, game: Game) -> list[str]:
        """The ids that the game would have been given before its details were edited."""
        revisions = stored.revisions
        if not (revisions.counts or revisions.former):
            return []
        forms = [each.tags | result(each) for each in self._forms(game)]
        choices = []
        for name in _IDENTIFYING_TAGS:
            texts = [*(tags.get(name, "") for tags in forms), *revisions.former.get(name, ())]
            if revisions.count(name):  # It may have been empty, or filled in by an export.
                texts += ["", self._own_name] if name in ("White", "Black") else [""]
            choices.append(dict.fromkeys(texts))
        return _hashed(game, islice(product(*choices), _MOST_EARLIER_FORMS))

    @cached_property
    def _by_ending(self) -> dict[tuple[int, str], list[Summary]]:
        """The games by their length and last position, which a summary knows."""
        found: dict[tuple[int, str], list[Summary]] = {}
        for summary in self._library.summaries():
            found.setdefault((summary.plies, summary.fen), []).append(summary)
        return found
