"""A game's moves and notes, set as a book sets them."""

import re
from collections.abc import Callable, Container, Iterator

from lasca.notation.marks import MARKS, SIGNS
from lasca.render.markup import Content, Markup, tag
from lasca.rules.game import Game
from lasca.rules.node import Node
from lasca.text.language import say

_SIGN_OF = {mark: sign for sign, mark in reversed(SIGNS.items())}

# Makes the element for a move, from its node and its text.
MoveElement = Callable[[Node, str], Markup]


def label(node: Node, numbered: bool = True) -> str:
    """A move with its number and marks: `12. c3-d4!`, and Black's `12… e5×c3` or `e5×c3`."""
    number = f"{(node.ply + 1) // 2}{'.' if node.ply % 2 else '…'}\N{NO-BREAK SPACE}"
    signs = [
        _SIGN_OF[mark] if mark in MARKS.values() else f"\N{NO-BREAK SPACE}{_SIGN_OF[mark]}"
        for mark in sorted(node.marks)
        if mark in _SIGN_OF
    ]
    return f"{number if numbered or node.ply % 2 else ''}{say(node.move)}{''.join(signs)}"


def plain(node: Node, text: str) -> Markup:
    return tag("span", text, class_="ply")


def paragraphs(
    game: Game, move: MoveElement = plain, figures: Container[Node] = ()
) -> Iterator[Markup | Node]:
    """The main line in runs, each followed by its notes. A node stands for its figure's place."""
    run: list[Content] = []
    for node in game.end.line():
        if node.lead_in:
            yield from _main_line(run)
            yield _remark("p", node.lead_in)
        if node.parent:
            run += [move(node, label(node, numbered=not run)), " "]
        others = node.parent.children[1:] if node.parent else []
        if node.comment or others or node in figures:
            yield from _main_line(run)
        if node in figures:
            yield node
        if node.comment:
            yield _remark("p", node.comment)
        for first in others:
            yield tag("p", _variation(first, move), class_="alternative")
    yield from _main_line(run)


def _remark(element: str, text: str) -> Markup:
    """A comment's element, in which no line breaks inside a step such as c3-d4."""
    parts = re.split(r"\b([a-g][1-7]-[a-g][1-7])\b", text)
    kept = [tag("span", part, class_="ply") if at % 2 else part for at, part in enumerate(parts)]
    return tag(element, kept, class_="remark")


def _main_line(run: list[Content]) -> Iterator[Markup]:
    """A paragraph of the moves gathered so far. It empties the list."""
    if run:
        yield tag("p", run, class_="played")
        run.clear()


def _variation(first: Node, move: MoveElement) -> Iterator[Content]:
    """A line, with its own variations in brackets. It uses a stack, since they can nest deeply."""
    pending: list[Node | str] = [first]
    gap, numbered = "", True
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            yield " (" if node == "(" else ")"
            gap, numbered = "" if node == "(" else " ", True
            continue
        yield gap
        if node.lead_in:
            yield [_remark("span", node.lead_in), " "]
        yield move(node, label(node, numbered or bool(node.lead_in)))
        if node.comment:
            yield [" ", _remark("span", node.comment)]
        gap, numbered = " ", bool(node.comment)
        pending += node.children[:1]
        if node.parent and node is node.parent.children[0]:
            for other in reversed(node.parent.children[1:]):
                pending += [")", other, "("]
