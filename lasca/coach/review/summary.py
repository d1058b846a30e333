"""What a whole review comes to."""

from dataclasses import dataclass, field

from lasca.coach.review.verdict import LOSSES, Grade, Review, mover
from lasca.engine.book import shipped_book
from lasca.rules.board import Color
from lasca.rules.node import Node
from lasca.rules.outcome import Outcome, Termination

# These thresholds are winning chances.
_EVEN = 0.5
_NOT_BEATEN = 0.35  # A loser who ends with at least this much was not beaten on the board.
_STILL_ALIVE = 0.15  # A loser who resigns or runs out of time with this much still had a chance.
_WINNING = 0.75


@dataclass(frozen=True, slots=True)
class ReviewSummary:
    outcome: Outcome | None
    deciding: Node | None  # The loser's move that lost the game.
    let_slip: Node | None  # In a draw, the move that gave away the best winning chances.
    worst: dict[Color, Node]  # Each side's costliest move, if it made a costly one.
    chances_left: float | None  # The loser's chances, if it resigned or ran out of time early.
    out_of_book: dict[Color, Node] = field(default_factory=dict)  # Each side's first such move.

    @property
    def key_move(self) -> Node | None:
        return self.deciding or self.let_slip


def summarise(review: Review, outcome: Outcome | None) -> ReviewSummary:
    costly = sorted((n for n in review if review[n].is_bad), key=lambda n: review[n].loss)
    worst = {mover(node): node for node in costly}
    deciding = let_slip = left = None
    if outcome and outcome.winner and review:
        loser, last = outcome.winner.opponent, max(review, key=lambda node: node.ply)
        chances = _chances(review, last, loser)
        stopped = outcome.termination in (Termination.RESIGNATION, Termination.TIME)
        left = chances if stopped and chances >= _STILL_ALIVE else None
        deciding = deciding_move(review, loser) if chances < _NOT_BEATEN else None
    elif outcome:
        slips = [n for n in costly if review[n].best.chances >= _WINNING > review[n].played.chances]
        let_slip = slips[-1] if slips else None
    return ReviewSummary(outcome, deciding, let_slip, worst, left, _out_of_book(review))


def deciding_move(review: Review, side: Color) -> Node | None:
    """The side's costliest move from which it never recovered, and after which it never led."""
    peak, fatal = 0.0, []
    for node in sorted(review, key=lambda node: -node.ply):
        verdict, peak = review[node], max(peak, _chances(review, node, side))
        recovery = min(_EVEN, verdict.best.chances - LOSSES[Grade.INACCURACY] / 2)
        if mover(node) is side and verdict.is_bad and peak < recovery:
            fatal.append(node)
    return max(fatal, key=lambda node: review[node].loss, default=None)


def _out_of_book(review: Review) -> dict[Color, Node]:
    """Find each side's first choice that was no book move, if the game began in the book."""
    choices = sorted((n for n in review if review[n].rival), key=lambda node: node.ply)
    if not (choices and is_in_book(choices[0])):
        return {}
    return {mover(node): node for node in choices[::-1] if review[node].grade is not Grade.BOOK}


def is_in_book(node: Node) -> bool:
    """Whether the book knows the position in which this move was chosen."""
    return bool(node.parent and shipped_book().moves(node.parent.position))


def _chances(review: Review, node: Node, side: Color) -> float:
    chances = review[node].played.chances
    return chances if mover(node) is side else 1 - chances
