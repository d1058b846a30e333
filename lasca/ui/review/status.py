"""What the review says beside its board."""

from lasca.coach.review.reason import Cause
from lasca.coach.review.summary import ReviewSummary
from lasca.coach.review.verdict import Grade, Verdict, mover
from lasca.engine.book import proved_winner
from lasca.message import Message
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.text import board as words
from lasca.text import review_moves, review_summary
from lasca.text.language import _, paragraph, say
from lasca.text.moves import numbered
from lasca.ui.review.reviewer import Reviewer
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.status import Status

WHY, BETTER = "show_why", "show_better"
_SENTENCES = 2  # So many of the summary's sentences fit a small phone. Its dialog has them all.


def overview(
    progress: Reviewer, summary: ReviewSummary | None, own: Color | None, can_practise: bool
) -> Status:
    if summary:
        learn = (Button(_("My mistakes"), "practise"),) if can_practise else ()
        said = [*review_summary.summary(summary, own), *review_summary.book(summary, own)]
        return Status(_("Review complete"), paragraph(said[:_SENTENCES]), learn)
    if progress.is_running:
        detail = _("The review starts with the last move and works backward.")
        return Status(_("Reviewing the game"), detail, (Button(_("Cancel"), "stop"),))
    detail = _("The moves checked so far are saved.")
    return Status(_("Review stopped"), detail, (Button(_("Continue"), "resume"),))


def deepening() -> Status:
    detail = _("This takes a few times as long. Until then you see the first review.")
    return Status(_("Looking deeper"), detail, (Button(_("Cancel"), "stop"),))


def of_move(node: Node, verdict: Verdict | None, is_deciding: bool) -> Status:
    if not (verdict and node.parent):
        return Status(say(numbered(node)), _("This move has not been checked yet."))
    said: list[Message | str] = [*review_moves.why(node, verdict)]
    if not said:
        name = review_moves.opening(node) if verdict.grade is Grade.BOOK else []
        columns, move = node.parent.position.columns, verdict.played.moves[0]
        said = [*name] or [words.account(columns, move, mover(node))]
        if winner := proved_winner(node):
            said.append(_("{side} can force a win.", side=winner))
        elif verdict.best is not verdict.played:
            said.append(_("The best move was {move}.", move=verdict.best.moves[0]))
    headline = say(review_moves.headline(node, verdict))
    if is_deciding:
        headline = _("{move} decided the game", move=numbered(node))
    return Status(headline, paragraph(said), tone=verdict.grade if verdict.is_bad else "")


def of_line(node: Node, verdict: Verdict, action: str, shown: Node) -> Status:
    """Give the status while one of the move's lines is played on the board."""
    headline = _("Before the move")
    if shown.move:
        headline = _("Showing {move}", move=numbered(shown))
    if action == BETTER:
        said = review_moves.other_line(verdict)
    elif verdict.is_bad and shown is node:
        said = review_moves.harm(node, verdict)
    elif verdict.is_bad:  # The headline names another move, which "this" would seem to mean.
        said = [review_moves.in_the_game(node, verdict)]
    else:
        said = review_moves.why(node, verdict)
    return Status(headline, paragraph(said))


def lines(verdict: Verdict) -> dict[str, tuple[Move, ...]]:
    """Give the lines that explain a move, by the action that plays each.

    A move that only misses something has no line of its own, since the better line shows it.
    """
    if not (reason := verdict.reason):
        return {}
    if reason.cause in (Cause.MISSES, Cause.NO_THREAT):
        return {BETTER: reason.other_line}
    return {WHY: reason.line, BETTER: reason.other_line}
