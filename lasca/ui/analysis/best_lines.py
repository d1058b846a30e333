"""The engine's best lines, kept up to date with the position on the board."""

from functools import partial

from lasca.engine.analysis import Line
from lasca.engine.book import book_moves, proved_winner
from lasca.engine.chances import FAR_AHEAD
from lasca.host import Timer
from lasca.rules.board import Color
from lasca.rules.history import detached
from lasca.rules.node import Node
from lasca.ui.analysis.forced_win import ForcedWin
from lasca.ui.context import Context
from lasca.worker.analysis import Analyse, Report, lines_in

_SECONDS_TO_SETTLE = 0.06  # Positions that are only passed through get no search.
_WHITES_SHARE = {Color.WHITE: 1.0, Color.BLACK: 0.0, None: 0.5}


class BestLines:
    """The best lines from one node at a time.

    A position in the book gets the book's lines until the player asks to go deeper, so that a move
    shows the same figure in both lists.
    """

    def __init__(self, context: Context, node: Node, is_wanted: bool, count: int) -> None:
        self._context, self._node, self.count = context, node, count
        self._timer: Timer | None = None
        self._is_visible, self._is_allowed = True, False
        self._proof = ForcedWin(context.worker, node)
        # The side that was proved to win earlier in this line, and so probably still wins.
        self._last_winner: Color | None = None
        self.switch(is_wanted)

    @property
    def is_on(self) -> bool:
        return self.is_wanted and self._is_allowed

    @property
    def lines(self) -> list[Line]:
        return self._proof.joined_with(self._found)

    @property
    def winner(self) -> Color | None:
        """The side that is proved to win from here, after the moves of this game."""
        if not self.is_on or self._node.outcome:
            return None
        if self._found and (wins_in := self._found[0].wins_in):
            return self._side_ahead(wins_in)
        return self._proof.winner or proved_winner(self._node)

    @property
    def has_answers(self) -> bool:
        """Whether the proof is at hand, so that any defence can be answered from it."""
        return bool(self._proof.winner)

    @property
    def knows_how(self) -> bool:
        """Whether a winning move is at hand, or none is needed since the loser is to move."""
        turn = self._node.position.turn
        is_in_book = any(each.winner is turn for each in self._book)
        return self.winner is not turn or self.has_answers or is_in_book

    @property
    def white_chances(self) -> float | None:
        if self.winner:
            return _WHITES_SHARE[self.winner]
        if not self.lines:
            outcome = self._node.outcome if self.is_on and self.is_done else None
            return _WHITES_SHARE[outcome.winner] if outcome else None
        chances = self.lines[0].chances
        return chances if self._node.position.turn is Color.WHITE else 1 - chances

    @property
    def is_from_book(self) -> bool:
        return bool(self.book_lines) and not self.depth

    @property
    def can_go_deeper(self) -> bool:
        return not self.is_endless and any(not line.wins_in for line in self.lines)

    def winner_after(self, line: Line) -> Color | None:
        """The side that is proved to win once the line's first move is made."""
        move, turn = line.moves[0], self._node.position.turn
        if self.winner is turn.opponent or move in self._proof.lines:
            return self.winner
        return next((each.winner for each in self._book if move in (each.move, each.mirror)), None)

    def follow(self, node: Node, is_allowed: bool) -> None:
        if node is not self._node or is_allowed != self._is_allowed:
            if node.parent is self._node:
                self._last_winner = self._proof.winner or self._last_winner
            else:
                self._last_winner = None
            self._node, self._is_allowed = node, is_allowed
            self.switch(self.is_wanted)

    def switch(self, is_wanted: bool) -> None:
        node, self.is_wanted = self._node, is_wanted
        is_over = bool(node.outcome and not node.children)
        self._book = book_moves(node) if self.is_on and not is_over else []
        self.book_lines = [Line(each.line, each.score) for each in self._book[: self.count]]
        self._found, self.depth = self.book_lines, 0
        self.is_endless, self.is_done = False, is_over or bool(self._book)
        self._proof.cancel()
        self._proof = ForcedWin(self._context.worker, node)
        self._think()

    def go_deeper(self) -> None:
        """Search until told to stop, or until the position changes."""
        self.is_endless, self.is_done = True, False
        self._think()

    def finish(self) -> None:
        self.is_endless, self.is_done = False, True
        self._rest()

    def set_visible(self, visible: bool) -> None:
        if visible != self._is_visible:
            self._is_visible = visible
            self._think()

    def _rest(self) -> None:
        self._context.engine.cancel()
        self._proof.cancel()
        if self._timer:
            self._timer.cancel()

    def _think(self) -> None:
        self._rest()
        if self.is_on and self._is_visible and (self.is_from_book or not self.is_done):
            self._timer = self._context.host.later(_SECONDS_TO_SETTLE, self._ask)

    def _ask(self) -> None:
        self._seek_proof()
        if not self.is_done:
            job, answer = Analyse(self.count, self.is_endless), partial(self._hear, done=True)
            self._context.engine.ask(job, detached(self._node), answer, self._hear)

    def _hear(self, report: Report, done: bool = False) -> None:
        if done:
            self.is_endless, self.is_done = False, True
        lines = lines_in(report)
        # A restarted search is ignored until it is as deep as the last one, or ends with a win.
        if report["depth"] >= self.depth or (done and lines[0].wins_in):
            self.depth, self._found = report["depth"], lines
            self._seek_proof()

    def _seek_proof(self) -> None:
        best = self._found[0] if self._found else None
        if best and best.wins_in:
            self._proof.cancel()
        elif best and abs(best.score) >= FAR_AHEAD:
            self._proof.seek(self._side_ahead(best.score))
        elif self._last_winner:
            self._proof.seek(self._last_winner)

    def _side_ahead(self, lead: int) -> Color:
        turn = self._node.position.turn
        return turn if lead > 0 else turn.opponent
