"""The review of a game, to step through."""

from itertools import pairwise
from typing import ClassVar

from lasca.coach.review.summary import ReviewSummary, summarise
from lasca.coach.review.verdict import Review
from lasca.engine.levels import ALL_LEVELS
from lasca.host import Timer
from lasca.match.saved import SavedGame
from lasca.match.seats import Seats
from lasca.match.start import Start
from lasca.message import Message
from lasca.render.markup import Content
from lasca.rules.board import jumped_square
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.storage import digests, study
from lasca.text.language import _, paragraph
from lasca.text.review_moves import sign
from lasca.text.review_notes import add_line, annotated
from lasca.ui.board.moves import MoveBoard
from lasca.ui.context import Context
from lasca.ui.navigator import Navigator
from lasca.ui.new_game.start import start_game
from lasca.ui.review import status
from lasca.ui.review.demonstration import Demonstration
from lasca.ui.review.figures import FiguresDialog, key_moves
from lasca.ui.review.practice import own_errors, own_side
from lasca.ui.review.reviewer import Reviewer
from lasca.ui.screen import Screen, Shortcut
from lasca.ui.share.dialog import ShareDialog
from lasca.ui.share.printing import printed_game
from lasca.ui.study.move_list import MoveList
from lasca.ui.widgets.menu import Menu, MenuItem
from lasca.ui.widgets.status import Status

DECIDING = "deciding"
_SECONDS_TO_SETTLE = 0.5  # Safari refuses to change the address as often as a held key repeats.


