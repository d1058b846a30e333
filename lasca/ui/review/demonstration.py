"""A line that plays itself out on the board, away from the game."""

from collections.abc import Sequence

from lasca.host import Host, Timer
from lasca.message import Message
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.ui.board.moves import MoveBoard

_SECONDS_TO_LOOK = 0.9


class Demonstration:
    def __init__(self, host: Host, board: MoveBoard, before: Node, moves: Sequence[Move]) -> None:
        self._host, self._board = host, board
        self._timer: Timer | None = None
        self._start = node = Node(before.position)
        node.ply = before.ply  # So that its moves are numbered as the game's are.
        for move in moves:
            node = node.add(move)
        self._play_from(self._start)

    def has(self, node: Node) -> bool:
        return node.line()[0] is self._start

    def show(self, node: Node) -> None:
        """Show one of the line's nodes, and stop playing it."""
        self.stop()
        self._board.show(
            node,
            node.parent is self._board.node,
            Message("You cannot move while these moves are shown."),
        )
        if node is self._start and (first := node.children[0].move):
            self._board.arrow = first.path

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _play_from(self, node: Node) -> None:
        self.show(node)
        if node.children:
            pause = self._board.seconds_of_animation + _SECONDS_TO_LOOK
            self._timer = self._host.later(pause, lambda: self._play_from(node.children[0]))
