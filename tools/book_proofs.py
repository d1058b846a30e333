"""Put the proved wins into the opening book, and back them up through it. It searches nothing.

python -m tools.book_proofs

Run it whenever more has been proved. A second run changes nothing.
"""

from collections.abc import Mapping
from typing import NamedTuple

from lasca import Color, Node, Position
from lasca.engine import book
from lasca.engine.book import Book, book_fen, book_key
from lasca.engine.chances import DECIDED
from tools.solve.proved import winners

# A proved win scores just above DECIDED, and more the greater its old score, so that the most
# stubborn defence still comes first.
_MOST_LEAD, _LEAD_STEP = 8000, 16


class Edge(NamedTuple):
    """A move in the book, by the `book_fen` that it leads to."""

    after: str
    is_quiet: bool


class BookGraph:
    """Every position that the book's moves reach, forced ones included."""

    def __init__(self, opened: Book) -> None:
        self.positions, self.edges = {book_fen(Position()): Position()}, dict[str, list[Edge]]()
        pending = list(self.positions)
        while pending:
            position = self.positions[fen := pending.pop()]
            self.edges[fen] = []
            for move, _score in opened.moves(position):
                node = Node(position).add(move)
                after = book_fen(node.position)
                self.edges[fen].append(Edge(after, bool(node.quiet_plies)))
                if after not in self.positions:
                    self.positions[after] = node.position
                    pending.append(after)

    def implied(self, proved: Mapping[str, Color]) -> dict[str, Color]:
        """The proved positions of the graph, with all that follow from them.

        A proof covers whatever the winner cannot avoid. Proofs join into one for an earlier
        position only across captures and soldiers' moves, where the draw rules start afresh.
        """
        found = {fen: winner for fen, winner in proved.items() if fen in self.positions}

        def note(fen: str, winner: Color) -> None:
            if found.setdefault(fen, winner) is not winner:
                raise ValueError(f"Both sides are said to win from {fen}.")

        count = -1
        while count < (count := len(found)):
            for fen, edges in self.edges.items():
                turn = self.positions[fen].turn
                if fen in found and (found[fen] is not turn or len(edges) == 1):
                    for edge in edges:
                        note(edge.after, found[fen])
                after = {None if edge.is_quiet else found.get(edge.after) for edge in edges}
                if turn in after:
                    note(fen, turn)
                elif after == {turn.opponent}:
                    note(fen, turn.opponent)
        return found


def with_proofs(packed: bytes, proved: Mapping[str, Color]) -> bytes:
    """The book with just these proofs, given as the winner of each FEN."""
    opened = Book(packed)
    graph, scores = BookGraph(opened), opened.scores()
    found = graph.implied({book_fen(Position(fen)): winner for fen, winner in proved.items()})
    if lost := opened.winners.keys() - found.keys():
        raise ValueError(f"The book has a proof of {min(lost)} that is gone. Remake the book.")
    changes: dict[str, int | None] = {}

    def new_score(fen: str) -> int | None:
        """The position's score for the side to move, or None if no proof bears on it."""
        if fen not in changes:
            changes[fen] = None  # This ends the recursion if the moves go in a circle.
            position, edges = graph.positions[fen], graph.edges[fen]
            if [each for each in edges if new_score(each.after) is not None]:
                changes[fen] = max(-score_of(each.after) for each in edges)
            if fen in found:
                sign = 1 if found[fen] is position.turn else -1
                changes[fen] = sign * _as_won(sign * score_of(fen), fen)
        return changes[fen]

    def score_of(fen: str) -> int:
        if (changed := changes.get(fen)) is not None:
            return changed
        if len(edges := graph.edges[fen]) == 1:  # A position with one move has no score of its own.
            return -score_of(edges[0].after)
        return scores[book_key(graph.positions[fen])]

    new_score(book_fen(Position()))
    for fen, score in changes.items():
        if score is not None and len(graph.edges[fen]) != 1:
            scores[book_key(graph.positions[fen])] = score
    return book.pack(scores, found, opened.scale)


def _as_won(lead: int, fen: str) -> int:
    if lead < -DECIDED:
        raise ValueError(f"The book's search and a proof disagree about {fen}.")
    return lead if lead > DECIDED else DECIDED + 1 + max(0, min(lead, _MOST_LEAD)) // _LEAD_STEP


def main() -> None:
    packed = with_proofs(book.FILE.read_bytes(), winners())
    book.FILE.write_bytes(packed)
    print(f"{len(Book(packed).winners)} proved positions in {book.FILE}")


if __name__ == "__main__":
    main()
