"""Whatever a player does, a reopened match equals the live one, and no clock gains time."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from lasca import Color
from lasca.notation import pdn
from lasca.ui.new_game.dialog import NewGameDialog
from lasca.ui.new_game.self_play import SelfPlayDialog
from lasca.ui.new_game.start import start_by_link
from tests.ui.fakes import FakeHost, FakeStorage, Player

INCREMENT = 2
ROUNDING = 0.002


def state(match):
    saved = match.saved
    return {
        "pdn": pdn.write(match.game),
        "undone": saved.undone,
        "flipped": saved.flipped,
        "paused": saved.paused,
        "exchange": saved.exchange,
        "can": (match.can_undo, match.can_redo),
    }


class Events(RuleBasedStateMachine):
    @initialize(
        opponent=st.sampled_from(["friend", "computer", "friend", "computer", "link", "watch"])
    )
    def start(self, opponent):
        self.player = player = Player()
        player.context.settings.change(clock="3+2")
        if opponent == "link":
            start_by_link(player.context, Color.WHITE)
        elif opponent == "watch":
            SelfPlayDialog(player.context).on_start()
        else:
            NewGameDialog(player.context, opponent=opponent).on_start()
        self.id = self.match.saved.id
        self.least = {}  # For each line of play, the least that each clock has shown in it.

    @property
    def match(self):
        return self.player.context.matches.current()

    def act(self, action, *value):
        self.player.context.go("/")
        self.player.app.act(action, *value)

    @precondition(lambda self: self.match.moves_here)
    @rule(choice=st.integers(0, 9), after=st.sampled_from([0, 3.3, 21]))
    def move(self, choice, after):
        self.wait(after)
        self.clocks_gain_nothing()
        if self.match.moves_here:
            moves = self.match.game.position.legal_moves()
            self.act("type_move", str(moves[choice % len(moves)]))
            # A move made anew starts a new turn, even if it is the one that was taken back.
            line = tuple(self.match.game.moves)
            self.least = {key: was for key, was in self.least.items() if key[: len(line)] != line}

    @rule(seconds=st.sampled_from([0.3, 2, 17, 70]))
    def wait(self, seconds):
        self.player.wait(seconds if self.match.sides_here else min(seconds, 2))

    @rule()
    def undo(self):
        before = tuple(self.match.game.moves)
        self.act("undo")
        if (line := tuple(self.match.game.moves)) != before:  # That turn's time is given back.
            self.least.pop(line, None)

    @rule()
    def redo(self):
        self.act("redo")

    @rule(
        action=st.sampled_from(["confirm_offer", "confirm_offer", "confirm_resign"]),
        side=st.integers(0, 1),
    )
    def offer(self, action, side):
        if sides := self.match.sides_here:
            self.act(action, sides[side % len(sides)].value)

    @rule(action=st.sampled_from(["accept_draw", "decline_draw"]))
    def answer(self, action):
        if (offerer := self.match.draw_offer) and offerer.opponent in self.match.sides_here:
            self.act(action)

    @rule()
    def flip_pause_or_send(self):
        kind = self.match.seats.kind
        pause = "resume" if self.match.saved.paused else "pause"
        self.act({"watch": pause, "link": "send"}.get(kind, "flip"))

    @rule(route=st.sampled_from(["/games", "/editor", "/ladder", "/"]))
    def navigate(self, route):
        self.player.context.go(route)

    @rule()
    def reload(self):
        self.player = self.player.reload()

    @rule(seconds=st.sampled_from([0, 500]))
    def put_aside(self, seconds):
        self.act("new_game")
        self.player.app.act("choose", opponent="friend")
        self.player.click("Start")
        self.player.wait(seconds)
        matches = self.player.context.matches
        if match := matches.open(self.id):
            matches.make_current(match)
        else:  # Nothing had happened in it, so it was not kept.
            self.id, self.least = self.match.saved.id, {}
        self.player.context.go("/")

    @invariant()
    def a_reopened_match_equals_the_live_one(self):
        host = FakeHost(FakeStorage(self.player.host.storage))
        host.time = self.player.host.time
        live, reopened = self.match, Player(host).screen.match
        assert (live.saved.id, state(reopened)) == (self.id, state(live))
        for side in live.sides_here if live.clock else ():
            assert reopened.clock.left(side) == pytest.approx(live.clock.left(side), abs=ROUNDING)

    @invariant()
    def clocks_gain_nothing(self):
        if not (clock := self.match.clock):
            return
        line, left = tuple(self.match.game.moves), {side: clock.left(side) for side in Color}
        for side in self.match.sides_here:
            if was := self.least.get(line):
                assert left[side] <= was[side] + ROUNDING
            if was := line and self.least.get(line[:-1]):
                assert (
                    left[side] <= was[side] + INCREMENT * (side is not self.match.turn) + ROUNDING
                )
        self.least[line] = left


TestEvents = Events.TestCase
TestEvents.settings = settings(max_examples=40, stateful_step_count=30)
