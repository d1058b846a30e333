"""The computer as a player. Its generators pause often, and may be dropped at any pause."""

import math
from collections.abc import Generator
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from lasca.engine.analysis import MAX_DEPTH, UNLIMITED, Analysis, Limit
from lasca.engine.analyst import Analyst
from lasca.engine.book import shipped_book
from lasca.engine.counting import counting
from lasca.engine.levels import Level
from lasca.engine.network import KEY, Evaluate, shipped
from lasca.engine.search import TABLE_BITS
from lasca.message import Message
from lasca.rules.board import Color
from lasca.rules.errors import GameOverError
from lasca.rules.move import Move
from lasca.rules.node import Node

if TYPE_CHECKING:
    from lasca.engine.champion import Champion

Result = TypeVar("Result")

_HINT = Limit(nodes=50_000, seconds=1)
_DRAW_OFFER = Limit(nodes=20_000)
_WORSE, _NO_BETTER = 0.3, 0.55  # Winning chances.
_LONG_GAME, _STANDSTILL = 100, 20  # Plies.


def finish(thinking: Generator[object, None, Result]) -> Result:
    """Run a generator to its end, and give what it returns."""
    while True:
        try:
            next(thinking)
        except StopIteration as end:
            result: Result = end.value
            return result


class Computer:
    """Chooses moves, gives hints and weighs draw offers, at any level.

    On the ladder every search starts afresh, so no answer depends on what was asked before.
    """

    @cached_property
    def _champion(self) -> "Champion":
        from lasca.engine.champion import Champion  # The ladder's levels must not wait for it.

        return Champion()

    def choose(
        self, node: Node, level: Level, seed: int, limit: Limit | None = None
    ) -> Generator[None, None, Move]:
        """Choose the level's move. The seed should stay the same for a whole game.

        A limit, as from a clock, can hurry a level of the ladder. The champion uses all of it.
        """
        moves = _moves(node)
        if len(moves) == 1:
            return moves[0]
        if level.uses_clock and (move := (yield from self._champion.proved_move(node))):
            return move
        margin = level.book_margin
        if margin and (move := shipped_book().choose(node.position, margin, seed)):
            return move
        limit = limit or Limit()
        if level.uses_clock:
            if (limit.nodes, limit.seconds, limit.depth) == (UNLIMITED, math.inf, MAX_DEPTH):
                limit = replace(limit, seconds=level.seconds)
            return (yield from self._champion.search(node, limit))
        limit = replace(
            limit,
            nodes=min(limit.nodes, level.nodes),
            seconds=min(limit.seconds, level.seconds),
            depth=min(limit.depth, level.sight),
        )
        network = counting() if level.counts_men else shipped()
        evaluate = _misjudging(network.evaluate, *form(level, seed))
        analyst = Analyst(table_bits(level.nodes), network, evaluate, level.sight)
        analysis = yield from _quietly(analyst.analyse(node, limit, prove=False))
        return analysis.lines[0].moves[0]

    def hint(self, node: Node) -> Generator[None, None, Move]:
        moves = _moves(node)
        if len(moves) == 1:
            return moves[0]
        if scored := shipped_book().moves(node.position):
            return scored[0][0]
        analysis = yield from _quietly(Analyst(table_bits(_HINT.nodes)).analyse(node, _HINT))
        return analysis.lines[0].moves[0]

    def accepts_draw(self, node: Node, color: Color, level: Level) -> Generator[None, None, bool]:
        """Whether to accept: if `color` is worse, or no better in a long or stagnant game.

        Every level judges this soberly: one that misjudged would give away a win.
        """
        _moves(node)
        if level.uses_clock and (yield from self._champion.has_proved(node, color)):
            return False
        analyst = Analyst(table_bits(_DRAW_OFFER.nodes))
        analysis = yield from _quietly(analyst.analyse(node, _DRAW_OFFER, prove=False))
        chances = analysis.lines[0].chances
        played_out = node.depth >= _LONG_GAME or node.quiet_plies >= _STANDSTILL
        own_chances = chances if node.position.turn is color else 1 - chances
        return own_chances < (_NO_BETTER if played_out else _WORSE)


def table_bits(nodes: int) -> int:
    return min(TABLE_BITS, nodes.bit_length())


def form(level: Level, seed: int) -> tuple[int, int]:
    """Give the level's noise for one game, and a salt that decides which positions it misjudges.

    The noise varies from game to game, so that the next level up can sometimes be beaten.
    """
    salt = (2 * seed + 1) * 0x9E3779B97F4A7C15 & KEY
    return level.noise * (50 + (salt >> 20) % 101) // 100, salt


def _misjudging(evaluate: Evaluate, noise: int, salt: int) -> Evaluate:
    """An evaluation whose error in any one position stays the same for a whole game."""

    def misjudge(total: int, side: int) -> int:
        chance = (total & KEY) * salt >> 40
        # The difference of two dice: small errors are common and large ones rare.
        return evaluate(total, side) + (((chance & 1023) - (chance >> 10 & 1023)) * noise >> 10)

    return misjudge if noise else evaluate


def _moves(node: Node) -> list[Move]:
    if moves := node.position.legal_moves():
        return moves
    raise GameOverError(Message("The game is over."))


def _quietly(
    analysing: Generator[Analysis | None, None, Analysis],
) -> Generator[None, None, Analysis]:
    for analysis in analysing:
        if analysis:
            last = analysis
        yield
    return last
