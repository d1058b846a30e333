"""Resigning, and offering a draw."""

from lasca.match.match import Match
from lasca.message import Message
from lasca.rules.board import Color
from lasca.text.language import Words, _, pgettext
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.menu import MenuItem, Question


class Offers:
    """Asks before a resignation or an offer, in a dialog, so that no move can come between."""

    def __init__(self, context: Context, match: Match) -> None:
        self._context, self._match = context, match
        self._question: Dialog | None = None
        self._offerer, self._ply = match.draw_offer, match.game.end.ply  # As last seen.
        self._declined: tuple[Color, int] | None = None  # Whose offer, and at which ply.

    @property
    def remark(self) -> str:
        """A sentence on what became of an offer of a draw, until its maker has moved again."""
        match = self._match
        if (offerer := match.draw_offer) and offerer is match.seats.own_color:
            if level := match.seats.opposing_level:
                return _("{player} is thinking about your offer…", player=level.label)
            return _("You have offered a draw.")
        if not self._declined:
            return ""
        offerer, ply = self._declined
        later = match.game.end.ply - ply
        if later != 0 and not (later == 1 and match.turn is offerer):
            return ""
        if offerer.opponent is match.seats.own_color:
            return _("You declined the draw.")
        return _("{player} declined the draw.", player=match.saved.called(offerer.opponent))

    def follow(self) -> None:
        match = self._match
        # Online, an offer that nobody has answered lapses when its maker moves again.
        has_lapsed = match.game.end.ply > self._ply and match.turn.opponent is self._offerer
        if match.draw_offer or match.game.outcome or (has_lapsed and match.saved.is_online):
            self._declined = None
        elif self._offerer:
            self._declined = self._offerer, match.game.end.ply
        self._offerer, self._ply = match.draw_offer, match.game.end.ply
        if match.game.outcome and self._context.dialog is self._question:
            self._context.dialog = None

    def menu(self) -> list[MenuItem]:
        match = self._match
        is_in_play = match.has_both_players and not (match.game.outcome or match.is_held_up)
        if not (is_in_play and match.sides_here):
            return []
        # The computer gets one offer a move, since each restarts its thinking on its own clock.
        is_repeated = match.seats.kind == "computer" and self._declined == (
            match.seats.own_color,
            match.game.end.ply,
        )
        can_offer = not (match.draw_offer or is_repeated)
        return [
            MenuItem("offer_draw", "draw", _("Offer a draw"), can_offer),
            MenuItem("resign", "resign", _("Resign")),
        ]

    def on_resign(self) -> None:
        if own := self._match.seats.own_color:
            resign = Button(Message("Resign"), "confirm_resign", own.value)
            self._ask(Message("Resign?"), Message("You will lose the game."), resign, _play_on())
        else:
            self._ask(
                Message("Who resigns?"),
                Message("That side loses the game."),
                Button(Message("White resigns"), "confirm_resign", Color.WHITE.value),
                Button(Message("Black resigns"), "confirm_resign", Color.BLACK.value),
            )

    def on_offer_draw(self) -> None:
        if own := self._match.seats.own_color:
            offer = Button(lambda: pgettext("a draw", "Offer"), "confirm_offer", own.value)
            self._ask(
                Message("Offer a draw?"),
                Message("If your opponent accepts, nobody wins."),
                offer,
                _play_on(),
            )
        else:
            self._ask(
                Message("Who offers a draw?"),
                Message("The other side may accept or decline."),
                Button(Message("White offers"), "confirm_offer", Color.WHITE.value),
                Button(Message("Black offers"), "confirm_offer", Color.BLACK.value),
            )

    def on_confirm_resign(self, color: str) -> None:
        self._match.resign(Color(color))

    def on_confirm_offer(self, color: str) -> None:
        self._match.offer_draw(Color(color))

    def on_accept_draw(self) -> None:
        self._match.accept_draw()

    def on_decline_draw(self) -> None:
        self._match.decline_draw()

    def _ask(self, title: Words, text: Words, *answers: Button) -> None:
        self._context.dialog = self._question = Question(title, text, *answers)


def _play_on() -> Button:
    return Button(Message("Play on"), "close_dialog")
