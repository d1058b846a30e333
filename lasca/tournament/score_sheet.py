"""What a table needs to know of one game, and when two records are of the same game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.tournament import names

WITHDRAWN = "Withdrawn"  # The tag that names the side which lost the game by leaving the event.
FORFEITS = {"1-0": "+:-", "0-1": "-:+"}  # The `ResultNote` of a game that was won without play.
_TOO_LONG_TO_RECUR = 20  # Two players may well repeat a game of fewer plies than this.
_WHITES_POINTS = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


@dataclass(frozen=True, eq=False)
class ScoreSheet:
    """A game's tags, its result and how far it went. It is made without replaying the moves."""

    id: str  # Whatever the caller finds the game by.
    tags: Mapping[str, str]
    result: str
    plies: int
    fen: str

    @classmethod
    def of(cls, game: Game, game_id: str) -> "ScoreSheet":
        result = game.outcome.result if game.outcome else "*"
        return cls(game_id, game.tags, result, game.end.depth, game.position.fen())

    @cached_property
    def players(self) -> tuple[str, str]:
        """The keys of White's and Black's names."""
        return names.key(self.tags.get("White", "")), names.key(self.tags.get("Black", ""))

    @property
    def has_two_players(self) -> bool:
        return all(self.players) and len(set(self.players)) == 2

    @cached_property
    def round(self) -> str:
        """The round as it was written, without leading zeros. Empty if it is not known."""
        return names.key(self.tags.get("Round", "")).lstrip("0")

    @property
    def is_finished(self) -> bool:
        return self.result in _WHITES_POINTS

    @property
    def is_whole(self) -> bool:
        """Whether it has both moves and a result."""
        return bool(self.plies) and self.is_finished

    @property
    def is_forfeit(self) -> bool:
        return bool(re.fullmatch(r"\W*\+\W*", self.tags.get("ResultNote", "")))

    @property
    def withdrawn(self) -> str:
        """The key of the player who lost this game by withdrawing, if one did."""
        side = self.tags.get(WITHDRAWN, "")
        has_lost = self.result == ("0-1" if side == str(Color.WHITE) else "1-0")
        return names.key(self.tags.get(side, "")) if has_lost else ""

    def points(self, player: str) -> float:
        """The points of the player with this key. The game must be finished."""
        whites = _WHITES_POINTS[self.result]
        return whites if player == self.players[0] else 1 - whites

    def is_copy_of(self, other: "ScoreSheet") -> bool:
        """Whether two records are of one game."""
        if self.players != other.players:
            return False
        both = (self, other)
        has_same_moves = (self.plies, self.fen) == (other.plies, other.fen)
        # A result with no moves, or a game that was saved half-way, says too little to differ.
        is_partial = not (self.is_whole and other.is_whole)
        if has_same_moves and self.plies >= _TOO_LONG_TO_RECUR:
            return True
        if self.round and other.round:
            return _is_same_round(self.round, other.round) and (has_same_moves or is_partial)
        if len({each.tags.get("Date", "") for each in both} - {""}) > 1:
            return False
        if has_same_moves and self.plies:
            return True
        return not (self.plies and other.plies) and len({self.result, other.result} - {"*"}) < 2


def _is_same_round(one: str, other: str) -> bool:
    """Whether two rounds are the same. `3.2` is the second board of round 3."""
    return one == other or one.startswith(f"{other}.") or other.startswith(f"{one}.")
