"""Sentences that sum up a review, as messages."""

from lasca.coach.review.summary import ReviewSummary, is_in_book
from lasca.coach.review.verdict import mover
from lasca.message import Message
from lasca.rules.board import Color
from lasca.rules.node import Node
from lasca.rules.outcome import Termination
from lasca.text.moves import numbered, percent


def summary(facts: ReviewSummary, own: Color | None = None) -> list[Message]:
    """Sum up a game for an onlooker, or for one side's player, whose own play comes first."""
    key, outcome = facts.key_move, facts.outcome
    loser = outcome.winner.opponent if outcome and outcome.winner else None
    story = []
    if key:
        story.append(_decided(key, own) if facts.deciding else _let_slip(key, own))
    if outcome and loser and facts.chances_left is not None:
        story.append(_stopped(outcome.termination, loser, own, percent(facts.chances_left)))
    if loser and not story:
        story.append(Message("No single move decided the game."))
    if own and not (key and mover(key) is own):
        worst = [_own_worst(facts.worst.get(own))]
        return story + worst if loser is own else worst + story
    if key or own:
        return story
    worst = [_worst(node) for _, node in sorted(facts.worst.items(), key=lambda x: x[1].ply)]
    return story + (worst or [Message("Neither side made a real mistake.")])


def book(facts: ReviewSummary, own: Color | None) -> list[Message]:
    """Say where the player first missed the book's choice, or where the book ran out."""
    if not (own and (node := facts.out_of_book.get(own))):
        return []
    move = numbered(node)
    if is_in_book(node):
        return [Message("The opening book prefers another move to your {move}.", move=move)]
    return [Message("You followed the opening book until it ended, before {move}.", move=move)]


def _decided(node: Node, own: Color | None) -> Message:
    move = numbered(node)
    if mover(node) is own:
        return Message("Your move {move} decided the game.", move=move)
    if mover(node) is Color.WHITE:
        return Message("White’s move {move} decided the game.", move=move)
    return Message("Black’s move {move} decided the game.", move=move)


def _let_slip(node: Node, own: Color | None) -> Message:
    if mover(node) is own:
        return Message("You missed a likely win with {move}.", move=numbered(node))
    return Message("{side} missed a likely win with {move}.", side=mover(node), move=numbered(node))


def _stopped(termination: Termination, loser: Color, own: Color | None, left: int) -> Message:
    if termination is Termination.RESIGNATION:
        if loser is own:
            return Message("You resigned with {percent}% winning chances.", percent=left)
        return Message("{side} resigned with {percent}% winning chances.", side=loser, percent=left)
    if loser is own:
        return Message("You ran out of time with {percent}% winning chances.", percent=left)
    return Message(
        "{side} ran out of time with {percent}% winning chances.", side=loser, percent=left
    )


def _own_worst(node: Node | None) -> Message:
    if node:
        return Message("Your biggest mistake was {move}.", move=numbered(node))
    return Message("You made no real mistake.")


def _worst(node: Node) -> Message:
    if mover(node) is Color.WHITE:
        return Message("White’s biggest mistake was {move}.", move=numbered(node))
    return Message("Black’s biggest mistake was {move}.", move=numbered(node))
