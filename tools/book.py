"""Build the opening book by drop-out expansion. An interrupted run goes on where it stopped.

Each round follows the cheapest path to a leaf and scores all of that leaf's successors. A path
costs a little for each choice on it, and whatever its moves give away, so good lines run deep and
bad ones drop out early.
"""

import argparse
import json
import math
import zlib
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from lasca import Move, Position
from lasca.engine import book
from lasca.engine.book import book_key, next_choice
from lasca.engine.chances import DECIDED, WIN
from lasca.engine.network import WEIGHTS
from lasca.engine.openings import NAMED
from lasca.rules.node import Node
from tools.native.player import NativeEngine

CHOICE_COST = 70


@dataclass(eq=False)
class Entry:
    position: Position
    score: int
    cost: float = 0  # Of the cheapest path from here to a leaf.
    successors: list["Entry"] = field(default_factory=list)
    parents: list["Entry"] = field(default_factory=list)

    def worth(self, successor: "Entry") -> int:
        return (
            successor.score if successor.position.turn is self.position.turn else -successor.score
        )

    def cost_by(self, successor: "Entry") -> float:
        return CHOICE_COST + self.score - self.worth(successor) + successor.cost

    def back_up(self) -> None:
        self.score = max(map(self.worth, self.successors))
        self.cost = min(map(self.cost_by, self.successors))
        for parent in self.parents:
            parent.back_up()

    def comes_after(self, other: "Entry") -> bool:
        return self is other or any(parent.comes_after(other) for parent in self.parents)


class Builder:
    """`searched` has the scores of earlier searches by FEN, and receives the new ones."""

    def __init__(self, nodes: int, searched: dict[str, int]) -> None:
        self._engine, self._searched = NativeEngine(nodes), searched
        self.entries: dict[int, Entry] = {}
        self._root = self._entry(Position())
        self._expand(self._root)
        for _, moves in NAMED:
            position = Position()
            for move in moves.split():
                self._expand(self._entry(next_choice(position, Move.parse(move))))
                position = position.play(move)

    def grow(self) -> None:
        entry = self._root
        while entry.successors:
            entry = min(entry.successors, key=entry.cost_by)
        self._expand(entry)

    def packed(self) -> bytes:
        return book.pack({key: entry.score for key, entry in self.entries.items()})

    def _entry(self, position: Position) -> Entry:
        key, fen = book_key(position), position.fen()
        if key not in self.entries:
            if fen not in self._searched:
                self._searched[fen] = self._search(position)
            score = self._searched[fen]
            self.entries[key] = Entry(position, score, math.inf if abs(score) > DECIDED else 0)
        return self.entries[key]

    def _search(self, position: Position) -> int:
        if not position.legal_moves():
            return -WIN
        self._engine.new_game(0)  # So that a resumed run finds the same scores.
        self._engine.choose(Node(position))
        return int(self._engine.machine["score"])

    def _expand(self, entry: Entry) -> None:
        if entry.successors:
            return
        for move in entry.position.legal_moves():
            successor = self._entry(next_choice(entry.position, move))
            if entry.comes_after(successor):
                successor = Entry(successor.position, 0, math.inf)  # A repetition.
            entry.successors.append(successor)
            successor.parents.append(entry)
        entry.back_up()


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.book", description=__doc__)
    parser.add_argument("--positions", type=int, default=7000)
    parser.add_argument("--nodes", type=int, default=100_000, help="for each position")
    parser.add_argument(
        "--work", type=Path, default=Path("training-data"), help="for the searches so far"
    )
    parser.add_argument("--output", type=Path, default=book.FILE)
    args = parser.parse_args()

    args.work.mkdir(parents=True, exist_ok=True)
    saved = args.work / f"book-{zlib.crc32(WEIGHTS.read_bytes()):08x}-{args.nodes}.json"
    searched = json.loads(saved.read_text()) if saved.exists() else {}
    try:
        builder = Builder(args.nodes, searched)
        with tqdm(total=args.positions, unit="position", disable=None) as progress:
            while len(builder.entries) < args.positions:
                builder.grow()
                progress.update(len(builder.entries) - progress.n)
    finally:
        saved.with_suffix(".part").write_text(json.dumps(searched))
        saved.with_suffix(".part").replace(saved)
    args.output.write_bytes(builder.packed())
    print(f"{len(builder.entries)} positions in {args.output}")


if __name__ == "__main__":
    main()
