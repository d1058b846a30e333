"""A review written into its game, as marks, comments and variations."""

from collections.abc import Callable, Iterable, Sequence

from lasca.coach.review.verdict import Review, accuracy, moves_of
from lasca.message import Message
from lasca.notation.marks import MARKS
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.rules.move import Move
from lasca.rules.node import MAX_PLIES, Node
from lasca.text.review_moves import GRADES, why


def english(sentences: Iterable[Message]) -> str:
    """Join sentences for programs: in English, with letters for squares and plain spaces."""
    return " ".join(map(str, sentences)).replace("\N{NO-BREAK SPACE}", " ")


def annotated(
    game: Game, review: Review, worded: Callable[[Iterable[Message]], str] = english
) -> Game:
    """Copy the game and add the review's notes. The game's own notes and marks stay."""
    copy = game.copy()
    for color in Color:
        if (figure := accuracy(moves_of(review, color))) is not None:
            copy.tags[f"{color}Accuracy"] = f"{figure:.0f}"
    last = copy.end
    for original, node in zip(game.end.line(), last.line(), strict=True):
        verdict = review.get(original)
        if not (verdict and node.parent and (said := why(original, verdict))):
            continue
        if verdict.mark and not set(node.marks) & set(MARKS.values()):
            node.marks = (verdict.mark, *node.marks)
        text = worded([GRADES[verdict.grade], *said] if verdict.is_bad else said)
        if text not in node.comment:
            node.comment = f"{node.comment} {text}".lstrip()
        if reason := verdict.reason:
            for line in (reason.other_line, reason.line):
                add_line(node.parent, line, last)
    return copy


def add_line(node: Node, moves: Sequence[Move], last: Node) -> Node:
    """Add the moves as a variation, and give its end. `last` ends the game's main line."""
    for move in moves[: max(0, MAX_PLIES - node.depth)]:
        if node is last and node.parent and node.move:  # The game itself must not grow longer.
            twins = [child for child in node.parent.children[1:] if child.move == node.move]
            node = twins[0] if twins else node.parent.add(node.move)
        node = node.play(move)
    return node
