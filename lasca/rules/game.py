"""A game: its moves, its tags and its outcome."""

from lasca.rules.board import Color
from lasca.rules.errors import GameOverError, LascaError
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.outcome import Outcome, Termination
from lasca.rules.position import Position


class Game:
    """A tree of moves from a starting position. The methods act on the end of its main line."""

    def __init__(self, start: Position | None = None) -> None:
        self.root = Node(start or Position())
        self.tags: dict[str, str] = {}
        self.declared: Outcome | None = None  # An end that the players chose, not the rules.
        self._end = self.root

    @property
    def end(self) -> Node:
        """The last node of the main line."""
        while self._end.children:
            self._end = self._end.children[0]
        return self._end

    @property
    def start(self) -> Position:
        return self.root.position

    @property
    def position(self) -> Position:
        return self.end.position

    @property
    def moves(self) -> list[Move]:
        return self.end.moves()

    @property
    def positions(self) -> list[Position]:
        """Every position of the main line, from the start to the present one."""
        return [node.position for node in self.end.line()]

    @property
    def outcome(self) -> Outcome | None:
        return self.declared or self.end.outcome

    def play(self, move: Move | str) -> None:
        self._require_unfinished()
        self.end.play(Move.parse(move) if isinstance(move, str) else move)

    def undo(self) -> Move:
        """Take back the last move, and any resignation or agreed draw after it."""
        last = self.end
        if not (last.parent and last.move):
            raise LascaError("There is no move to take back.")
        last.parent.children.clear()
        self._end, self.declared = last.parent, None
        return last.move

    def rearrange(self, node: Node, children: list[Node]) -> None:
        """Reorder, drop or put back the lines that follow a node. The main line may change."""
        node.children, self._end = children, self.root

    def resign(self, loser: Color) -> None:
        self._require_unfinished()
        self.declared = Outcome(Termination.RESIGNATION, loser.opponent)

    def agree_draw(self) -> None:
        self._require_unfinished()
        self.declared = Outcome(Termination.AGREEMENT)

    def _require_unfinished(self) -> None:
        if outcome := self.outcome:
            raise GameOverError(f"The game is over. {outcome}")
