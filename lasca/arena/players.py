"""What a match asks of a player, and the players that come with the package."""

import random
from typing import Protocol

from lasca.engine.api import Opponent
from lasca.rules.move import Move
from lasca.rules.node import Node


class ForfeitError(Exception):
    """The player gave no move, and loses the game. The message says what happened."""

    def __init__(self, reason: str, on_time: bool = False) -> None:
        super().__init__(reason)
        self.on_time = on_time


class Contestant(Protocol):
    """One side of a match."""

    def new_game(self, seed: int) -> None: ...

    def choose(self, node: Node) -> Move:
        """Choose a legal move, or raise `ForfeitError`."""


class RandomMover:
    def __init__(self) -> None:
        self._chance = random.Random(0)

    def new_game(self, seed: int) -> None:
        self._chance.seed(seed)

    def choose(self, node: Node) -> Move:
        return self._chance.choice(node.position.legal_moves())


class LevelPlayer:
    def __init__(self, level: int) -> None:
        self._level, self._opponent = level, Opponent(level, seed=0)

    def new_game(self, seed: int) -> None:
        self._opponent = Opponent(self._level, seed=seed)

    def choose(self, node: Node) -> Move:
        return self._opponent.choose(node)
