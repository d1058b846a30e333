"""Exercises that a player makes for others, and sets of them as PDN.

An exercise is a game whose main line is the answer. A variation at the solver's turn is accepted
too if its first move is marked ! or !!, and otherwise it shows why that move is wrong.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from lasca.coach.puzzles.answers import Answers, Line
from lasca.message import Message
from lasca.notation import pdn
from lasca.notation.reader import read_games
from lasca.rules.errors import LascaError
from lasca.rules.game import Game
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position

MAX_ANSWER_PLIES = 19  # Ten of the solver's moves.
MAX_TASK = 100
MAX_TITLE = 60
NUMBER_TAG = "LascaExercise"

_REBUTTAL_PLIES = 4
_GOOD = (1, 3)  # PDN's marks for ! and !!.

# A move, and how many plies of the answer come before it.
Alternative = tuple[int, Move]


@dataclass(frozen=True)
class Assignment:
    """One exercise. Two with the same PDN are equal."""

    text: str
    _game: Game = field(compare=False)

    @property
    def position(self) -> Position:
        return self._game.start

    @property
    def task(self) -> str:
        """What the author asks of the solver, which may be nothing."""
        return self._game.tags.get("Task", "")

    @cached_property
    def answers(self) -> Answers:
        lines = list(_lines(self._game.root))
        right, wrong = (tuple(line for line, it in lines if it is kind) for kind in (True, False))
        return Answers(right, wrong)

    def game(self) -> Game:
        """The exercise with all its notes, as a game that may be changed."""
        return self._game.copy()

    def notes(self, line: Line) -> list[Node]:
        """The nodes along a line that the author has commented on, from the start."""
        nodes = [self._game.root]
        for move in line:
            if not (child := next((n for n in nodes[-1].children if n.move == move), None)):
                break
            nodes.append(child)
        return [node for node in nodes if node.comment or node.lead_in]


@lru_cache(maxsize=1000)
def assignment(text: str) -> Assignment:
    """The exercise whose `text` this is."""
    return _from_game(pdn.read(text))


def marked_good(line: Sequence[Node]) -> set[Alternative]:
    """The alternatives to the solver's moves in a line that are marked ! or !!."""
    return {
        (plies, other.move)
        for plies in range(0, len(line), 2)
        for other in _siblings(line[plies])
        if other.move and _is_good(other)
    }


def cut(line: Sequence[Node], task: str, accepted: Collection[Alternative]) -> Assignment:
    """An exercise whose answer is these nodes of a game, with their notes and variations."""
    start = line[0].parent
    assert start
    game = Game(start.position)
    game.tags["Task"] = task
    at = game.root
    at.comment = "" if start.comment == task else start.comment
    for plies, source in enumerate(line):
        following = _copy(source, at)
        for other in _siblings(source) if plies % 2 == 0 else ():
            is_accepted = (plies, other.move) in accepted
            length = (
                len(line) - plies if is_accepted else min(_REBUTTAL_PLIES, MAX_ANSWER_PLIES - plies)
            )
            first = _copy(other, at, length)
            first.marks = tuple(mark for mark in first.marks if mark not in _GOOD)
        for move in sorted((move for after, move in accepted if after == plies), key=str):
            at.play(move).marks = _GOOD[:1]
        at = following
    return _from_game(game)


def write_set(title: str, assignments: Sequence[Assignment]) -> str:
    """A set as PDN, in which each game has the set's title as its Event, and its number."""
    games = [each.game() for each in assignments]
    for number, game in enumerate(games, 1):
        game.tags |= {"Event": title or "?", NUMBER_TAG: str(number)}
    return "\n".join(map(pdn.write, games))


def read_set(text: str) -> tuple[str, list[Assignment]]:
    """Read back the title and exercises of `write_set`. A damaged game raises its error."""
    games = []
    for reading in read_games(text):
        if reading.error:
            raise reading.error
        games += [reading.game] if reading.game else []
    title = games[0].tags.get("Event", "")
    return "" if title == "?" else title[:MAX_TITLE], [_from_game(game) for game in games]


def _from_game(game: Game) -> Assignment:
    if not 0 < max(node.depth for node in game.root.tree()) <= MAX_ANSWER_PLIES:
        raise LascaError(Message("An exercise needs an answer of one to ten moves."))
    task = " ".join(game.tags.get("Task", "").split())[:MAX_TASK]
    game.tags, game.declared = {"Task": task} if task else {}, None
    return Assignment(pdn.write(game), game)


def _lines(turn: Node) -> Iterator[tuple[Line, bool]]:
    """Each line from a node at the solver's turn, and whether it is right."""
    for move in turn.children:
        if move is not turn.children[0] and not _is_good(move):
            end = next(node for node in move.tree() if not node.children)
            yield tuple(end.moves()), False
        elif move.children and move.children[0].children:
            yield from _lines(move.children[0])
        else:
            yield tuple(move.moves()), True


def _copy(source: Node, parent: Node, plies: int = 1) -> Node:
    """Add the source's move and notes to the parent, with its main line up to so many plies."""
    assert source.move
    node = parent.play(source.move)
    node.comment, node.lead_in, node.marks = source.comment, source.lead_in, source.marks
    node.arrows, node.rings = source.arrows, source.rings
    if plies > 1 and source.children:
        _copy(source.children[0], node, plies - 1)
    return node


def _siblings(node: Node) -> list[Node]:
    others = node.parent.children if node.parent else []
    return [other for other in others if other.move != node.move]


def _is_good(node: Node) -> bool:
    return any(mark in _GOOD for mark in node.marks)
