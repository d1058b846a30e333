"""Keeps a match and the relays in step: what is done here goes out, and what is heard comes in."""

from dataclasses import replace
from functools import partial
from typing import Protocol

from lasca.host import Timer
from lasca.match.match import Match
from lasca.match.saved import DRAW_OFFER
from lasca.online import merge
from lasca.online.channel import Channel
from lasca.online.exchange import Exchange
from lasca.online.letter import Letter
from lasca.online.relay import Relay
from lasca.online.ticket import MAX_ROUND
from lasca.online.timing import Timing
from lasca.online.view import Act, Part, Step, View, Wish
from lasca.rules.board import Color
from lasca.rules.outcome import Outcome, Termination

# A move is acknowledged after this long, so that a quick reply can do it instead.
RECEIPT_SECONDS = 0.7


class Tab(Protocol):
    """lasca.online.games, as one of its games knows it."""

    relays: list[Relay]

    def begin_rematch(self, last: "OnlineGame") -> None: ...
    def release(self, match: Match) -> None: ...


class OnlineGame:
    def __init__(self, match: Match, exchange: Exchange, tab: Tab) -> None:
        self.match, self._tab = match, tab
        self._timing = Timing(match)
        self.channel = Channel(
            match.host, tab.relays, exchange.ticket, exchange.device, self._timing.spent, self._hear
        )
        self._closing: Timer | None = None
        self._delay = 0.0
        self._plies_noted = 0
        self._found_seat_in_use_at: int | None = None  # The number of steps at the time.
        self.take_up(exchange)

    def take_up(self, exchange: Exchange) -> None:
        """The match has been read from the storage, at first or after another tab's change."""
        self.exchange, self.channel.ticket = exchange, exchange.ticket
        self._show()
        self.channel.recall_own_letter()
        self.match.host.later(0, self._hear_if_held)

    # The state of the game.

    @property
    def view(self) -> View:
        return self.exchange.view

    @property
    def side(self) -> Color | None:
        return self.exchange.ticket.side

    @property
    def has_begun(self) -> bool:
        """Whether both seats are known to have been taken."""
        return all(self.view.part(side).joined for side in Color)

    @property
    def must_invite(self) -> bool:
        ticket = self.exchange.ticket
        return bool(ticket.inviter.secret) and not ticket.round and not self.has_begun

    @property
    def friend_is_up_to_date(self) -> bool:
        return self.exchange.friend_has >= len(self.view.steps)

    @property
    def found_seat_in_use(self) -> bool:
        """Whether another device had the seat first, and the seat has made no step since."""
        at, side = self._found_seat_in_use_at, self.side
        return at is not None and all(Color(step.by) is not side for step in self.view.steps[at:])

    def has_said(self, side: Color, wish: Wish) -> bool:
        """Since the last step."""
        return len(self.view.steps) in self.view.places_of(side, wish)

    def asks_takeback(self, side: Color) -> bool:
        has_moved = len(self.match.game.moves) > (side is Color.BLACK)
        return has_moved and not self.match.game.outcome and self.view.asks_takeback(side)

    def wants_rematch(self, side: Color) -> bool:
        return bool(self.match.game.outcome and self.view.places_of(side, Wish.REMATCH))

    # What the player does, beyond what any match allows.

    def say(self, wish: Wish) -> None:
        if self.side and not self.match.catch_up():
            self.exchange.view = self.view.with_wish(self.side, wish, len(self.view.steps))
            self.match.changed()
            self._hear()

    def grant_takeback(self) -> None:
        if self.side and not self.match.catch_up() and self.asks_takeback(self.side.opponent):
            self._add(Step(Act.TAKEBACK, self.side.value))
            self._show()
            self.match.changed()

    # What the match calls.

    def take_note(self) -> None:
        if self.side:
            self._note_steps(self.side)
            self._note_offers(self.side)
            is_waiting = self.wants_rematch(self.side) and not self.exchange.next_round
            self.exchange.is_live |= is_waiting or not self.match.game.outcome
        self.match.saved.exchange = self.exchange.to_json()

    def follow(self) -> None:
        if self._closing:
            self._closing.cancel()
            self._closing = None
        self.channel.open()
        self.channel.publish(self.view, self._delay)
        self._timing.watch_friend(self.exchange, self.channel)

    def stop(self) -> None:
        """A match is also stopped just to be started again, which must not cost the connection."""
        self._timing.stop()
        self._closing = self._closing or self.match.host.later(0, self.channel.close)

    # From the match to the view.

    def _note_steps(self, side: Color) -> None:
        game, steps = self.match.game, self.view.steps
        if game.end.depth > self._plies_noted:
            tenths = round(10 * (game.end.clock or 0))
            self._add(Step(Act.MOVE, side.value, str(game.end.move), tenths))
        elif game.declared and (not steps or steps[-1].act in (Act.MOVE, Act.TAKEBACK)):
            self._add(Step(_act(game.declared, side), side.value))
        self._plies_noted = game.end.depth

    def _note_offers(self, side: Color) -> None:
        offerer, view = self.match.draw_offer, self.view
        if self.match.game.outcome:
            return
        if offerer is side and not view.draw_offers(side):
            view = view.with_wish(side, Wish.DRAW, len(view.steps))
        for at in view.draw_offers(side.opponent) if offerer is None else ():
            view = view.with_wish(side, Wish.NO_DRAW, at)
        self.exchange.view = view
        self._show_offer()

    def _add(self, step: Step) -> None:
        exchange, steps = self.exchange, self.view.steps
        recent = {at: time for at, time in exchange.made_at.items() if at >= len(steps) - 2}
        exchange.made_at = recent | {len(steps): round(self.match.host.now(), 3)}
        exchange.view = replace(self.view, steps=(*steps, step))

    # From the relays to the view, and from the view to the match.

    def _hear_if_held(self) -> None:
        if not self._closing:
            self._hear()

    def _hear(self) -> None:
        match, exchange, side = self.match, self.exchange, self.side
        if match.catch_up():
            return
        before, had_begun = replace(exchange), self.has_begun
        letters = self.channel.take_letters()
        believed = self._merge([each for each in letters if each.round == exchange.ticket.round])
        if self.view != before.view:
            self._show()
            self._show_names(before.view)
        is_retimed = self._timing.hear(before, exchange, believed, self.channel)
        exchange.next_round = exchange.next_round or self._rematch_round(letters)
        if self.channel.is_delivered and self.view == before.view and match.game.outcome:
            exchange.is_live = bool(side and self.wants_rematch(side) and not exchange.next_round)
        if exchange.next_round != before.next_round:
            self._tab.begin_rematch(self)
        if exchange != before or is_retimed:
            self._announce(is_move=self.view.steps != before.view.steps and had_begun)
        if side and all(map(self.view.draw_offers, Color)) and not match.game.outcome:
            match.accept_draw()  # The offers crossed.
        self._timing.watch_friend(exchange, self.channel)
        if not match.watchers and not exchange.is_live:
            self._tab.release(match)

    def _announce(self, is_move: bool) -> None:
        self._delay = RECEIPT_SECONDS if is_move else 0
        self.match.changed()
        self._delay = 0

    def _merge(self, letters: list[Letter]) -> list[Letter]:
        exchange, side, steps = self.exchange, self.side, self.view.steps
        earlier = self._earlier_use_of_seat(letters)
        if side and earlier:
            # Whoever sat here first keeps the name, whatever this device's time of day is.
            wishes = Part(wishes=self.view.part(side).wishes)
            exchange.view = self.view.with_part(side, earlier.view.part(side) | wishes)
            letters = [earlier, *letters]
        may_be_late = partial(self._timing.may_be_late, exchange)
        exchange.view, believed = merge.merge(self.view, letters, exchange.ticket, may_be_late)
        if earlier:
            self._found_seat_in_use_at = len(self.view.steps)
        if side:
            friends = [each.view for each in believed if each.side is not side]
            has = [merge.shared(v.steps, self.view.steps) for v in friends if v.part(side).joined]
            still_has = min(exchange.friend_has, merge.shared(steps, self.view.steps))
            exchange.friend_has = max([still_has, *has])
        is_known = exchange.friend_has >= 0 and self.channel.read_at is not None
        exchange.is_new &= not (earlier or is_known)
        return believed

    def _earlier_use_of_seat(self, letters: list[Letter]) -> Letter | None:
        """If the relays have lost the seat's own letters, a new device has only the friend's."""
        side, exchange = self.side, self.exchange
        if not (side and exchange.is_new):
            return None
        for letter in letters:
            if letter.side is side and letter.device != exchange.device:
                return letter
        for letter in letters if self.channel.read_at is not None and not exchange.made_at else ():
            if any(step.by == side.value for step in letter.view.steps):
                return replace(letter, side=side)
        return None

    def _rematch_round(self, letters: list[Letter]) -> int:
        """A later round has begun if both wish it, or if a device that is believed is in one."""
        this, side = self.exchange.ticket.round, self.side
        is_willing = not side or self.wants_rematch(side)
        rounds = [each.round for each in letters if is_willing or each.side is side]
        latest = max([this + all(map(self.wants_rematch, Color)), *rounds])
        return latest if this < latest <= MAX_ROUND else 0

    def _show(self) -> None:
        """Make the match what the view says, keeping any notes on the moves that stay."""
        match, game = self.match, self.match.game
        agreed = merge.replay(self.view.steps, self.exchange.ticket)
        line, wanted, end = game.end.line(), agreed.end.line(), game.end
        pairs = enumerate(zip(line, wanted, strict=False))
        same = next((at for at, (a, b) in pairs if a.move != b.move), min(len(line), len(wanted)))
        match.take_back_to(line[same - 1])
        match.saved.undone.clear()
        for move in agreed.moves[same - 1 :]:
            game.end.play(move)
        for ours, theirs in zip(game.end.line(), wanted, strict=True):
            ours.clock = theirs.clock
        if match.clock and game.end is not end:
            match.clock.new_turn()
        game.declared, self._plies_noted = agreed.declared, game.end.depth
        self._show_offer()

    def _show_offer(self) -> None:
        tags = self.match.game.tags
        tags.pop(DRAW_OFFER, None)
        # The friend's offer comes last, so that it shows if both stand.
        for side in (self.side, self.side.opponent) if self.side else Color:
            if self.view.draw_offers(side) and not self.match.game.outcome:
                tags[DRAW_OFFER] = str(side)

    def _show_names(self, before: View) -> None:
        """Only those that are news, since the player may have corrected one in My games."""
        tags = self.match.game.tags
        for side in Color:
            if (name := self.view.part(side).name) == before.part(side).name:
                continue
            if name:
                tags[str(side)] = name
            else:
                tags.pop(str(side), None)


def _act(ending: Outcome, by: Color) -> Act:
    if ending.termination is Termination.TIME:
        return Act.CLAIM if ending.winner is by else Act.FLAG
    return Act.RESIGN if ending.winner else Act.AGREE
