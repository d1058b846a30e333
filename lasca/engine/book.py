"""The opening book: scores of positions, backed up from deep searches, and the proved wins.

The file has the scale of its scores (2 bytes), the number of positions (4 bytes), every position's
key in rising order (4 bytes each), then their scores (2 bytes each), little-endian. A position and
its mirror image are one, and one with a single move is left out. Last comes a zlib stream with a
line `FEN WINNER` for each proved position, in full so that no two can be confused.
"""

import random
import struct
import zlib
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from pathlib import Path

from lasca.engine.chances import DECIDED, SCALE, winning_chances
from lasca.engine.openings import Opening, opening_ahead, opening_of
from lasca.engine.subject import Subject, node_of
from lasca.engine.symmetry import distinct_moves, is_symmetric, mirror_fen, mirror_move
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position

FILE = Path(__file__).with_name("book.bin")
NODES = 500_000  # Searched for each position, unless a forced end was measured sooner.
_HEADER = struct.Struct("<HI")
_LONGEST_FORCED_RUN = 40  # Two officers can have single moves for ever.


@dataclass(frozen=True, slots=True)
class BookMove:
    """What the book says of a move, for the side that makes it."""

    move: Move
    mirror: Move | None  # In a symmetric position, the same move on the other wing.
    score: int
    opening: Opening | None
    position: Position = field(repr=False)  # Before the move.
    winner: Color | None = None  # The side that is proved to win after the move.

    @property
    def chances(self) -> float:
        """The share of the points to expect, from 0 to 1, a draw counting half."""
        return winning_chances(self.score)

    @property
    def proved(self) -> bool:
        """Whether the win or loss has a checked proof. Any other figure is an estimate."""
        return self.winner is not None

    @property
    def line(self) -> tuple[Move, ...]:
        """The move, then the best for both sides as far as the book goes."""
        return (self.move, *shipped_book().line(self.position.play(self.move)))

    @property
    def depth(self) -> int:
        return len(self.line)


def book_moves(subject: Subject) -> list[BookMove]:
    """Every move, best first, with two mirror images as one. Empty outside the book."""
    node = node_of(subject)
    position, earned = node.position, opening_of(node)
    distinct, symmetric = distinct_moves(position), is_symmetric(position)
    return [
        BookMove(
            move,
            mirror_move(move) if symmetric and mirror_move(move) != move else None,
            score,
            opening_ahead(position.play(move)) or earned,
            position,
            None if node.outcome else proved_winner(Node(position).add(move)),
        )
        for move, score in shipped_book().moves(position)
        if move in distinct
    ]


def proved_winner(node: Node) -> Color | None:
    """The side that has a checked proof of a win from here, if the book knows of one.

    A proof begins with no history. It is sure to hold in a game only where the last move was a
    capture or a soldier's, since no draw rule looks back further than that.
    """
    return None if node.quiet_plies else shipped_book().winners.get(book_fen(node.position))


def book_fen(position: Position) -> str:
    """One FEN for a position and its mirror image."""
    return min(fen := position.fen(), mirror_fen(fen))


def book_key(position: Position) -> int:
    return zlib.crc32(book_fen(position).encode())


def next_choice(position: Position, move: Move) -> Position:
    """Where the move and the forced moves after it lead."""
    for _ in range(_LONGEST_FORCED_RUN):
        position = position.play(move)
        if len(moves := position.legal_moves()) != 1:
            break
        move = moves[0]
    return position


def pack(scores: Mapping[int, int], winners: Mapping[str, Color], scale: int = SCALE) -> bytes:
    keys = sorted(scores)
    table = struct.pack(f"<{len(keys)}I{len(keys)}h", *keys, *map(scores.get, keys))
    proved = "".join(f"{fen} {winners[fen].value}\n" for fen in sorted(winners))
    return _HEADER.pack(scale, len(keys)) + table + zlib.compress(proved.encode(), 9)


class Book:
    def __init__(self, packed: bytes) -> None:
        self.scale, count = _HEADER.unpack_from(packed)
        self._keys = struct.unpack_from(f"<{count}I", packed, _HEADER.size)
        self._scores = struct.unpack_from(f"<{count}h", packed, _HEADER.size + 4 * count)
        self._proved = packed[_HEADER.size + 6 * count :]
        # Stepping along a main line asks for the rest of it again at every move.
        self._scored = lru_cache(1024)(self._look_up)

    def __len__(self) -> int:
        return len(self._keys)

    @cached_property
    def winners(self) -> dict[str, Color]:
        """The winner of each proved position, by its `book_fen`."""
        lines = zlib.decompress(self._proved).decode().splitlines()
        return {line[:-2]: Color(line[-1]) for line in lines}

    def scores(self) -> dict[int, int]:
        """The stored score of each position for the side to move, by its `book_key`."""
        return dict(zip(self._keys, self._scores, strict=True))

    def moves(self, position: Position) -> list[tuple[Move, int]]:
        """Every legal move with its score for the mover, best first. Empty outside the book."""
        return list(self._scored(position))

    def line(self, position: Position) -> list[Move]:
        """The best moves from here, until the book ends or a position comes again."""
        line: dict[Position, Move] = {}
        while position not in line and (scored := self._scored(position)):
            line[position] = move = scored[0][0]
            position = position.play(move)
        return list(line.values())

    def choose(self, position: Position, margin: int, seed: int) -> Move | None:
        """Any move that is less than the margin below the best, the better ones more often."""
        scored = self._scored(position)
        if not scored:
            return None
        weights = [max(0, score - scored[0][1] + margin) for _, score in scored]
        chance = random.Random(seed << 32 | book_key(position))
        return chance.choices(scored, weights)[0][0]

    def _look_up(self, position: Position) -> list[tuple[Move, int]]:
        scored = []
        for move in position.legal_moves():
            after = next_choice(position, move)
            key = book_key(after)
            at = bisect_left(self._keys, key)
            if self._keys[at : at + 1] != (key,):
                return []
            score = self._scores[at]
            if abs(score) <= DECIDED:  # The book may have been made with another SCALE.
                score = round(score * SCALE / self.scale)
            scored.append((move, score if after.turn is position.turn else -score))
        return sorted(scored, key=lambda entry: (-entry[1], entry[0].path))


@cache
def shipped_book() -> Book:
    return Book(FILE.read_bytes())
