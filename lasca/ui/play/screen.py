"""The playing screen, which shows a match and passes on what the player does."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from lasca.host import Timer
from lasca.match.clock import TIME_CONTROL
from lasca.match.match import Match
from lasca.match.seats import Seats
from lasca.match.start import Start
from lasca.message import Message
from lasca.render.markup import Content
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.rules.movement import Path
from lasca.rules.node import Node
from lasca.text.language import _, say
from lasca.ui.board.moves import MoveBoard
from lasca.ui.context import Context
from lasca.ui.navigator import Navigator
from lasca.ui.new_game import lot
from lasca.ui.new_game.dialog import NewGameDialog
from lasca.ui.new_game.start import rematch, start_game
from lasca.ui.play import commentary, ending
from lasca.ui.play.coach import Coach
from lasca.ui.play.offers import Offers
from lasca.ui.play.ticker import Ticker
from lasca.ui.screen import Screen, Shortcut
from lasca.ui.widgets.friend_panel import FriendPanel
from lasca.ui.widgets.menu import Menu, MenuItem
from lasca.ui.widgets.status import Status

SECONDS_OF_A_BREAK = 3600


class PlayScreen(Screen):
    section = "/"
    title = Message("Play")
    keys: ClassVar = Navigator.keys | {
        "h": Shortcut("hint", Message("Hint")),
        "n": Shortcut("new_game", Message("New game")),
        "u": Shortcut("undo", Message("Undo")),
        "r": Shortcut("redo", Message("Redo")),
    }
    board: MoveBoard

    def __init__(self, context: Context, match: Match, friend: FriendPanel) -> None:
        self.context, self.match, self.friend = context, match, friend
        self.start = Start.of(match.game)
        self.board = MoveBoard(context.host, context.settings, match.play)
        self.board.may_confirm = True
        self.navigator = Navigator(lambda: self.board.node, self._step_to)
        self.coach = Coach(context, match, self.board)
        self._offers = Offers(context, match)
        self._ticker = Ticker(match, self._warn_of_time)
        self._timers: list[Timer] = []
        self._remark: Message | None = None  # This replaces the account of the last move.
        self._end, self._outcome = match.game.end, match.game.outcome  # As last shown.
        summary = context.library.summary(match.saved.id)
        away = context.host.now() - summary.updated if summary else 0
        self._is_back_from_a_break = self._is_local and away > SECONDS_OF_A_BREAK
        match.watchers.append(self._match_changed)
        match.seconds_to_show = lambda: self.board.seconds_of_animation
        self._face_the_mover()
        self._show(self._end, animate=match.saved.is_by_link and match.moves_here)
        self._ticker.tick()

    @property
    def handlers(self) -> list[object]:
        return [self.friend, self, self.navigator, self.coach, self._offers]

    @property
    def keeps_device_awake(self) -> bool:
        return bool(self.match.clock) and not self.match.game.outcome

    @property
    def is_at_rest(self) -> bool:
        return not (self.match.game.end.parent or self.match.clock)

    @property
    def is_untouched(self) -> bool:
        """Whether this is a casual game on this device in which nothing has yet happened."""
        match, game = self.match, self.match.game
        is_casual = self._is_local and not match.saved.is_in_event
        return is_casual and not (game.end.parent or game.outcome or match.can_redo)

    @property
    def _is_before_own_first_move(self) -> bool:
        depth = self.match.game.end.depth
        return depth == 0 or (depth == 1 and self.match.turn is self.match.seats.own_color)

    @property
    def _is_local(self) -> bool:
        return self.match.seats.kind in ("computer", "friend")

    @property
    def is_looking_back(self) -> bool:
        return self.board.node is not self.match.game.end

    def leave(self) -> None:
        self._cancel_timers()
        self._ticker.stop()
        self.coach.stop()
        self.match.watchers.remove(self._match_changed)
        self.match.seconds_to_show = lambda: 0
        self.context.matches.release(self.match)

    def storage_changed(self) -> None:
        if not self.context.matches.is_held(self.match):
            self.context.router.reopen()

    def settings_changed(self) -> None:
        self._face_the_mover()
        if bool(self._premover(self.board.node)) != bool(self.board.premove):
            self._show(self.board.node)
        elif self.board.entry.move:  # It awaited a confirmation that may no longer be asked for.
            self.board.cancel()

    def printed(self) -> Content:
        if not self.context.host.parts.has("rest"):
            return None
        from lasca.ui.share.printing import printed_game

        return printed_game(self.context.settings, self.match.game, self.board.flipped)

    def status(self) -> Status:
        match = self.match
        if self.is_looking_back:
            return self.board.status(commentary.looking_back(match.saved, self.board.node))
        if outcome := match.game.outcome:
            status = ending.ending(match, outcome, self.context.store)
        else:
            status = self._status_in_play()
        status = self.friend.status(status)
        path = self.board.premove.path if self.board.premove else ()
        # A question or a warning matters more than a premove, which the board shows anyway.
        if len(path) > 1 and not status.buttons and status.tone != "warning":
            detail = _("Your next move is {move}. Tap the board to cancel it.", move=Move(path))
            status = status._replace(detail=detail, tone="")
        return self.board.status(status)

    def _status_in_play(self) -> Status:
        remark = say(self._remark) if self._remark else self._offers.remark
        if self.start.opening and self._is_before_own_first_move:
            remark = remark or _("This opening was picked at random. The chances are about even.")
        if self.match.saved.is_in_event and not self.match.game.moves:
            remark = remark or commentary.occasion(self.match.game.tags)
        status = commentary.in_play(self.match, remark, self.context.engine.ready)
        if not remark:
            status = self.coach.with_tip(status)
        if self._is_back_from_a_break and not (status.buttons or self.is_untouched):
            status = status._replace(buttons=(commentary.new_game_button(),))
        return self.coach.with_hint(status)

    # Following the match.

    def _match_changed(self) -> None:
        match, board, shown_end = self.match, self.board, self._end
        if not self.context.matches.is_held(match):  # It was deleted in another tab.
            self.context.router.reopen()
            return
        end, outcome = match.game.end, match.game.outcome
        # After a reload from another tab the nodes are new, so go by the moves.
        is_next = end.parent is not None and end.parent.moves() == shown_end.moves()
        premove = board.premove.path if board.premove and is_next else ()
        has_ended = outcome and not self._outcome
        if end is not shown_end or outcome != self._outcome:
            self._cancel_timers()
            self._end, self._outcome, self._remark = end, outcome, None
            self._is_back_from_a_break = False
            if board.node is shown_end or end.parent is not shown_end:
                self._show(end, animate=is_next)
            self.coach.follow(is_next)
        elif self._shown_for != (match.seats, match.moves_here, match.is_held_up):
            self._show(board.node)
        self._offers.follow()
        self._ticker.tick()
        if board.seconds_of_animation:
            self._after_animation(0.25, self._face_the_mover)
        else:
            self._face_the_mover()
        if outcome and has_ended:
            self._after_animation(0.15, partial(self.context.sound, ending.sound(match, outcome)))
        elif premove and match.moves_here:
            # On the clock a premove is worth making at once.
            wait = 0 if match.clock else board.seconds_of_animation
            self._timers.append(self.context.host.later(wait, partial(self._play_premove, premove)))
        self.friend.follow()

    def _show(self, node: Node, animate: bool = False) -> None:
        self._shown_for = self.match.seats, self.match.moves_here, self.match.is_held_up
        locked = commentary.why_locked(self.match, node)
        self.board.show(node, animate, locked, self._premover(node))
        self.coach.draw_hint()

    def _premover(self, node: Node) -> Color | None:
        """The side that may choose its move ahead of its turn, while this node is shown."""
        match, settings = self.match, self.context.settings
        is_waiting = node is match.game.end and not match.moves_here and not match.game.outcome
        wanted = settings["premoves"] == "on" and settings["confirm"] == "off"
        is_allowed = is_waiting and wanted and not (match.saved.is_by_link or match.is_held_up)
        return match.seats.own_color if is_allowed else None

    def _step_to(self, node: Node) -> None:
        if node is not self.board.node:
            self._show(node, animate=node.parent is self.board.node)

    def _play_premove(self, path: Path) -> None:
        board = self.board
        if self.is_looking_back or board.entry.path:
            return
        fitting = [m for m in board.node.position.legal_moves() if m.path[: len(path)] == path]
        if len(fitting) == 1 and len(path) > 1:
            self.match.play(fitting[0])
        elif fitting:
            board.entry.path = path
        elif len(path) > 1:
            self._remark = Message(
                "{move} is not possible now, so it was not played.", move=Move(path)
            )

    def _face_the_mover(self) -> None:
        match = self.match
        turns = len(match.sides_here) == 2 and self.context.settings["turn_board"] == "on"
        self.board.flipped = match.saved.flipped != (turns and match.turn is Color.BLACK)

    def _warn_of_time(self) -> None:
        self.context.sound("low time")
        self._remark = Message("Time is running low.")

    def _after_animation(self, seconds: float, callback: Callable[[], None]) -> None:
        wait = self.board.seconds_of_animation + seconds
        self._timers.append(self.context.host.later(wait, callback))

    def _cancel_timers(self) -> None:
        while self._timers:
            self._timers.pop().cancel()

    # The buttons.

    def _menu(self) -> list[MenuItem]:
        match, is_over = self.match, bool(self.match.game.outcome)
        has_ladder = is_over and match.seats.kind == "computer"
        return [
            MenuItem("new_game", "new", _("New game")),
            MenuItem("go", "ladder", _("The ladder"), has_ladder, "/ladder"),
            MenuItem("undo", "undo", _("Undo"), is_over and match.can_undo),
            MenuItem("redo", "redo", _("Redo"), match.can_redo),
            MenuItem("flip", "flip", _("Flip the board")),
            *self._offers.menu(),
            *self.friend.menu(),
            MenuItem("share", "share", _("Share")),
            MenuItem("go", "gauge", _("Analyse"), self._may_analyse, f"/analysis/{match.saved.id}"),
        ]

    @property
    def _may_analyse(self) -> bool:
        saved = self.match.saved
        return bool(saved.stamp) and (bool(saved.game.outcome) or not saved.is_contest)

    def on_menu(self) -> None:
        self.context.dialog = Menu(self._menu)

    def on_confirm_move(self) -> None:
        self.board.confirm()

    def on_go_to(self, depth: str) -> None:
        line = self.match.game.end.line()
        self._step_to(line[min(int(depth), len(line) - 1)])

    def on_undo(self) -> None:
        self.match.undo()

    def on_redo(self) -> None:
        self.match.redo()

    def on_pause(self) -> None:
        self.match.pause(True)

    def on_resume(self) -> None:
        self.match.pause(False)

    def on_flip(self) -> None:
        self.board.rest()
        self.match.flip()
        self._face_the_mover()

    def on_share(self) -> None:
        def share() -> None:
            from lasca.ui.share.dialog import ShareDialog

            game, board = self.match.game, self.board
            self.context.dialog = ShareDialog(self.context, game, board.node, board.flipped)

        self.context.with_part("rest", share)

    def on_new_game(self) -> None:
        self.context.dialog = NewGameDialog(self.context)

    def on_rematch(self) -> None:
        rematch(self.context, self.match)

    def on_challenge(self, level: str) -> None:
        """Play a level on the same side, with the same clock and kind of opening."""
        seats = Seats.facing(level, self.match.seats.own_color or Color.WHITE)
        tags = {TIME_CONTROL: self.match.game.tags.get(TIME_CONTROL, "")}
        self.context.settings.change(level=level)
        opening = "lot" if self.start.opening else "usual"
        lot.with_start(self.context, opening, partial(start_game, self.context, seats, tags=tags))
