"""The computer as a player. Its generators pause often, and may be dropped at any pause."""

from collections.abc import Generator
from contextlib import suppress
from typing import TypeVar

from lasca.engine.chances import DECIDED, WIN
from lasca.engine.levels import LEVELS, Level
from lasca.engine.network import KEY, shipped
from lasca.engine.routes import to_move
from lasca.engine.search import OutOfNodesError, Search
from lasca.engine.state import mover_for
from lasca.rules.board import Color
from lasca.rules.errors import GameOverError
from lasca.rules.move import Move
from lasca.rules.node import Node

Result = TypeVar("Result")


def finish(thinking: Generator[object, None, Result]) -> Result:
    """Run a generator to its end, and give what it returns."""
    while True:
        try:
            next(thinking)
        except StopIteration as end:
            result: Result = end.value
            return result


class Opponent:
    def choose(self, node: Node, level: Level, seed: int) -> Generator[None, None, Move]:
        return (yield from _think(node, level, seed))[0]

    def hint(self, node: Node) -> Generator[None, None, Move]:
        return (yield from _think(node, LEVELS[8], 0))[0]

    def accepts_draw(self, node: Node, color: Color, level: Level) -> Generator[None, None, bool]:
        _, score = yield from _think(node, LEVELS[7], 0)
        return (score if node.position.turn is color else -score) < (1 if node.ply > 60 else -200)


def _think(node: Node, level: Level, seed: int) -> Generator[None, None, tuple[Move, int]]:
    mover = mover_for(shipped())
    root = mover.state(node)
    routes, score = list(root.routes()), 0
    if not routes:
        raise GameOverError(f"The game is over. {node.outcome}")

    def evaluate(total: int, side: int) -> int:
        noise = ((total & KEY) * (2 * seed + 1) >> 30) % (2 * level.noise + 1) - level.noise
        return mover.network.evaluate(total, side) + noise

    past = [mover.state(earlier).key for earlier in node.repeatable()][::-1]
    search = Search(mover, {}, past, level.nodes, evaluate, level.sight)
    with suppress(OutOfNodesError):
        for depth in range(min(level.sight, 40)):
            alpha = -WIN
            for route in routes[:]:
                found = -(yield from search.score(mover.play(root, route), depth, -WIN, -alpha, 1))
                if found > alpha:
                    alpha = score = found
                    routes.remove(route)
                    routes.insert(0, route)
            if abs(score) > DECIDED:
                break
    return to_move(routes[0]), score
