"""The way to a goal by the book: the winner's best move, against each of the loser's."""

from functools import reduce
from typing import NamedTuple

from lasca import Color, Position
from lasca.engine.book import book_fen, shipped_book
from tools.solve.tree import Claim


def position_after(line: str) -> Position:
    return reduce(Position.play, line.split(), Position())


class End(NamedTuple):
    """Where a defence leaves the book, with the winner's score there."""

    score: int
    line: str
    claim: Claim


class Route(NamedTuple):
    """A win as the book would play it. If all of its ends are won, so is all of it."""

    inside: list[Claim]  # Not proved, and the book goes on.
    ends: list[End]  # Not proved, and the book stops. The most stubborn come first.
    proved: list[Claim]  # The route follows these no further.

    @classmethod
    def after(cls, line: str, winner: Color) -> "Route":
        book, seen = shipped_book(), set[str]()
        inside, ends, proved = list[Claim](), dict[Claim, End](), list[Claim]()
        pending = [(position_after(line), line, 0)]
        for position, moves, lead in pending:
            if book_fen(position) in seen:
                continue
            seen.add(book_fen(position))
            if book.winners.get((claim := Claim.of(winner, position)).fen) is winner:
                proved.append(claim)
                continue
            if scored := book.moves(position):
                inside.append(claim)
            else:
                ends.setdefault(claim, End(lead, moves, claim))
            sign = 1 if position.turn is winner else -1
            for move, score in scored[:1] if position.turn is winner else scored:
                pending.append((position.play(move), f"{moves} {move}", sign * score))
        return cls(inside, sorted(ends.values(), key=lambda end: (end.score, end.line)), proved)
