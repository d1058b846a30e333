"""Review a game: grade every move, and say why. docs/review-api.md describes what is public."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from lasca.coach.review import verdict as verdicts
from lasca.coach.review.gain import Aim
from lasca.coach.review.judge import NODES, Judge
from lasca.coach.review.reason import Cause, Reason
from lasca.coach.review.summary import summarise
from lasca.coach.review.verdict import Verdict
from lasca.engine.openings import opening_of
from lasca.rules.board import MEN_A_SIDE, Color
from lasca.rules.errors import LascaError
from lasca.rules.game import Game
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.text.review_moves import why
from lasca.text.review_notes import annotated, english
from lasca.text.review_summary import summary

__all__ = ["Claim", "Review", "ReviewedMove", "review"]

LEAST_NODES = 100
_ONLY_A_WIN = 2 * MEN_A_SIDE  # A claim of this many men stands for a win.


@dataclass(frozen=True, slots=True)
class Claim:
    """A proved claim: after the move `played` or the `best`, the side can force a win or `men`.

    That is, within `plies` and any captures then pending, a position with no capture pending in
    which its lead in free men is at least `men` more than before the move.
    """

    side: Color
    after: Literal["played", "best"]
    men: int
    plies: int


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    move: Move
    grade: str
    best: Move
    chances: float
    loss: float
    credit: str | None
    why: str | None
    line: tuple[Move, ...]
    other_line: tuple[Move, ...]
    claim: Claim | None


class Review:
    """A game's review, as `review` returns it. Later changes to the game do not touch it."""

    def __init__(self, game: Game, judged: verdicts.Review) -> None:
        self._game, self._judged = game, judged
        facts, opening = summarise(judged, game.outcome), opening_of(game.end)
        self.moves = tuple(_reviewed(node, judged[node]) for node in game.end.line()[1:])
        self.accuracy = {side: verdicts.accuracy(verdicts.moves_of(judged, side)) for side in Color}
        self.turning_points = tuple(node.depth - 1 for node in verdicts.turning_points(judged))
        self.deciding_move = facts.deciding.depth - 1 if facts.deciding else None
        self.opening = opening.name if opening else None
        self.summary = english(summary(facts))

    def annotated(self) -> Game:
        """A copy of the game with the review's marks, comments and variations."""
        return annotated(self._game, self._judged)


def review(
    game: Game, *, nodes: int = NODES, progress: Callable[[int, int], object] | None = None
) -> Review:
    """Judge the main line. `progress` is called with the number of moves done and the total."""
    if not isinstance(game, Game):
        raise TypeError(f"A review is of a Game, not {type(game).__name__}.")
    if not isinstance(nodes, int) or nodes < LEAST_NODES:
        raise LascaError(f"nodes must be a whole number from {LEAST_NODES} up, not {nodes!r}.")
    game, judged = game.copy(), {}
    for node, verdict in filter(None, Judge(nodes).review(game.end)):
        judged[node] = verdict
        if progress:
            progress(len(judged), game.end.depth)
    return Review(game, judged)


def _reviewed(node: Node, verdict: Verdict) -> ReviewedMove:
    reason, said = verdict.reason, english(why(node, verdict))
    move, best = verdict.played.moves[0], verdict.best.moves[0]
    line, other_line = ((move,), (best,)) if said else ((), ())
    return ReviewedMove(
        move=move,
        grade=verdict.grade.value,
        best=best,
        chances=verdict.played.chances,
        loss=verdict.loss,
        credit=verdict.credit.value if verdict.credit else None,
        why=said or None,
        line=reason.line if reason else line,
        other_line=reason.other_line if reason else other_line,
        claim=_claim(reason) if reason else None,
    )


def _claim(reason: Reason) -> Claim | None:
    gain = reason.gain
    if not gain or gain.aim not in (Aim.MEN, Aim.WIN) or reason.cause is Cause.RETAKEN:
        return None
    men = _ONLY_A_WIN if gain.aim is Aim.WIN else gain.amount
    return Claim(
        gain.side, "best" if reason.cause is Cause.MISSES else "played", men, max(1, gain.plies)
    )
