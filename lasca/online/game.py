"""Keeps a match and the relays in step: what is done here goes out, and what is heard comes in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from lasca.host import Timer
from lasca.match.match import Match
from lasca.online import merge, rematch, seating
from lasca.online.channel import Channel
from lasca.online.exchange import Exchange, KeyChange
from lasca.online.letter import KIND
from lasca.online.merge import Merged, Testimony
from lasca.online.mirror import Mirror
from lasca.online.outbox import Mailing
from lasca.online.relay import Relay
from lasca.online.seating import SeatRequest
from lasca.online.ticket import Role
from lasca.online.timing import BySide, Timing, seconds_spent
from lasca.online.view import Act, GameStep, Saying, Statement, Steps, View, Wish, ends_with, shared
from lasca.rules.board import Color

_SECONDS_OF_LISTENING_AFTER_A_CLAIM = 24 * 3600
_MOST_PHRASES_A_STEP = 3


class OnlineGame:
    def __init__(
        self,
        match: Match,
        exchange: Exchange,
        relays: list[Relay],
        after_hearing: Callable[["OnlineGame"], None],
    ) -> None:
        """Join a match to the relays. `after_hearing` lets the tab act on whatever was heard."""
        self.match, self._after_hearing = match, after_hearing
        spent = partial(seconds_spent, match)
        self.channel = Channel(match.host, relays, exchange.ticket, spent, self._hear)
        self._timing, self._mirror = Timing(match, self.channel), Mirror(match)
        self._letters: BySide = {side: [] for side in Color}
        self._closing: Timer | None = None
        self._last_standing: object = None  # The last `holds_up` and `seat_request` announced.
        self.take_up(exchange)

    def take_up(self, exchange: Exchange) -> None:
        """Go on from the stored exchange, at first or after another tab has changed it."""
        self.exchange = exchange
        self._mirror.show(exchange)
        self.match.host.later(0, self._hear_unless_stopped)

    # The state of the game.

    @property
    def view(self) -> View:
        return self.exchange.view

    @property
    def side(self) -> Color | None:
        return self.exchange.side

    @property
    def has_begun(self) -> bool:
        return self.exchange.has_begun

    @property
    def must_invite(self) -> bool:
        exchange = self.exchange
        is_open = not (exchange.roster.guest or exchange.is_cancelled)
        return exchange.role is Role.INVITER and exchange.is_seated and is_open

    @property
    def may_call_off(self) -> bool:
        side = self.side
        return bool(side and not self.holds_up and self.exchange.may_call_off(side))

    @property
    def friend_is_up_to_date(self) -> bool:
        return self.exchange.friend_has >= len(self.view.steps)

    @property
    def are_steps_sent(self) -> bool:
        """Whether a relay has taken the steps, even if the connection has since been lost."""
        exchange = self.exchange
        is_settled = self.match.game.outcome and not exchange.is_live
        return bool(self.channel.relay_has(self.view.steps) or exchange.waiting_since or is_settled)

    @property
    def is_lost_on_relays(self) -> bool:
        """Whether the relays have been read, and lack the game or the friend's part in it."""
        if self.channel.read_at is None:
            return False
        return not self.exchange.is_found or bool(self.side and self._further(self.side))

    @property
    def unconfirmed_steps(self) -> Steps:
        """The friend's list of steps, if it adds one that the player may have made elsewhere.

        The list stops before any end of the game, which must never rest on the friend's word alone.
        """
        side, at = self.side, len(self.view.steps)
        if not (side and self._has_other_devices) or self.exchange.doubted_at == at:
            return ()
        steps = self._further(side.opponent) if self.channel.read_at is not None else ()
        steps = steps[:-1] if steps and merge.is_over(steps, self.exchange.ticket) else steps
        return steps if len(steps) > at and steps[at].by == side.value else ()

    @property
    def seat_request(self) -> SeatRequest | None:
        """The first request to be let in that the player has yet to answer."""
        letters = self.channel.inbox.letters
        return next(iter(seating.requests(self.exchange, letters, self.match.host.now())), None)

    @property
    def recent_key_change(self) -> KeyChange | None:
        """The last device to come or go, until both sides have played on."""
        change = self.exchange.key_change
        return change if change and len(self.view.steps) < change.at + 2 else None

    @property
    def is_checking_time(self) -> bool:
        return self._timing.awaits_relays(self._has_other_devices)

    @property
    def is_abandoned(self) -> bool:
        """Whether the player may end the game, since the friend has been away for two weeks."""
        is_sure = not (self.holds_up or self.is_lost_on_relays or self.match.game.outcome)
        return is_sure and self._timing.is_abandoned(self.exchange)

    @property
    def holds_up(self) -> bool:
        """Whether anything that the player did now might turn out not to count."""
        exchange, channel = self.exchange, self.channel
        if not self.side or not exchange.is_seated:
            return bool(self.side)
        if exchange.is_cancelled or not exchange.is_found:
            return True
        is_unread = self._has_other_devices and channel.is_still_reading
        return is_unread or self.is_checking_time or bool(self.unconfirmed_steps)

    @property
    def _has_other_devices(self) -> bool:
        exchange = self.exchange
        keys = sum(role is exchange.role for role in exchange.believed().values())
        return keys > 1 or exchange.is_shared

    def has_said(self, side: Color, wish: Wish) -> bool:
        """Whether the side has expressed the wish since the last step."""
        return len(self.view.steps) in self.view.places_of(side, wish)

    def asks_takeback(self, side: Color) -> bool:
        has_moved = len(self.match.game.moves) > (side is not self.match.game.start.turn)
        return has_moved and not self.match.game.outcome and self.view.asks_takeback(side)

    def wants_rematch(self, side: Color) -> bool:
        return bool(self.match.game.outcome and self.view.places_of(side, Wish.REMATCH))

    def phrase_of(self, side: Color) -> str:
        """The name of the set phrase that a side has just said, unless it is muted."""
        saying = self.view.said_by(side).saying
        is_muted = self.exchange.is_muted and side is not self.side
        return saying.phrase if not is_muted and 0 <= len(self.view.steps) - saying.at <= 1 else ""

    def _further(self, side: Color) -> Steps:
        """The longest list from a side's other devices that goes on from the one here, if any."""
        ours, origin = self.view.steps, self.exchange.origin
        lists = (each.report.steps for each in self._letters[side] if each.origin != origin)
        further = (each for each in lists if len(each) > len(ours) == shared(each, ours))
        return max(further, key=len, default=())

    # What the player does, beyond what any match allows.

    def change(self, change: Callable[[Exchange], object]) -> None:
        """Change the exchange, and do all that follows from it."""
        if not self.match.catch_up():
            before = replace(self.exchange)
            change(self.exchange)
            self._hear(before)

    def say(self, wish: Wish) -> None:
        def add_wish(exchange: Exchange) -> None:
            if exchange.side and exchange.is_seated:
                exchange.view = self.view.with_wish(exchange.side, wish, len(self.view.steps))

        self.change(add_wish)

    def say_phrase(self, phrase: str) -> bool:
        """Send a set phrase, unless too many have been sent since the last step."""
        if not (side := self.side):
            return False
        last, at = self.view.said_by(side).saying, len(self.view.steps)
        saying = Saying(at, last.number + 1 if last.at == at else 1, phrase)

        def add_saying(exchange: Exchange) -> None:
            exchange.view = self.view.adding(side, Statement(saying=saying))

        if may_say := saying.number <= _MOST_PHRASES_A_STEP:
            self.change(add_saying)
        return may_say

    def grant_takeback(self) -> None:
        if (side := self.side) and self.asks_takeback(side.opponent) and not self.holds_up:
            step = GameStep(Act.TAKEBACK, side.value)
            self.change(lambda exchange: exchange.add(step, self.match.host.now()))

    def judge_unconfirmed_steps(self, are_own: bool) -> None:
        def judge(exchange: Exchange) -> None:
            if not are_own:
                exchange.doubted_at = len(self.view.steps)
            elif steps := self.unconfirmed_steps:
                exchange.view = replace(self.view, steps=steps)

        self.change(judge)

    # What the match calls.

    def take_note(self) -> None:
        if self.side and self.exchange.is_seated:
            self._mirror.take_note(self.exchange, self.side)
        self.exchange.is_live = self._has_business()
        self.match.saved.exchange = self.exchange.to_json()

    def follow(self) -> None:
        if self._closing:
            self._closing.cancel()
            self._closing = None
        self.channel.open()
        self._publish()
        self._watch_clocks()

    def stop(self) -> None:
        """Close the channel, unless the match is being stopped only to be started again."""
        self._timing.stop()
        self._closing = self._closing or self.match.host.later(0, self.channel.close)

    # From the view to the relays.

    def _publish(self) -> None:
        exchange, channel, side = self.exchange, self.channel, self.side
        channel.listen_to({*exchange.believed(), exchange.key.public} - {""})
        is_timed = bool(side and self.match.clock and exchange.roster.guest)
        channel.is_urgent = is_timed and not self.match.game.outcome
        if not (side and (report := exchange.report())):
            channel.publish(None)
            return
        steps, friends = report.steps, self._letters[side.opponent]
        is_own_step = bool(steps) and steps[-1].by == side.value
        is_news = bool(self.match.game.outcome) or (is_own_step and not self.friend_is_up_to_date)
        hears = max(friends, key=lambda each: each.created).postmark.hears if friends else ()
        channel.publish(Mailing(exchange.origin, exchange.key.secret, report, not is_news, hears))

    def _watch_clocks(self) -> None:
        # A friend with the first release may have moved in time, in an event that is not read.
        may_claim = not (self.holds_up or self.is_lost_on_relays or self.exchange.awaits_upgrade)
        self._timing.watch(self.exchange, may_claim)

    # From the relays to the view, and from the view to the match.

    def _hear_unless_stopped(self) -> None:
        if not self._closing:
            self._hear()

    def _hear(self, before: Exchange | None = None) -> None:
        if self.match.catch_up():
            return
        before = before or replace(self.exchange)
        self._settle_seats()
        self._merge_letters()
        self._note_receipts(before)
        self._note_changes_of_seat(before)
        self._note_rematch()
        self._update_match(before)
        self._after_hearing(self)

    def _settle_seats(self) -> None:
        exchange, channel = self.exchange, self.channel
        letters, ticket = channel.inbox.letters, exchange.ticket
        seating.hear(exchange, letters, not channel.is_still_reading, self.match.host.now())
        believed = exchange.believed()
        self._letters = {
            ticket.side_of(role): [
                each
                for each in letters
                if believed.get(each.author) is role and each.origin.round == ticket.round
                if merge.is_legal(each.report.steps, self.view.steps, ticket)
            ]
            for role in Role
        }

    def _merge_letters(self) -> None:
        exchange, letters, steps = self.exchange, self._letters, self.view.steps
        self._timing.note_delivery(exchange)
        exchange.view, exchange.is_final = merge.merge(
            Merged(self.view, exchange.is_final),
            [Testimony(side, each.report) for side in Color for each in letters[side]],
            exchange.ticket,
            self.side,
            partial(self._timing.concedes, exchange, letters),
        )
        exchange.is_final |= self._timing.is_sure_of_claim(exchange, letters)
        if ends_with(steps, Act.CLAIM) and self.view.steps != steps:
            # A move has beaten our claim. The turn that follows it begins only now.
            exchange.made_at = exchange.made_at | {len(steps) - 1: round(self.match.host.now(), 3)}

    def _note_receipts(self, before: Exchange) -> None:
        exchange, side, steps = self.exchange, self.side, self.view.steps
        if not side:
            return
        letters = self._letters[side.opponent]
        exchange.awaits_upgrade &= not any(each.event["kind"] == KIND for each in letters)
        reports = [each.report for each in letters]
        knowing = [each for each in reports if each.vouching.guest == exchange.roster.guest]
        still_has = min(exchange.friend_has, shared(before.view.steps, steps))
        exchange.friend_has = max([still_has, *(shared(each.steps, steps) for each in knowing)])

    def _note_changes_of_seat(self, before: Exchange) -> None:
        seating.fix_guest(self.exchange)
        seating.note_key_change(self.exchange, before.roster.keys())

    def _note_rematch(self) -> None:
        exchange = self.exchange
        wishing = {side for side in Color if self.wants_rematch(side)}
        if not exchange.next_round:
            exchange.next_round = rematch.begun(exchange, wishing, self.channel.inbox.letters)

    def _update_match(self, before: Exchange) -> None:
        match, exchange = self.match, self.exchange
        if (self.view, exchange.is_cancelled) != (before.view, before.is_cancelled):
            self._mirror.show(exchange)
            self._mirror.show_names(exchange, before)
        if exchange.seats != match.seats:  # The tab starts the match afresh.
            match.face_seats(exchange.seats)
            self.take_note()
            self._timing.set_clock(before, exchange, self._letters)
            return
        self._timing.note_waiting(exchange, has_moved_on=self.view.steps != before.view.steps)
        is_retimed = self._timing.set_clock(before, exchange, self._letters)
        self._publish()
        exchange.is_live = self._has_business()
        standing = self.holds_up, self.seat_request
        was, self._last_standing = self._last_standing, standing
        if exchange != before or is_retimed:
            match.changed()
        elif standing != was:
            match.announce()
        else:
            self._watch_clocks()
        if self.side and all(map(self.view.draw_offers, Color)):
            match.accept_draw()  # The offers crossed.

    def _has_business(self) -> bool:
        """Whether the game must stay connected when no screen shows it."""
        exchange, side, steps = self.exchange, self.side, self.view.steps
        if not (side and exchange.key.secret) or seating.is_turned_away(exchange):
            return False
        is_in_play = not (self.match.game.outcome or exchange.is_cancelled)
        if is_in_play or (self.wants_rematch(side) and not exchange.next_round):
            return True
        if ends_with(steps, Act.CLAIM) and not exchange.is_final:
            since = self.match.host.now() - exchange.made_at.get(len(steps) - 1, 0)
            if since < _SECONDS_OF_LISTENING_AFTER_A_CLAIM:
                return True
        mailing = self.channel.outbox.mailing
        if not (report := exchange.report()) or (mailing and mailing.report != report):
            return report is not None
        return exchange.is_live and not self.channel.outbox.is_delivered
