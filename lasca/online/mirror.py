"""Turns what a player does in a match into steps and wishes, and a view back into the match."""

from lasca.match.match import Match
from lasca.online import merge
from lasca.online.exchange import Exchange
from lasca.online.ticket import Role
from lasca.online.timing import GRACE_SECONDS
from lasca.online.view import Act, GameStep, Wish
from lasca.rules.board import Color
from lasca.rules.outcome import Outcome, Termination


class Mirror:
    """Keeps a match and a view alike.

    Whatever has changed in the match since the view was last shown in it is the player's doing.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        self._plies_shown = 0
        self._offer_shown: Color | None = None

    # From the match to the view.

    def take_note(self, exchange: Exchange, side: Color) -> None:
        self._note_step(exchange, side)
        if not self._match.game.outcome:
            self._note_offers(exchange, side)

    def _note_step(self, exchange: Exchange, side: Color) -> None:
        game, clock, now = self._match.game, self._match.clock, self._match.host.now()
        if game.end.depth > self._plies_shown:
            left = game.end.clock or 0
            exchange.add(GameStep(Act.MOVE, side.value, str(game.end.move), round(10 * left)), now)
            if clock:
                exchange.move_due = round(now + max(0, left - clock.increment) + GRACE_SECONDS, 3)
            self._plies_shown = game.end.depth
        elif game.declared and not merge.is_over(exchange.view.steps, exchange.ticket):
            spent = round(10 * clock.spent) if clock else 0
            exchange.add(GameStep(_act(game.declared, side), side.value, spent=spent), now)
            self.show(exchange)

    def _note_offers(self, exchange: Exchange, side: Color) -> None:
        offerer, view = self._match.draw_offer, exchange.view
        if offerer is side and self._offer_shown is not side and not view.draw_offers(side):
            view = view.with_wish(side, Wish.DRAW, len(view.steps))
        for at in view.draw_offers(side.opponent) if offerer is None else ():
            view = view.with_wish(side, Wish.NO_DRAW, at)
        exchange.view = view
        self._show_offer(exchange)

    # From the view to the match.

    def show(self, exchange: Exchange) -> None:
        steps = () if exchange.is_cancelled else exchange.view.steps
        spent = steps[-1].spent / 10 if steps else 0
        self._match.take_line_of(merge.replay(steps, exchange.ticket), spent)
        self._plies_shown = self._match.game.end.depth
        self._show_offer(exchange)

    def show_names(self, exchange: Exchange, before: Exchange) -> None:
        """Show only the names that are news, since the player may have corrected one."""
        guest, guests_side = exchange.roster.guest, exchange.ticket.side_of(Role.GUEST)
        for side in () if exchange.ticket.is_public else Color:
            said = exchange.view.said_by(side)
            is_new_guest = side is guests_side and before.roster.guest not in ("", guest)
            if is_new_guest or (said.joined and said.name != before.view.said_by(side).name):
                self._match.set_name(side, said.name)

    def _show_offer(self, exchange: Exchange) -> None:
        # The friend's offer comes first, so that it shows if both stand.
        sides = (exchange.side.opponent, exchange.side) if exchange.side else tuple(Color)
        self._offer_shown = next(filter(exchange.view.draw_offers, sides), None)
        self._match.set_draw_offer(self._offer_shown)


def _act(ending: Outcome, by: Color) -> Act:
    if ending.termination is Termination.TIME:
        return Act.CLAIM if ending.winner is by else Act.FLAG
    return Act.RESIGN if ending.winner else Act.AGREE
