"""Boards as SVG and as text. docs/bot.md describes these two functions, which are public."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import TypeVar

from lasca.render.board import picture
from lasca.render.text import diagram
from lasca.rules.drawing import Arrow, Ring
from lasca.rules.game import Game
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position

__all__ = ["svg", "text"]

Thing = TypeVar("Thing")


def svg(
    subject: Position | Game,
    *,
    last_move: Move | str | None = None,
    arrows: Iterable[Arrow | Move | str] = (),
    rings: Iterable[Ring | str] = (),
    flipped: bool = False,
) -> str:
    """Draw a standalone SVG. A game is shown at its end, with its last move and drawings."""
    node = _node(subject)
    tags = subject.tags if isinstance(subject, Game) else {}
    drawings: list[Arrow | Ring] = [*node.arrows, *node.rings]
    drawings += [leg for arrow in _several(arrows) for leg in _legs(arrow)]
    drawings += [ring if isinstance(ring, Ring) else Ring(ring) for ring in _several(rings)]
    move = _move(last_move) if last_move else node.move
    return str(picture(node.position, move, _title(tags), flipped=flipped, drawings=drawings))


def text(subject: Position | Game, *, flipped: bool = False) -> str:
    """Draw the board for a terminal. Each column is written commander first, as in a FEN."""
    return diagram(_node(subject).position, flipped)


def _node(subject: Position | Game) -> Node:
    if not isinstance(subject, Position | Game):
        raise TypeError(f"A diagram shows a Position or a Game, not {type(subject).__name__}.")
    return subject.end if isinstance(subject, Game) else Node(subject)


def _several(things: Iterable[Thing]) -> Iterable[Thing]:
    """Wrap a single thing in a list, since callers easily forget the brackets."""
    return [things] if isinstance(things, str | Move | Arrow | Ring) else things  # type: ignore[list-item]


def _move(move: Move | str) -> Move:
    if not isinstance(move, Move | str):
        raise TypeError(f"Write a move such as 'c3-d4', not {move!r}.")
    return Move.parse(move) if isinstance(move, str) else move


def _legs(arrow: Arrow | Move | str) -> list[Arrow]:
    if isinstance(arrow, Arrow):
        return [arrow]
    return [Arrow(*leg) for leg in pairwise(_move(arrow).path)]


def _title(tags: Mapping[str, str]) -> str:
    names = [tags.get(side, "?") for side in ("White", "Black")]
    title = tags.get("Event", "") if names == ["?", "?"] else " – ".join(names)
    return "".join(character if character.isprintable() else " " for character in title)
