"""What the guide says, as facts. Every one is looked up in the book when the guide is opened."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

from lasca.engine.book import BookMove, book_moves
from lasca.rules.game import Game
from lasca.rules.move import Move
from lasca.rules.node import Node

PLAYED = Path(__file__).with_name("played.json")  # Written by tools/openings.py.
_DEFENCES, _TRAPS = 2, 5
TRAP_LOSS = 0.15  # The least of a side's chances that a trap gives away.
LINE_PLIES = 8  # How much of a line the guide shows.


class Choice(NamedTuple):
    """A move in the book, with the position in which it is made."""

    node: Node
    entry: BookMove
    best: BookMove  # The book's best move there, which may be `entry` itself.
    sequel: tuple[Move, ...] = ()  # The engine's line after the move, where the book's is short.

    @property
    def line(self) -> tuple[Move, ...]:
        return (self.entry.move, *self.sequel) if self.sequel else self.entry.line

    @property
    def after(self) -> Node:
        return self.node.play(self.entry.move)


class Trap(NamedTuple):
    """A move that is proved to lose, and the number of games in the sample that had it."""

    choice: Choice
    games: int


class Sample(NamedTuple):
    """The openings of games between some of the computer's levels."""

    games: int
    levels: list[int]
    lines: dict[str, int]  # For each line, how many games had its last move, commonest first.
    sequels: dict[str, str]  # The engine's line after each line that the book ends too soon.


class Theory(NamedTuple):
    """All the facts in the guide."""

    first_moves: list[Choice]
    defences: list[list[Choice]]  # Black's best answers to each first move.
    sample: Sample
    traps: list[Trap]

    @classmethod
    def from_book(cls) -> Self:
        firsts, sample = _choices(Game().root), Sample(**json.loads(PLAYED.read_bytes()))
        traps = list(islice(_traps(sample), _TRAPS))
        return cls(firsts, [_defences(first) for first in firsts], sample, traps)


def _defences(first: Choice) -> list[Choice]:
    """Black's best moves where Black first has a choice, if White follows the book."""
    node = first.node
    for move in first.entry.line:
        node = node.play(move)
        if node.ply % 2 and len(choices := _choices(node)) > 1:
            return choices[:_DEFENCES]
    return []


def _traps(sample: Sample) -> Iterator[Trap]:
    """The moves that turn a playable position into a proved loss, most played first."""
    root = Game().root
    for line, games in sample.lines.items():
        *earlier, last = map(Move.parse, line.split())
        node = root
        for move in earlier:
            node = node.play(move)
        for choice in _choices(node) if earlier else ():
            entry, best = choice.entry, choice.best
            is_lost = entry.winner is node.position.turn.opponent
            if last == entry.move and is_lost and best.chances >= TRAP_LOSS:
                sequel = tuple(map(Move.parse, sample.sequels.get(line, "").split()))
                yield Trap(choice._replace(sequel=sequel), games)


def _choices(node: Node) -> list[Choice]:
    entries = book_moves(node)
    return [Choice(node, entry, entries[0]) for entry in entries]
