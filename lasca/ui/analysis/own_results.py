"""How the player's own games went after each move of an opening."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from lasca.engine.book import book_key
from lasca.notation.tags import WINNERS
from lasca.notation.tokens import tokens
from lasca.rules.board import Color
from lasca.rules.errors import LascaError
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position
from lasca.storage.library import Library

# Only the latest games count, because each is replayed as far as the position on the board.
GAMES_COUNTED = 300


class Tally(NamedTuple):
    won: int
    drawn: int
    lost: int


class _OwnGame:
    """One of the player's games. Its moves are read only as far as they are asked for."""

    def __init__(self, text: str, side: Color, winner: Color | None, root: Node) -> None:
        self.side, self.result = (
            side,
            "drawn" if not winner else "won" if winner is side else "lost",
        )
        self._moves, self._line = _main_line(text), [root]

    def key_after(self, plies: int) -> int | None:
        try:
            for move in islice(self._moves, max(0, plies + 1 - len(self._line))):
                self._line.append(self._line[-1].play(move))
        except LascaError:  # The entry is damaged.
            self._moves = iter(())
        return _key(self._line[plies]) if plies < len(self._line) else None


class OwnResults:
    """The player's results by position, whatever the order of the moves, and on either wing."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._counts = lru_cache(64)(self._count)

    def after(self, node: Node, move: Move, side: Color) -> Tally:
        """The results after a move, in the finished games in which the player had this side."""
        counts, key = self._counts(node), book_key(node.position.play(move))
        return Tally(*(counts[key, side, result] for result in Tally._fields))

    def _count(self, node: Node) -> Counter[tuple[int | None, Color, str]]:
        return Counter(
            (game.key_after(node.depth + 1), game.side, game.result)
            for game in self._games
            if game.key_after(node.depth) == _key(node)
        )

    @cached_property
    def _games(self) -> list[_OwnGame]:
        root = Node(Position())  # The games share one tree, so a common opening is played once.
        games = (
            _OwnGame(summary.pdn, side, WINNERS.get(summary.result), root)
            for summary in self._library.summaries()
            if summary.result != "*" and summary.seats and (side := summary.seats.own_color)
        )
        return list(islice(games, GAMES_COUNTED))


@lru_cache(4096)
def _key(node: Node) -> int:
    return book_key(node.position)


def _main_line(text: str) -> Iterator[str]:
    """The moves of a PDN's main line, or none if the game began from a position of its own."""
    depth = 0
    for token in tokens(text, is_pdn=True):
        if token.kind == "tag" and token.text.startswith("[FEN "):
            return
        depth += (token.kind == "open") - (token.kind == "close")
        if token.kind == "move" and not depth:
            yield token.text
