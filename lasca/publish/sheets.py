"""Puzzles on paper, six a page, with the answers on a page of their own."""

from collections.abc import Sequence
from typing import NamedTuple

from lasca.publish.figures import figure, key
from lasca.publish.paragraphs import label, plain
from lasca.render.markup import Content, Markup, tag
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position
from lasca.text.game import to_move
from lasca.text.language import _

PER_PAGE = 6


class Problem(NamedTuple):
    position: Position
    task: str  # A sentence for the solver.
    solutions: Sequence[Sequence[Move]]  # The main one first.


def sheets(problems: Sequence[Problem], title: str = "") -> Markup:
    title = title or _("Lasca puzzles")
    figures = [_figure(number, problem) for number, problem in enumerate(problems, 1)]
    pages = [
        tag(
            "section",
            tag("header", tag("h1", title), tag("p", _("Name:"), class_="blank")),
            tag("div", figures[first : first + PER_PAGE]),
            key(),
            class_="worksheet",
        )
        for first in range(0, len(figures), PER_PAGE)
    ]
    answers = tag(
        "section",
        tag("header", tag("h1", _("Answers")), tag("p", title)),
        [tag("div", _ordinal(n), tag("div", _answer(one))) for n, one in enumerate(problems, 1)],
        class_="answers",
    )
    return tag("article", pages, answers)


def _figure(number: int, problem: Problem) -> Markup:
    """A puzzle's diagram and task, with the solver's side at the bottom."""
    turn = problem.position.turn
    return figure(
        Node(problem.position),
        turn is Color.BLACK,
        tag("b", _ordinal(number), to_move(turn)),
        tag("span", problem.task),
    )


def _ordinal(number: int) -> Markup:
    """A puzzle's number in a box, so that it is not taken for a move's number."""
    return tag("b", str(number), class_="ordinal")


def _answer(problem: Problem) -> Content:
    """The main solution, and one for each other first move that is as good."""
    by_first_move: dict[Move, Sequence[Move]] = {}
    for moves in problem.solutions:
        by_first_move.setdefault(moves[0], moves)
    main, *others = (_line(problem.position, moves) for moves in by_first_move.values())
    return [
        tag("p", main, class_="played"),
        [tag("p", tag("i", _("As good:")), " ", line) for line in others],
    ]


def _line(start: Position, moves: Sequence[Move]) -> Content:
    node, parts = Node(start), list[Content]()
    for move in moves:
        node = node.add(move)
        parts += [plain(node, label(node, numbered=not parts)), " "]
    return parts
