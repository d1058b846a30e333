"""The opening book: scores of positions, backed up from deep searches.

The file is every position's key in rising order (4 bytes each), then their scores (2 bytes each),
little-endian. A position and its mirror image are one, and one with a single move is left out.
"""

import random
import struct
import zlib
from bisect import bisect_left
from functools import cache
from pathlib import Path

from lasca.rules.move import Move
from lasca.rules.position import Position

FILE = Path(__file__).with_name("book.bin")
_LONGEST_FORCED_RUN = 40  # Two officers can have single moves for ever.


def book_key(position: Position) -> int:
    fen = position.fen()
    ranks = [",".join(rank.split(",")[::-1]) for rank in fen[:-2].split("/")]
    return zlib.crc32(min(fen, "/".join(ranks) + fen[-2:]).encode())


def next_choice(position: Position, move: Move) -> Position:
    """Where the move and the forced moves after it lead."""
    for _ in range(_LONGEST_FORCED_RUN):
        position = position.play(move)
        if len(moves := position.legal_moves()) != 1:
            break
        move = moves[0]
    return position


def pack(scores: dict[int, int]) -> bytes:
    keys = sorted(scores)
    return struct.pack(f"<{len(keys)}I{len(keys)}h", *keys, *map(scores.get, keys))


class Book:
    def __init__(self, packed: bytes) -> None:
        count = len(packed) // 6
        self._keys = struct.unpack_from(f"<{count}I", packed)
        self._scores = struct.unpack_from(f"<{count}h", packed, 4 * count)

    def __len__(self) -> int:
        return len(self._keys)

    def moves(self, position: Position) -> list[tuple[Move, int]]:
        """Every legal move with its score for the mover, best first. Empty outside the book."""
        scored = []
        for move in position.legal_moves():
            after = next_choice(position, move)
            key = book_key(after)
            at = bisect_left(self._keys, key)
            if self._keys[at : at + 1] != (key,):
                return []
            scored.append((move, self._scores[at] * (1 if after.turn is position.turn else -1)))
        return sorted(scored, key=lambda entry: -entry[1])

    def choose(self, position: Position, margin: int, seed: int) -> Move | None:
        """Any move within the margin of the best, the better ones more often."""
        scored = self.moves(position)
        if not scored:
            return None
        weights = [max(0, score - scored[0][1] + margin + 1) for _, score in scored]
        chance = random.Random(seed << 32 | book_key(position))
        return chance.choices(scored, weights)[0][0]


@cache
def shipped_book() -> Book:
    return Book(FILE.read_bytes())
