"""Online games that one side has left."""

import pytest

from lasca.online.challenge import DAY
from lasca.online.view import Act, GameStep
from lasca.rules.board import Color
from tests.online.strangers import strangers_at_play
from tests.online.world import OPENING


@pytest.mark.parametrize("days", [13, 15])
def test_a_game_that_the_other_side_has_left_for_two_weeks_can_be_ended(world, days):
    white, black = strangers_at_play(world)
    black.shut()
    white.move("c3-d4")
    white.shut()
    world.wait(days * DAY)
    white = white.reload()
    assert not white.buttons("End the game")
    white.wait(1)
    assert bool(white.buttons("End the game")) == (days > 14)
    if days > 14:
        white.click("End the game")
    else:
        for relay in world:
            relay.keep(world.sealed_by(white, white.report(GameStep(Act.CLAIM, "w"))))
    world.wait(1)
    black = black.reload()
    black.wait(3)
    outcome = black.match.game.outcome
    assert (outcome and outcome.winner) is (Color.WHITE if days > 14 else None)


def test_the_two_weeks_begin_when_a_relay_has_the_move(world):
    anna, boris = world.pair(OPENING)
    anna.shut()
    boris.host.has_signal = False
    boris.play("g5-f4")
    boris.shut()
    world.wait(15 * DAY)
    boris = boris.reload()
    boris.wait(60)
    assert not boris.buttons("End the game")
