"""The analysis board."""

from functools import partial
from typing import ClassVar, NamedTuple

from lasca.coach.review.verdict import Verdict, turning_points
from lasca.engine.analysis import Line
from lasca.engine.book import BookMove, book_moves
from lasca.message import Message
from lasca.render.markup import Content
from lasca.rules.drawing import COLORS, Arrow, Ring
from lasca.rules.errors import LascaError
from lasca.rules.game import Game
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.storage import editor, reviews, study
from lasca.storage.study import Bookmark, Place
from lasca.text import moves
from lasca.ui.analysis import comment, menu
from lasca.ui.analysis.best_lines import BestLines
from lasca.ui.analysis.edited_game import EditedGame
from lasca.ui.analysis.own_results import OwnResults
from lasca.ui.analysis.threat import Threat
from lasca.ui.board.moves import MoveBoard
from lasca.ui.context import Context
from lasca.ui.games.details import DetailsDialog
from lasca.ui.navigator import Navigator
from lasca.ui.new_game.dialog import NewGameDialog
from lasca.ui.new_game.self_play import SelfPlayDialog
from lasca.ui.notices import Offer
from lasca.ui.screen import Screen, Shortcut
from lasca.ui.share.dialog import ShareDialog
from lasca.ui.share.printing import printed_game
from lasca.ui.study.fair_play import FairPlay, allow_help
from lasca.ui.study.move_list import MoveList
from lasca.ui.study.paste import PasteDialog
from lasca.ui.widgets.menu import Menu


class Change(NamedTuple):
    """A deletion, an undo or a redo, which is reported beside the board until the next step."""

    name: Message
    effect: Message


