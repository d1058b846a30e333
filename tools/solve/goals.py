"""The steps towards a solution, in the order in which they are climbed."""

from functools import cache
from typing import NamedTuple

from lasca import Color, Position
from lasca.engine.book import book_fen, shipped_book
from lasca.engine.chances import WIN
from tools.solve.route import Route, position_after
from tools.solve.tree import Claim


class Goal(NamedTuple):
    """That a side wins after a line of moves."""

    line: str
    claim: Claim

    @classmethod
    def after(cls, line: str, winner: Color) -> "Goal":
        return cls(line, Claim.of(winner, position_after(line)))


class Rung(NamedTuple):
    title: str
    goals: list[Goal]
    needed: int
    route: Route = Route([], [], [])  # For a goal that is too hard to prove from the top down.

    @classmethod
    def by_the_book(cls, title: str, line: str, winner: Color) -> "Rung":
        return cls(title, [Goal.after(line, winner)], 1, Route.after(line, winner))

    @property
    def claims(self) -> list[Claim]:
        """The goals, and the positions at which the route stops."""
        ends = [end.claim for end in self.route.ends]
        return [goal.claim for goal in self.goals] + ends + self.route.proved


def bad_moves(plies: int, behind: range) -> list[Goal]:
    """That each move loses which leaves its side so far behind by the book, within so many plies.

    A move counts only where there was a choice, and only once, whatever the order of the moves
    before it and on whichever wing it is played. The worst come first.
    """
    book, seen = shipped_book(), set()
    found: dict[Claim, tuple[int, Goal]] = {}
    pending: list[tuple[Position, list[str]]] = [(Position(), [])]
    for position, line in pending:
        scored = book.moves(position) if len(line) < plies else []
        for move, score in scored:
            after, longer = position.play(move), [*line, str(move)]
            if len(scored) > 1 and -score in behind:
                claim = Claim.of(after.turn, after)
                found.setdefault(claim, (score, Goal(" ".join(longer), claim)))
            if book_fen(after) not in seen:
                seen.add(book_fen(after))
                pending.append((after, longer))
    return [goal for _, goal in sorted(found.values(), key=lambda entry: entry[0])]


@cache
def rungs() -> list[Rung]:
    first = Goal.after("c3-d4 e5xc3 d2xb4", Color.BLACK)
    early = bad_moves(4, range(500, WIN))
    return [
        Rung("1. c3-d4 e5xc3 2. d2xb4 loses", [first], 1),
        Rung("100 moves in the first ten plies lose", bad_moves(10, range(1000, WIN)), 100),
        Rung("The book's bad moves in the first four plies lose", early, len(early)),
        Rung.by_the_book("The wing gambit, 1. a3-b4, loses", "a3-b4", Color.BLACK),
        Rung.by_the_book("The Hague opening wins", "c3-b4 a5xc3 b2xd4", Color.WHITE),
    ]
