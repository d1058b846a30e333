"""Leaving a game with no result, before one's first move."""

import pytest

from lasca.online.ticket import Role
from lasca.online.view import Wish
from tests.online.strangers import strangers_at_play
from tests.online.world import World

CALLED_OFF = "Game called off Nobody wins or loses."


@pytest.mark.parametrize(("moves", "leaver"), [("", 0), ("", 1), ("c3-d4", 1)])
def test_a_side_that_has_not_moved_calls_the_game_off(world, moves, leaver):
    both = world.pair(moves, clock="3+2")
    both[leaver].menu("Call off the game")
    world.wait(400)
    for device in both:
        device = device.reload()
        device.wait(2)
        assert device.status == CALLED_OFF
        assert (device.match.moves_here, device.context.library.summaries()) == (False, [])


def test_a_side_that_has_moved_cannot_call_it_off_even_with_an_altered_program(world):
    anna, boris = world.pair("c3-d4")
    anna.menu()
    assert not anna.buttons("Call off the game")
    anna.online.say(Wish.CANCEL)
    world.wait(10)
    assert (boris.moves, boris.match.moves_here) == ("c3-d4", True)


def test_a_loss_on_time_cannot_be_called_off(world):
    anna, boris = world.pair("c3-d4", clock="3+2")
    boris.shut()
    world.wait(220)
    assert anna.status.startswith("You win")
    boris = boris.reload()
    boris.online.say(Wish.CANCEL)
    world.wait(10)
    assert anna.status.startswith("You win")
    assert boris.status.startswith("Anna wins")


def test_the_opponent_is_told_on_another_screen(world):
    anna, boris = world.pair("c3-d4")
    anna.app.act("go", "/learn")
    boris.menu("Call off the game")
    world.wait(10)
    assert anna.notice == "Boris has called off your game."
    anna.click("Go to the game")
    assert anna.status == CALLED_OFF


def test_a_challenger_is_told_of_the_first_move_that_starts_their_clock():
    while True:  # A challenger's side is drawn by lot.
        white, black = strangers_at_play(World(), clock="3+2")
        if black.online.exchange.role is Role.INVITER:
            break
    black.app.act("go", "/learn")
    white.move("c3-d4")
    assert black.notice.startswith("It is your move against")