class AnalysisScreen(Screen):
    section = "/analysis"
    title = Message("Analysis")
    keys: ClassVar = Navigator.keys | {
        "ArrowUp": Shortcut("previous_variation", Message("Previous variation")),
        "ArrowDown": Shortcut("next_variation", Message("Next variation")),
        "v": Shortcut("next_variation", Message("Next variation")),
        "e": Shortcut("engine", Message("Engine on or off")),
        "o": Shortcut("book", Message("Book on or off")),
        "b": Shortcut("play_best_move", Message("Play the best move")),
        "x": Shortcut("threat", Message("Show the threat")),
        "c": Shortcut("comment", Message("Comment")),
        "p": Shortcut("promote", Message("Move this variation up")),
        "Delete": Shortcut("delete", Message("Delete from this move on")),
        "u": Shortcut("undo", Message("Undo")),
        "r": Shortcut("redo", Message("Redo")),
    }
    board: MoveBoard

    def __init__(self, context: Context, edited: EditedGame, bookmark: Bookmark) -> None:
        self.context, self.edited, self.wants_book = context, edited, bookmark.book
        self.board = MoveBoard(context.host, context.settings, self._play)
        self.board.flipped, self.board.on_draw = bookmark.flipped, self._draw
        self.navigator = Navigator(lambda: self.node, self.show)
        self.move_list = MoveList(edited.game.root, self.show)
        self.engine = BestLines(context, edited.node, bookmark.engine, bookmark.lines)
        self.own_results = OwnResults(context.library)
        self.review: dict[Node, Verdict] = reviews.finished(context.store, edited.saved)
        self.threat: Threat | None = None
        self.change: Change | None = None
        self.opened: Line | None = None  # An engine line that is shown in full.
        self._fair_play = FairPlay(context)
        self._reviewed = edited.saved.id, edited.game.end
        self.show(edited.node)
        comment.resume(context, edited)

    @property
    def handlers(self) -> list[object]:
        return [self, self.navigator, self.move_list]

    @property
    def node(self) -> Node:
        return self.edited.node

    @property
    def shows_book(self) -> bool:
        """Whether the book's moves are listed. The engine's lines take their place."""
        return self.wants_book and self.may_help and bool(self.book) and not self.engine.is_on

    def show(self, node: Node) -> None:
        self.board.show(node, animate=node.parent is self.board.node)
        self.edited.node, self.change, self.opened = node, None, None
        self.book: list[BookMove] = book_moves(node)
        self._hide_threat()
        self._weigh_fair_play()
        self._mark_place()

    def draw_on_board(self) -> None:
        """Put on the board the notes' drawings, and whatever the searches have found by now."""
        node, lines, threat = self.node, self.engine.lines, self.threat
        self.board.drawings = (*node.arrows, *node.rings, *(threat.arrows if threat else ()))
        self.board.arrow = lines[0].moves[0].path if lines and not threat else ()

    def leave(self) -> None:
        self.engine.switch(False)
        self._hide_threat()

    def visibility_changed(self, visible: bool) -> None:
        self.engine.set_visible(visible)
        if visible:
            self.storage_changed()

    def storage_changed(self) -> None:
        self._fair_play = FairPlay(self.context)
        if self.edited.catch_up():
            self._changed()
        self._weigh_fair_play()

    def printed(self) -> Content:
        settings, game = self.context.settings, self.edited.game
        return printed_game(settings, game, self.board.flipped, self._turning_points())

    def _changed(self) -> None:
        self._set_out()
        self._rename()

    def _set_out(self) -> None:
        saved = self.edited.saved
        self.move_list.set_out(saved.game.root)
        if self._reviewed != (saved.id, saved.game.end):
            self._reviewed = saved.id, saved.game.end
            self.review = reviews.finished(self.context.store, saved)
        self.show(self.node)

    def _rename(self) -> None:
        self.context.router.rename(f"/analysis/{self.edited.saved.id}".removesuffix("/"))

    def _mark_place(self) -> None:
        bookmark = Bookmark(
            self.edited.saved.id,
            Place.of(self.node),
            self.board.flipped,
            self.engine.is_wanted,
            self.wants_book,
            self.edited.game.end.depth,
            self.engine.count,
        )
        self.context.bookmarks[bookmark.game] = bookmark
        bookmark.write(self.context.tab_store)
        bookmark.write(self.context.store)

    def _turning_points(self) -> list[int]:
        return [node.depth for node in turning_points(self.review)]

    # The engine and the book.

    def _weigh_fair_play(self) -> None:
        """Hold back all help, until it is asked for, where it would touch a game in progress."""
        games = self._fair_play.games_at(self.edited.saved, self.node)
        self.may_help, self.is_barred = not games, any(game.is_contest for game in games)
        self.engine.follow(self.node, self.may_help)
        if not self.may_help:
            self.opened = None
            self._hide_threat()

    def _ask_for_help(self) -> bool:
        is_allowed = allow_help(self.context, self.edited.saved, self.node)
        self._fair_play = FairPlay(self.context)
        self._weigh_fair_play()
        return is_allowed

    def on_engine(self) -> None:
        self.opened = None
        self.engine.switch(not self.engine.is_on and self._ask_for_help())
        self._mark_place()

    def on_book(self) -> None:
        if self.book:
            self.wants_book = not self.shows_book and self._ask_for_help()
            self.engine.switch(False)
            self._mark_place()

    def on_go_deeper(self) -> None:
        self.engine.go_deeper()

    def on_count_lines(self, lines: str) -> None:
        self.engine.count = int(lines)
        self.engine.switch(True)
        self._mark_place()

    def on_stop(self) -> None:
        self.engine.finish()

    def on_threat(self) -> None:
        if self.threat or self.node.outcome:
            self._hide_threat()
        elif self._ask_for_help():
            self.on_cancel()
            self.threat = Threat(self.context.worker, self.node)

    def _hide_threat(self) -> None:
        if self.threat:
            self.threat.cancel()
        self.threat = None

    def on_play_move(self, text: str) -> None:
        self._play_offered(Move.parse(text))

    def on_open_line(self, first: str) -> None:
        """Show in full the line that begins with this move, as the search has it now."""
        lines = (line for line in self.engine.lines if str(line.moves[0]) == first)
        self.opened = next(lines, None)

    def on_close_line(self) -> None:
        self.opened = None

    def on_play_line(self, plies: str) -> None:
        if self.opened:
            self._play_offered(*self.opened.moves[: int(plies)])

    def on_play_best_move(self) -> None:
        if self.engine.lines:
            self.on_play_move(str(self.engine.lines[0].moves[0]))
        elif self.shows_book:
            self.on_play_move(str(self.book[0].move))

    # Changes to the game.

    def _play(self, move: Move) -> None:
        self.edited.play(move)
        self._changed()

    def _play_offered(self, *moves: Move) -> None:
        """Play the book's or the engine's moves. A walk through the book is not saved."""
        is_walk, refusal = self.shows_book or self.engine.is_from_book, None
        try:
            self.edited.play(*moves, keep=not is_walk)
        except LascaError as error:
            refusal = error
        self._changed()
        self.board.refusal = refusal

    def on_next_variation(self, step: int = 1) -> None:
        """Change to another move from the position before."""
        if self.node.parent:
            siblings = self.node.parent.children
            self.show(siblings[(siblings.index(self.node) + step) % len(siblings)])

    def on_previous_variation(self) -> None:
        self.on_next_variation(-1)

    def on_promote(self) -> None:
        self.edited.promote()
        self._changed()

    def on_delete(self) -> None:
        if self.node.parent:
            move = moves.numbered(self.node)
            self.edited.delete()
            self._changed()
            gone = Message("{move} and all the moves after it are deleted.", move=move)
            self.change = Change(Message("Deleted"), gone)

    def on_undo(self) -> None:
        if self.edited.earlier:
            self.edited.undo()
            self._changed()
            self.change = Change(Message("Undone"), Message("The last change is taken back."))

    def on_redo(self) -> None:
        if self.edited.later:
            self.edited.redo()
            self._changed()
            self.change = Change(Message("Redone"), Message("The change is made again."))

    def on_comment(self) -> None:
        comment.open_dialog(self.context, self.edited)

    def on_choose(self, pen: str) -> None:
        self.board.pen = pen

    def on_draw(self) -> None:
        pen = "" if self.board.pen else COLORS[0]
        self.on_cancel()
        self.board.pen = pen

    def _draw(self, drawing: Arrow | Ring) -> None:
        self.edited.draw(drawing)
        self._changed()

    def on_clear_arrows(self) -> None:
        self.edited.set_drawings([])
        self._changed()

    def on_cancel(self) -> None:
        self.board.cancel()
        self.board.pen, self.change, self.opened = "", None, None
        self._hide_threat()

    # The game as a whole, and the actions that lead to other screens.

    def on_flip(self) -> None:
        self.board.flip()
        self._mark_place()

    def on_menu(self) -> None:
        self.context.dialog = Menu(
            lambda: menu.more(self.edited, bool(self.review), not self.is_barred)
        )

    def on_edit_menu(self) -> None:
        self.context.dialog = Menu(partial(menu.edits, self.edited), Message("Edit"))

    def on_share(self) -> None:
        game, flipped, points = self.edited.game, self.board.flipped, self._turning_points()
        self.context.dialog = ShareDialog(
            self.context, game, self.node, flipped, points, self.edited.keep
        )

    def on_details(self) -> None:
        self.context.dialog = DetailsDialog(self.context, self.edited.saved, self.edited.keep)

    def on_keep(self) -> None:
        self.edited.saved.flipped = self.board.flipped
        self.edited.save()
        self._changed()

    def on_review(self) -> None:
        if not self.edited.saved.id:
            self.on_keep()
        self.context.go(f"/review/{self.edited.saved.id}")

    def on_play_computer(self) -> None:
        color = self.node.position.turn.name.lower()
        if self._ask_for_help():
            self.context.dialog = NewGameDialog(
                self.context, self.node, opponent="computer", color=color
            )

    def on_self_play(self) -> None:
        if self._ask_for_help():
            self.context.dialog = SelfPlayDialog(self.context, self.node)

    def on_edit(self) -> None:
        """Open the editor on this position. From a blank board, it opens as it was left."""
        context, flipped = self.context, self.board.flipped
        fen = self.node.position.fen()
        replaced = None if self.edited.is_blank else editor.set_up(context.store, fen, flipped)
        context.go("/editor")
        if replaced:
            offer = Offer(
                Message("Bring it back"), partial(_bring_back, context, replaced, flipped)
            )
            context.tell(Message("This replaces the position that was in the editor."), offer)

    def on_paste(self) -> None:
        self.context.dialog = PasteDialog(self._open)

    def on_new_analysis(self) -> None:
        self._open(Game())

    def _open(self, game: Game) -> None:
        route = study.stage_received(self.context.store, game)
        self.context.go(route, replace=not self.edited.saved.id)


def _bring_back(context: Context, fen: str, flipped: bool) -> None:
    editor.set_up(context.store, fen, flipped)
    context.go("/editor")
