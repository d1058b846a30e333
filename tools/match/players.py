"""Who can play a match."""

import random
import re
import shlex
import subprocess
import time
from pathlib import Path
from typing import Protocol

from lasca import LascaError, Move
from lasca.engine.levels import LEVELS
from lasca.engine.tuning import Tuning
from lasca.rules.node import Node
from tools.native.player import NativeEngine, NativeLevel

HELP = """A player is a kind, then its settings, split by commas:
  native,nodes=5000[,network=FILE][,window=20 ...]   the compiled engine, with any of its Tuning
  level,number=3                                     one of the app's opponents, compiled
  process,command=lasca engine,go=movetime 50        any program that speaks the protocol
  random
"""


class Player(Protocol):
    def new_game(self, seed: int) -> None: ...

    def choose(self, node: Node) -> Move: ...


class RandomMover:
    def __init__(self) -> None:
        self._chance = random.Random(0)

    def new_game(self, seed: int) -> None:
        self._chance.seed(seed)

    def choose(self, node: Node) -> Move:
        return self._chance.choice(node.position.legal_moves())


class Process:
    """The program should end when its input does."""

    def __init__(self, command: str, go: str) -> None:
        self.command, self._go, self.nodes, self.seconds = command, go, 0, 0.0
        self._process = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def _send(self, text: str) -> None:
        print(text, file=self._process.stdin, flush=True)

    def new_game(self, seed: int) -> None:
        self._send("ucinewgame")

    def choose(self, node: Node) -> Move:
        nodes, started = 0, time.perf_counter()
        self._send(f"position startpos moves {' '.join(map(str, node.moves()))}\ngo {self._go}")
        for reply in self._process.stdout or ():
            if reply.startswith("info string error"):
                raise LascaError(f"{self.command} said: {reply.strip()}")
            if count := re.search(r" nodes (\d+)", reply):
                nodes = int(count[1])
            if reply.startswith("bestmove"):
                self.nodes += nodes
                self.seconds += time.perf_counter() - started
                return Move.parse(reply.split()[1])
        raise LascaError(f"{self.command} ended without a move.")


def read_player(text: str) -> Player:
    kind, *parts = text.split(",")
    settings = dict(part.partition("=")[::2] for part in parts)
    try:
        match kind, settings:
            case "native", {"nodes": nodes, **rest}:
                network = Path(rest.pop("network")).read_bytes() if "network" in rest else None
                tuning = Tuning(**{name: int(value) for name, value in rest.items()})
                return NativeEngine(int(nodes), network, tuning)
            case "level", {"number": number} if 1 <= int(number) <= len(LEVELS):
                return NativeLevel(LEVELS[int(number) - 1])
            case "process", _:
                return Process(**settings)
            case "random", _:
                return RandomMover()
    except (OSError, TypeError, ValueError) as error:
        raise LascaError(f"{text}: {error}") from None
    raise LascaError(f"{text} is not a player. {HELP}")
