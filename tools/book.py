"""Build the opening book by drop-out expansion. An interrupted run goes on where it stopped.

Each round follows the cheapest paths to some leaves and searches all of their successors. A path
costs a little for each choice on it, and whatever its moves give away, so good lines run deep and
bad ones drop out early. What tools/solve has proved is put in at the end.
"""

import argparse
import math
import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from queue import SimpleQueue

from tqdm import tqdm

from lasca import Move, Position
from lasca.engine import book
from lasca.engine.book import book_fen, book_key, next_choice
from lasca.engine.chances import DECIDED, WIN
from lasca.engine.network import WEIGHTS
from lasca.engine.openings import OPENINGS
from lasca.engine.symmetry import distinct_moves
from lasca.rules.node import Node
from tools.book_proofs import with_proofs
from tools.native.player import NativeEngine
from tools.solve.proved import winners

CHOICE_COST = 70
LEAVES_A_ROUND = 6


@dataclass(eq=False)
class Entry:
    position: Position
    score: int
    cost: float = 0  # The cost of the cheapest path from here to a leaf.
    successors: list["Entry"] = field(default_factory=list)
    parents: list["Entry"] = field(default_factory=list)

    @cached_property
    def next_positions(self) -> list[Position]:
        return [next_choice(self.position, move) for move in distinct_moves(self.position)]

    def worth(self, successor: "Entry") -> int:
        return (
            successor.score if successor.position.turn is self.position.turn else -successor.score
        )

    def cost_by(self, successor: "Entry") -> float:
        return CHOICE_COST + self.score - self.worth(successor) + successor.cost

    def back_up(self) -> None:
        before = self.score, self.cost
        self.score = max(map(self.worth, self.successors))
        self.cost = min(map(self.cost_by, self.successors))
        if (self.score, self.cost) != before:
            for parent in self.parents:
                parent.back_up()

    def set_aside(self) -> None:
        """Keep a leaf from being chosen again."""
        self.cost = math.inf
        for parent in self.parents:
            parent.back_up()

    def ancestry(self) -> set["Entry"]:
        found, pending = set(), {self}
        while pending:
            found |= pending
            pending = {parent for entry in pending for parent in entry.parents} - found
        return found


class Searches:
    """Scores positions, several at a time, and keeps each score in a file for a later run."""

    def __init__(self, nodes: int, saved: Path, jobs: int) -> None:
        saved.touch()
        # An interrupted run may have left half a line, which is dropped.
        lines = saved.read_text().split("\n")[:-1]
        os.truncate(saved, sum(len(line) + 1 for line in lines))
        self._scores = {fen: int(score) for fen, score in (line.split("\t") for line in lines)}
        self._saved, self._pool = saved, ThreadPoolExecutor(jobs)
        self._idle: SimpleQueue[NativeEngine] = SimpleQueue()
        for _ in range(jobs):
            self._idle.put(NativeEngine(nodes))

    def __call__(self, fens: list[str]) -> Iterator[int]:
        new = [fen for fen in fens if fen not in self._scores]
        with self._saved.open("a", newline="\n") as file:
            for fen, score in zip(new, self._pool.map(self._search, new), strict=True):
                self._scores[fen] = score
                print(fen, score, sep="\t", file=file, flush=True)
        return (self._scores[fen] for fen in fens)

    def _search(self, fen: str) -> int:
        position = Position.from_fen(fen)
        if not position.legal_moves():
            return -WIN
        engine = self._idle.get()
        engine.new_game(0)  # A score must not depend on what was searched before.
        engine.choose(Node(position))
        score = int(engine.machine["score"])
        self._idle.put(engine)
        return score


class Builder:
    def __init__(self, search: Callable[[list[str]], Iterable[int]]) -> None:
        self._search = search
        self.entries: dict[int, Entry] = {}
        self._add([Position()])
        self._root = self.entries[book_key(Position())]
        for line in (line for opening in OPENINGS for line in opening.lines):
            position = Position()
            self._expand([self._root])
            for move in map(Move.parse, line.split()):
                self._expand([self.entries[book_key(next_choice(position, move))]])
                position = position.play(move)

    def grow(self) -> None:
        leaves: list[Entry] = []
        while len(leaves) < LEAVES_A_ROUND and self._root.cost < math.inf:
            entry = self._root
            while entry.successors:
                entry = min(entry.successors, key=entry.cost_by)
            entry.set_aside()
            leaves.append(entry)
        self._expand(leaves)

    def packed(self) -> bytes:
        # The book answers wherever it has every successor, even if all came by other paths.
        for entry in self.entries.values():
            if entry.next_positions and all(
                book_key(position) in self.entries for position in entry.next_positions
            ):
                self._expand([entry])
        return book.pack({key: entry.score for key, entry in self.entries.items()}, {})

    def _add(self, positions: list[Position]) -> None:
        new = {key: at for at in positions if (key := book_key(at)) not in self.entries}
        scores = self._search([*map(book_fen, new.values())])
        for (key, position), score in zip(new.items(), scores, strict=True):
            self.entries[key] = Entry(position, score, math.inf if abs(score) > DECIDED else 0)

    def _expand(self, entries: list[Entry]) -> None:
        leaves = [entry for entry in entries if not entry.successors]
        self._add([position for leaf in leaves for position in leaf.next_positions])
        for leaf in leaves:
            successors = [self.entries[book_key(position)] for position in leaf.next_positions]
            found = [book_fen(successor.position) for successor in successors]
            if found != [*map(book_fen, leaf.next_positions)]:
                raise ValueError(f"Two positions share a key, one after {leaf.position.fen()}.")
            ancestry = leaf.ancestry()
            for successor in successors:
                if successor in ancestry:
                    successor = Entry(successor.position, 0, math.inf)  # A repetition.
                leaf.successors.append(successor)
                successor.parents.append(leaf)
            leaf.back_up()


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.book", description=__doc__)
    parser.add_argument("--positions", type=int, default=25_000)
    parser.add_argument("--nodes", type=int, default=book.NODES, help="for each position")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="threads")
    parser.add_argument(
        "--work", type=Path, default=Path("training-data"), help="for the searches so far"
    )
    parser.add_argument("--output", type=Path, default=book.FILE)
    args = parser.parse_args()

    args.work.mkdir(parents=True, exist_ok=True)
    saved = args.work / f"book-{zlib.crc32(WEIGHTS.read_bytes()):08x}-{args.nodes}.tsv"
    builder = Builder(Searches(args.nodes, saved, args.jobs))
    with tqdm(total=args.positions, unit="position", disable=None) as progress:
        while len(builder.entries) < args.positions:
            builder.grow()
            progress.update(len(builder.entries) - progress.n)
    args.output.write_bytes(with_proofs(builder.packed(), winners()))
    print(f"{len(builder.entries)} positions in {args.output}")


if __name__ == "__main__":
    main()
