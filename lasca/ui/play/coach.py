"""Help during a game: hints, and for a beginner, tips and the warning of a blunder."""

from functools import partial
from typing import Any

from lasca.coach import firsts
from lasca.coach.review.advice import Advice
from lasca.coach.review.gain import Gain
from lasca.match.match import Match
from lasca.rules.move import Move
from lasca.storage import tips as shown_tips
from lasca.text import review_tactics, tips
from lasca.text.language import _
from lasca.ui.board.moves import MoveBoard
from lasca.ui.context import Context
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.status import Status
from lasca.worker.client import JobSlot
from lasca.worker.play import FindBlunder, Hint

HIGHEST_LEVEL_WARNED = 3


class Coach:
    def __init__(self, context: Context, match: Match, board: MoveBoard) -> None:
        self._context, self._match, self._board = context, match, board
        self._blunder_search = JobSlot(context.worker)
        self._hint: Advice | None = None
        self._is_seeking_hint = False
        self._tip: firsts.First | None = None
        self._blunder: tuple[Move, Gain] | None = None  # The player's move, and what it allowed.

    @property
    def offers_hints(self) -> bool:
        """Whether this kind of game has hints at all."""
        return bool(self._match.sides_here) and not self._match.saved.is_contest

    @property
    def can_hint(self) -> bool:
        return self.offers_hints and self._match.moves_here and self._shows_the_end

    def with_hint(self, usual: Status) -> Status:
        """The status with the hint that was asked for, which no other remark displaces."""
        if not (self._hint or self._is_seeking_hint):
            return usual
        detail = review_tactics.hint(self._hint) if self._hint else _("Looking for a good move…")
        return Status(usual.headline, detail, usual.buttons if self._match.draw_offer else ())

    def with_tip(self, usual: Status) -> Status:
        """The status with a beginner's tip, or with the warning of a blunder."""
        if not self._is_wanted or usual.buttons:
            return usual
        if self._blunder:
            take_back = Button(_("Take it back"), "undo")
            detail = tips.blunder(*self._blunder)
            return usual._replace(detail=detail, buttons=(take_back,), tone="tip")
        return usual._replace(detail=tips.tip(self._tip), tone="tip") if self._tip else usual

    def draw_hint(self) -> None:
        """Put the hint's arrow on the board. Call this whenever the board has been set out."""
        self._board.arrow = self._hint.move.path if self._hint and self._shows_the_end else ()

    def follow(self, is_next_move: bool) -> None:
        """Take in a change of the game.

        A tip or a warning outlasts the reply, so that there is time to read it. A warning speaks
        only of the past, and a tip is dropped if the reply has changed the column that it names.
        """
        match, end, own = self._match, self._match.game.end, self._match.seats.own_color
        self._context.engine.cancel()
        self._hint, self._is_seeking_hint = None, False
        self.draw_hint()
        is_own_move = match.turn is not own
        if is_own_move or not is_next_move:
            self._blunder_search.cancel()
            self._tip = self._blunder = None
        if not (is_next_move and own and self._is_wanted) or match.game.outcome:
            return
        if self._tip and not firsts.outlasts(self._tip, end):
            self._tip = None
        if not (self._tip or self._blunder):
            shown = shown_tips.shown(self._context.store)
            self._tip = next((f for f in firsts.in_move(end, own) if f.topic not in shown), None)
        if self._tip and not is_own_move:  # A tip counts as given once there is time to read it.
            shown_tips.note(self._context.store, self._tip.topic)
        level = match.seats.opposing_level
        is_warned = is_own_move and level and level.number <= HIGHEST_LEVEL_WARNED
        if is_warned and end.parent and end.move:
            hear = partial(self._hear_blunder, end.move)
            self._blunder_search.ask(FindBlunder(str(end.move)), end.parent, hear)

    def stop(self) -> None:
        self._blunder_search.cancel()

    def on_hint(self) -> None:
        if self.can_hint:
            self._board.cancel()
            self._match.note_hint()
            self._is_seeking_hint = True
            self._context.engine.ask(Hint(), self._match.game.end, self._hear_hint)

    @property
    def _is_wanted(self) -> bool:
        return self._context.settings["coach"] == "on"

    @property
    def _shows_the_end(self) -> bool:
        return self._board.node is self._match.game.end

    def _hear_hint(self, advice: list[Any]) -> None:
        self._hint, self._is_seeking_hint = Advice.from_json(advice), False
        self.draw_hint()

    def _hear_blunder(self, move: Move, gain: list[Any] | None) -> None:
        # A tip is given only once, so it is not pushed aside.
        self._blunder = (move, Gain.from_json(gain)) if gain and not self._tip else None