class ReviewScreen(Screen):
    section = "/analysis"
    title = Message("Review")
    keys: ClassVar = Navigator.keys | {
        "n": Shortcut("next_error", Message("Next mistake")),
        "w": Shortcut("show_why", Message("Show why")),
        "b": Shortcut("show_better", Message("Show the better move")),
    }
    board: MoveBoard

    def __init__(
        self, context: Context, saved: SavedGame, node: Node, seeks_deciding: bool
    ) -> None:
        self._context, self.saved, self.node = context, saved, node
        self.board = MoveBoard(context.host, context.settings, lambda move: None)
        self.board.flipped = saved.flipped
        self.navigator = Navigator(lambda: self.board.node, self._step_to)
        self.move_list = MoveList(saved.game.root, self.show, notes=False)
        self.progress = Reviewer(context.store, context.engine, saved, self._review_changed)
        self.review, self.own = self.progress.review, own_side(context, saved)
        self.deeper: Reviewer | None = None  # This is set while a deeper review is being made.
        self.summary: ReviewSummary | None = None  # This is set once the review is complete.
        self.shown_line = ""  # The action whose line is being played on the board.
        self._demonstration: Demonstration | None = None
        self._address_timer: Timer | None = None
        self._seeks_deciding = seeks_deciding
        self._set_out()
        self.progress.resume()
        self._review_changed()

    @property
    def handlers(self) -> list[object]:
        return [self, self.navigator, self.move_list]

    @property
    def errors(self) -> list[Node]:
        """The bad moves of both sides, in the order of play."""
        return [node for node, verdict in reversed(self.review.items()) if verdict.is_bad]

    @property
    def can_practise(self) -> bool:
        return self.progress.is_complete and bool(own_errors(self.own, self.review))

    def status(self) -> Status:
        node, verdict = self.node, self.review.get(self.node)
        if self.deeper and not node.parent:
            said = status.deepening()
        elif not node.parent:
            said = status.overview(self.progress, self.summary, self.own, self.can_practise)
        elif verdict and self.shown_line:
            said = status.of_line(node, verdict, self.shown_line, self.board.node)
        else:
            is_deciding = self.summary is not None and node is self.summary.deciding
            said = status.of_move(node, verdict, is_deciding)
        return self.board.status(said)

    def show(self, node: Node) -> None:
        self.node, self._seeks_deciding = node, False
        self._set_out()
        self._cancel_address()
        self._address_timer = self._context.host.later(_SECONDS_TO_SETTLE, self._update_address)

    def leave(self) -> None:
        self._end_demonstration()
        self._cancel_address()
        self.progress.stop()

    def _step_to(self, node: Node) -> None:
        if self._demonstration and self._demonstration.has(node):
            self._demonstration.show(node)
        else:
            self.show(node)

    def _set_out(self) -> None:
        self._end_demonstration()
        locked = Message("To try moves, choose Analyse under More.")
        self.board.show(self.node, self.node.parent is self.board.node, locked)
        self._mark_move()

    def _mark_move(self) -> None:
        """Show the move's mark. Point at a better move, unless a square on its way has changed."""
        verdict, before = self.review.get(self.node), self.node.parent
        if not (verdict and before) or self._demonstration:
            return
        self.board.badge = sign(verdict)
        if verdict.is_bad:
            path = verdict.best.moves[0].path
            squares = [*path, *filter(None, (jumped_square(*hop) for hop in pairwise(path)))]
            then, now = before.position.columns, self.node.position.columns
            if all(then.get(square) == now.get(square) for square in squares):
                self.board.arrow = path

    def _review_changed(self) -> None:
        if self.progress.is_complete:
            self.summary = summarise(self.review, self.saved.game.outcome)
            if self._seeks_deciding:
                self.show(self.summary.key_move or self.node)
        self._mark_move()

    def _update_address(self) -> None:
        """Put this move in the address, so that a reload or Back returns to it."""
        self._cancel_address()
        if not (self._context.dialog or self._seeks_deciding):
            place = f"/{self.node.depth}" if self.node.parent else ""
            self._context.router.rename(f"/review/{self.saved.id}{place}")

    def _cancel_address(self) -> None:
        if self._address_timer:
            self._address_timer.cancel()

    def on_next_error(self) -> None:
        if errors := self.errors:
            self.show(next((node for node in errors if node.ply > self.node.ply), errors[0]))

    def on_stop(self) -> None:
        (self.deeper or self.progress).stop()
        self.deeper = None

    def on_deeper(self) -> None:
        context = self._context
        self.deeper = Reviewer(
            context.store, context.engine, self.saved, self._deepened, is_deep=True
        )
        self.deeper.resume()
        self.show(self.saved.game.root)

    def _deepened(self) -> None:
        if self.deeper and self.deeper.is_complete:
            self._update_address()
            self._context.router.reopen()
            self._context.tell(Message("The deeper review is complete."), briefly=True)

    def on_resume(self) -> None:
        self.progress.resume()

    # Lines shown on the board.

    def on_show_why(self) -> None:
        self._demonstrate(status.WHY)

    def on_show_better(self) -> None:
        self._demonstrate(status.BETTER)

    def on_cancel(self) -> None:
        self._set_out()

    def _demonstrate(self, action: str) -> None:
        verdict, before = self.review.get(self.node), self.node.parent
        moves = status.lines(verdict).get(action) if verdict else None
        was_shown = self.shown_line
        self._set_out()
        if moves and before and action != was_shown:
            self._demonstration = Demonstration(self._context.host, self.board, before, moves)
            self.shown_line = action

    def _end_demonstration(self) -> None:
        if self._demonstration:
            self._demonstration.stop()
        self._demonstration, self.shown_line = None, ""

    # The menu, and the actions that lead to other screens.

    def on_menu(self) -> None:
        self._update_address()
        self._context.dialog = Menu(self._menu_items)

    def _menu_items(self) -> list[MenuItem]:
        game = self._context.library.summary(self.saved.id)
        digest = game and digests.load(self._context.store, game)
        can_deepen = bool(self.summary) and not (self.deeper or (digest and digest.is_deep))
        return [
            MenuItem("figures", "graph", _("Summary"), bool(self.summary)),
            MenuItem("practise", "hint", _("My mistakes"), self.can_practise),
            MenuItem("deeper", "search", _("Deeper review"), can_deepen),
            MenuItem("analyse", "gauge", _("Analyse")),
            MenuItem("share", "share", _("Share")),
            MenuItem("flip", "flip", _("Flip the board")),
        ]

    def on_figures(self) -> None:
        if self.summary:
            self._context.dialog = FiguresDialog(self.saved, self.review, self.summary, self.own)

    def on_practise(self) -> None:
        self._update_address()
        self._context.go(f"/review/{self.saved.id}/practice")

    def on_analyse(self) -> None:
        """Open the position on the board. Moves that were not played go into a copy of the game."""
        context, flipped, game = self._context, self.board.flipped, self.saved.game
        moves, played = self._moves_to_board(), game.end.line()
        if moves == game.moves[: len(moves)]:
            study.mark(context.store, context.tab_store, self.saved.id, played[len(moves)], flipped)
            context.go(f"/analysis/{self.saved.id}")
        else:
            copy, start = game.copy(), self.node.depth - 1
            node = add_line(copy.end.line()[start], moves[start:], copy.end)
            context.go(study.stage(context.store, copy, node, flipped))

    def _moves_to_board(self) -> list[Move]:
        if self._demonstration:
            return [*self.node.moves()[:-1], *self.board.node.moves()]
        return self.node.moves()

    def on_play_out(self) -> None:
        """Start a game against the strongest level, from the position on the board."""
        node = self.board.node
        if node.position.legal_moves():
            self._update_address()
            seats = Seats.facing(str(ALL_LEVELS[-1].number), self.own or node.position.turn)
            start_game(self._context, seats, Start.at(node))

    def on_share(self) -> None:
        game = annotated(self.saved.game, self._finished_review)
        node = game.end.line()[self.node.depth]
        flipped, diagrams = self.board.flipped, self._diagrams()
        self._context.dialog = ShareDialog(self._context, game, node, flipped, diagrams)

    def printed(self) -> Content:
        game = annotated(self.saved.game, self._finished_review, paragraph)
        return printed_game(self._context.settings, game, self.board.flipped, self._diagrams())

    @property
    def _finished_review(self) -> Review:
        """The review, or nothing while it is incomplete, since a part would pass for the whole."""
        return self.review if self.progress.is_complete else {}

    def _diagrams(self) -> list[int]:
        return [node.depth for node in key_moves(self.review, self.summary)] if self.summary else []
