"""A review written into its game, as marks, comments and variations."""

from lasca.coach.review.explain import explain
from lasca.coach.review.verdict import Review, accuracy, moves_of
from lasca.notation import pdn
from lasca.notation.record import MARKS
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.rules.move import Move
from lasca.rules.node import Node


def annotated(game: Game, review: Review) -> Game:
    """A copy. Whatever notes the game had are kept, and its own marks stand."""
    copy = pdn.read(pdn.write(game))
    for color in Color:
        if (figure := accuracy(moves_of(review, color))) is not None:
            copy.tags[f"{color}Accuracy"] = f"{figure:.0f}"
    for original, node in zip(game.end.line(), copy.end.line(), strict=True):
        verdict = review.get(original)
        if not (verdict and original.parent and node.parent):
            continue
        if not (explanation := explain(original.parent, verdict)):
            continue
        if verdict.mark and not set(node.marks) & set(MARKS.values()):
            node.marks = (verdict.mark, *node.marks)
        text = (
            f"{verdict.grade.capitalize()}. {explanation}" if verdict.is_bad else str(explanation)
        )
        if text not in node.comment:
            node.comment = f"{node.comment} {text}".lstrip()
        for line in (explanation.other_line, explanation.line):
            _add_line(node.parent, line, last=copy.end)
    return copy


def _add_line(node: Node, moves: tuple[Move, ...], last: Node) -> None:
    for move in moves:
        if node is last and node.parent and node.move:  # The game itself must not grow longer.
            twins = [child for child in node.parent.children[1:] if child.move == node.move]
            node = twins[0] if twins else node.parent.add(node.move)
        node = node.play(move)
