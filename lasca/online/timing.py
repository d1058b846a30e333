"""Clocks at a distance.

Each device times its own player, from the moment that the friend's move reaches it, and sends
what is left with each move. The friend's clock is an estimate, which serves only for the display
and for deciding that they have vanished.
"""

from functools import partial

from lasca.host import Timer
from lasca.match.clock import Clock
from lasca.match.match import Match
from lasca.online import merge
from lasca.online.channel import Channel
from lasca.online.exchange import Exchange
from lasca.online.letter import Letter
from lasca.online.view import Act, Steps, ends_with, shared
from lasca.rules.board import Color

GRACE_SECONDS = 20
SECONDS_UNTIL_ABANDONED = 14 * 24 * 3600  # For a turn on which no clock runs.
_SECONDS_UNTIL_SURE = 60  # A move that was on its way when a claim was made has come by then.
_ROUNDING_SECONDS = 0.05

BySide = dict[Color, list[Letter]]  # The believed letters of this round.


def seconds_spent(match: Match) -> float:
    """What the side to move has used of its turn, as this device measures or estimates it."""
    return match.clock.spent if match.clock else 0


class Timing:
    def __init__(self, match: Match, channel: Channel) -> None:
        self._match, self._channel = match, channel
        self._timer: Timer | None = None

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    # The running clock.

    def set_clock(self, before: Exchange, after: Exchange, letters: BySide) -> bool:
        """Set the running clock by what has been heard, and say whether that changed it."""
        match, clock, steps = self._match, self._match.clock, after.view.steps
        if not clock or match.game.outcome or not match.game.end.parent:
            return False
        has_moved_on = steps != before.view.steps
        reports = [each for each in letters[match.turn] if each.report.steps == steps]
        if not clock.is_estimate:
            is_let_in = after.is_seated and not before.is_seated
            if (has_moved_on or is_let_in) and self._take_over(clock, reports):
                return True
            return is_let_in and self._take_estimate(clock, steps, letters[match.turn.opponent])
        if reports and (has_moved_on or before.friend_has < len(steps) <= after.friend_has):
            clock.new_turn(min(each.postmark.spent for each in reports) / 1000)
        elif clock.running:
            return False
        elif after.side and not (after.friend_has >= 0 and self._channel.relay_has(steps)):
            return False  # The friend cannot yet know that it is their turn.
        clock.start()
        return True

    def _take_over(self, clock: Clock, reports: list[Letter]) -> bool:
        """Go on with a turn that began on another device, unless their times of day differ."""
        now, marks = self._match.host.now(), [each.postmark for each in reports]
        spent = max((now - (mark.sent - mark.spent) / 1000 for mark in marks), default=0)
        if not 0 < spent < clock.banked(self._match.turn):
            return False
        clock.new_turn(round(spent, 3))
        return True

    def _take_estimate(self, clock: Clock, steps: Steps, friends: list[Letter]) -> bool:
        """Go on from the friend's estimate, since the seat's last device reported nothing."""
        spent = [each.postmark.spent / 1000 for each in friends if each.report.steps == steps]
        if spent:
            clock.new_turn(min(max(spent), clock.banked(self._match.turn)))
        return bool(spent)

    def _out_at(self) -> float | None:
        """When the running clock reaches zero, if one is running."""
        match, clock = self._match, self._match.clock
        if not (clock and clock.running) or match.game.outcome:
            return None
        return match.host.now() + clock.banked(match.turn) - clock.spent

    def _is_read_by(self, time: float) -> bool:
        return (self._channel.read_at or 0) >= time - _ROUNDING_SECONDS

    # Running out of time.

    def awaits_relays(self, has_other_devices: bool) -> bool:
        """Whether the player's time is out here, but they may have moved on another device."""
        clock, out_at = self._match.clock, self._out_at()
        if not clock or out_at is None or clock.is_estimate or clock.left(self._match.turn):
            return False
        return not self._is_read_by(out_at) and (has_other_devices or not self._channel.is_cut_off)

    def watch(self, exchange: Exchange, may_claim: bool) -> None:
        """Read the relays again when a clock runs out, and win on time if the friend is gone."""
        self.stop()
        match, channel, out_at = self._match, self._channel, self._out_at()
        if not (exchange.side and match.clock and out_at):
            return
        due = out_at
        if match.clock.is_estimate:
            is_posted = channel.relay_has(exchange.view.steps) and not channel.outbox.is_spreading
            if not (may_claim and is_posted) or channel.up_since is None:
                return
            due = max(out_at, channel.up_since) + GRACE_SECONDS
        if not self._is_read_by(due):
            ask = partial(channel.read_again, since=due - _ROUNDING_SECONDS)
            self._timer = match.host.later(max(0, due - match.host.now()), ask)
        elif match.clock.is_estimate:
            match.win_on_time(exchange.side)

    # Claims.

    def note_delivery(self, exchange: Exchange) -> None:
        """Note that the last move got out in time, so that no claim can beat it."""
        channel, steps = self._channel, exchange.view.steps
        # If this page has not posted it, the relay took it before the page was last closed.
        is_in_time = self._match.host.now() <= exchange.move_due or not channel.outbox.has_posted
        if exchange.friend_has >= len(steps) or (is_in_time and channel.relay_has(steps)):
            exchange.move_due = 0

    def note_waiting(self, exchange: Exchange, has_moved_on: bool) -> None:
        """Note since when the friend could have known that it is their turn."""
        match, side = self._match, exchange.side
        is_their_turn = side and match.turn is not side and exchange.roster.guest
        if has_moved_on or not is_their_turn or match.game.outcome:
            exchange.waiting_since = 0
        elif not exchange.waiting_since and self._channel.relay_has(exchange.view.steps):
            exchange.waiting_since = round(match.host.now())

    def is_abandoned(self, exchange: Exchange) -> bool:
        """Whether the friend has left their turn for two weeks, by all that the relays have."""
        since, channel = exchange.waiting_since, self._channel
        is_heard = self._is_read_by(since + SECONDS_UNTIL_ABANDONED)
        return bool(since) and is_heard and channel.relay_has(exchange.view.steps)

    def concedes(self, exchange: Exchange, letters: BySide, steps: Steps) -> bool:
        """Whether to accept the friend's claim that the player's time ran out after these steps."""
        side, ours, at = exchange.side, exchange.view.steps, len(steps)
        if not side or exchange.is_final or self._channel.is_still_reading:
            return False
        if exchange.move_due and len(ours) == at + 1 and at in exchange.made_at:
            ours = ours[:-1]  # No relay took this move in time.
        elsewhere = [each.report.steps for each in letters[side] if each.origin != exchange.origin]
        has_moved = any(len(each) > at == shared(each, steps) for each in elsewhere)
        if has_moved or shared(ours, steps) < len(ours):
            return False
        # The turn cannot have begun before the player's own last step.
        earlier = [time for place, time in exchange.made_at.items() if place < at]
        since = max(earlier, default=exchange.view.said_by(side).joined / 1000)
        game = merge.replay(steps, exchange.ticket)
        is_timed = exchange.ticket.seconds and game.moves
        left = (
            merge.tenths_left(game, exchange.ticket) / 10 if is_timed else SECONDS_UNTIL_ABANDONED
        )
        return self._match.host.now() - since >= left

    def is_sure_of_claim(self, exchange: Exchange, letters: BySide) -> bool:
        """Whether no relay can have taken a move in time, since all were heard throughout."""
        side, steps = exchange.side, exchange.view.steps
        claimed_at = exchange.made_at.get(len(steps) - 1)
        if not (side and claimed_at and ends_with(steps, Act.CLAIM) and steps[-1].by == side.value):
            return False
        turn_began = exchange.made_at.get(len(steps) - 2, 0)
        is_disputed = any(ends_with(e.report.steps, Act.CLAIM) for e in letters[side.opponent])
        if is_disputed or not self._channel.has_heard_all_since(turn_began):
            return False
        return self._is_read_by(claimed_at + _SECONDS_UNTIL_SURE)
