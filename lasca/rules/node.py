"""One place in a game's tree of moves."""

from collections.abc import Iterator
from itertools import islice

from lasca.rules.board import Color, is_officer, owner
from lasca.rules.move import Move
from lasca.rules.outcome import Outcome, Termination
from lasca.rules.position import Position

QUIET_PLIES_TO_DRAW = 100
OCCURRENCES_TO_DRAW = 3


class Node:
    """A position with the moves that led to it, what was said of it, and what followed."""

    __slots__ = (
        "children",
        "clock",
        "comment",
        "lead_in",
        "marks",
        "move",
        "parent",
        "ply",
        "position",
        "quiet_plies",
    )

    def __init__(self, position: Position) -> None:
        self.position = position
        self.parent: Node | None = None
        self.move: Move | None = None
        self.children: list[Node] = []  # The first is the main line.
        self.ply = int(position.turn is Color.BLACK)  # Even when White is to move.
        self.quiet_plies = 0  # Since the last capture or soldier move.
        self.comment = ""
        self.lead_in = ""  # A comment before the move, which opens a variation.
        self.marks: tuple[int, ...] = ()  # PDN's numeric glyphs: 1 is "!" and 2 is "?".
        self.clock: float | None = None  # The mover's seconds left.

    def play(self, move: Move) -> "Node":
        """The child that the move leads to, added if it is new.

        A line may run on past a draw, since games played under the classic rules do.
        """
        for child in self.children:
            if child.move == move:
                return child
        return self.add(move)

    def add(self, move: Move) -> "Node":
        """A new last child, even if another has the same move."""
        child = Node(self.position.play(move))
        child.parent, child.move, child.ply = self, move, self.ply + 1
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
