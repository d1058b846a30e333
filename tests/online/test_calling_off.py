"""Leaving a game with no result, before one's first move."""

import pytest

from lasca.online.ticket import Role
from lasca.online.view import Wish
from tests.online.strangers import strangers_at_play
from tests.online.world import World


@pytest.mark.parametrize(("moves", "leaver"), [("", 0), ("", 1), ("c3-d4", 1)])
def test_a_side_that_has_not_moved_calls_the_game_off(world, moves, leaver):
    both = world.pair(moves, clock="3+2")
    both[leaver].menu("Call off the game")
    world.wait(400)
    told = f"{('Anna', 'Boris')[leaver]} has called off your game."
    for number, device in enumerate(both):
        device = device.reload()
        device.wait(2)
        detail = "Nobody wins or loses." if number == leaver else told
        assert (device.status, device.presence) == (f"Game called off {detail}", {"connected"})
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
    assert anna.status.startswith("Game called off")


def test_nothing_leads_to_a_rematch_that_was_called_off(world):
    anna, boris = world.pair("c3-d4")
    first = anna.match.saved.id
    boris.menu("Resign", "Resign")
    boris.click("Rematch")
    world.wait(2)
    anna.click("Accept the rematch")
    world.wait(10)
    anna.context.go(f"/game/{first}")
    assert anna.buttons("Go to the rematch")
    boris.menu("Call off the game")
    world.wait(10)
    assert not anna.buttons("Go to the rematch")


def test_a_challenger_is_told_of_the_first_move_that_starts_their_clock():
    while True:  # A challenger's side is drawn by lot.
        white, black = strangers_at_play(World(), clock="3+2")
        if black.online.exchange.role is Role.INVITER:
            break
    black.app.act("go", "/learn")
    white.move("c3-d4")
    assert black.notice.startswith("It is your move against")
