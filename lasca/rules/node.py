"""One place in a game's tree of moves."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from lasca.message import Message
from lasca.rules.board import Color, is_officer, owner
from lasca.rules.drawing import Arrow, Ring
from lasca.rules.errors import IllegalMoveError
from lasca.rules.move import Move
from lasca.rules.outcome import Outcome, Termination
from lasca.rules.position import Position

QUIET_PLIES_TO_DRAW = 100
OCCURRENCES_TO_DRAW = 3
MAX_PLIES = 5_000  # The longest line, whether it is played, read or put in a link.


class Node:
    """A position with the moves that led to it, what was said of it, and what followed."""

    __slots__ = (
        "arrows",
        "children",
        "clock",
        "commands",
        "comment",
        "depth",
        "lead_in",
        "marks",
        "move",
        "parent",
        "ply",
        "position",
        "quiet_plies",
        "rings",
    )

    def __init__(self, position: Position) -> None:
        self.position = position
        self.parent: Node | None = None
        self.move: Move | None = None
        self.children: list[Node] = []  # The first is the main line.
        self.ply = int(position.turn is Color.BLACK)  # It is an even number when White is to move.
        self.depth = 0  # Plies since the root.
        self.quiet_plies = 0  # Since the last capture or soldier move.
        self.comment = ""
        self.lead_in = ""  # A comment before the move, which opens a variation.
        self.commands: tuple[str, ...] = ()  # Other programs' data, such as "[%eval 0.17]".
        self.marks: tuple[int, ...] = ()  # PDN's numeric glyphs: 1 is "!" and 2 is "?".
        self.clock: float | None = None  # The mover's seconds left.
        self.arrows: tuple[Arrow, ...] = ()
        self.rings: tuple[Ring, ...] = ()

    def play(self, move: Move | str) -> "Node":
        """The child that the move leads to, added if it is new.

        A line may run on past a draw, since games played under the classic rules do.
        """
        move = self.position.find_move(move)
        for child in self.children:
            if child.move == move:
                return child
        check_length(self.depth + 1)
        return self.add(move)

    def add(self, move: Move) -> "Node":
        """Append a new child, without checking for a child with that move or for the length."""
        child = Node(self.position.play(move))
        child.parent, child.move = self, move
        child.ply, child.depth = self.ply + 1, self.depth + 1
        if not move.is_capture and is_officer(self.position.columns[move.origin]):
            child.quiet_plies = self.quiet_plies + 1
        self.children.append(child)
        return child

    def back_to_start(self) -> Iterator["Node"]:
        """This node, its parent, and so on to the root."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    def line(self) -> list["Node"]:
        """The nodes from the root to this one."""
        return list(self.back_to_start())[::-1]

    def moves(self) -> list[Move]:
        return [node.move for node in self.line() if node.move]

    def tree(self) -> Iterator["Node"]:
        """This node and all that follow it, each before its children, the main line first."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += reversed(node.children)

    def repeatable(self) -> Iterator["Node"]:
        """This node and those before it whose positions can still come again, latest first."""
        return islice(self.back_to_start(), self.quiet_plies + 1)

    @property
    def outcome(self) -> Outcome | None:
        """The end that the rules impose here, if any."""
        position = self.position
        if not position.legal_moves():
            has_columns = any(owner(men) is position.turn for men in position.columns.values())
            termination = Termination.BLOCKED if has_columns else Termination.CAPTURED
            return Outcome(termination, position.turn.opponent)
        if self.quiet_plies >= QUIET_PLIES_TO_DRAW:
            return Outcome(Termination.NO_PROGRESS)
        if sum(node.position == position for node in self.repeatable()) >= OCCURRENCES_TO_DRAW:
            return Outcome(Termination.REPETITION)
        return None

    def __repr__(self) -> str:
        return f"<Node after {self.move}>" if self.move else "<Node at the start>"

    def __reduce__(self) -> tuple[object, ...]:
        # Left to themselves, pickle and deepcopy recurse once a ply and overflow the stack.
        root, *line = self.line()
        if line:
            return _descend, (root, [n.parent.children.index(n) for n in line if n.parent])
        rows = [(len(n.children), [getattr(n, name) for name in _OWN]) for n in self.tree()]
        return _rebuild, (rows, _OWN)


_OWN = tuple(name for name in Node.__slots__ if name not in ("parent", "children"))


def check_length(plies: int) -> None:
    if plies > MAX_PLIES:
        raise IllegalMoveError(Message("A game can be no longer than 2,500 moves for each side."))


def _rebuild(rows: list[tuple[int, list[Any]]], names: tuple[str, ...]) -> Node:
    """The tree from each node's number of children and its own fields, in the order of `tree`."""
    nodes: list[Node] = []
    for children, values in reversed(rows):
        node = Node(values[names.index("position")])
        for name, value in zip(names, values, strict=True):
            setattr(node, name, value)
        node.children = [nodes.pop() for _ in range(children)]
        for child in node.children:
            child.parent = node
        nodes.append(node)
    return nodes[0]


def _descend(node: Node, turns: list[int]) -> Node:
    for index in turns:
        node = node.children[index]
    return node
