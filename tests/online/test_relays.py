"""Being a good guest: the rate of posts, refusals, requests and expiry."""

from random import Random

import pytest

from lasca.online.letter import SECONDS_KEPT
from lasca.online.timing import GRACE_SECONDS
from lasca.rules.board import Color
from tests.online.fake_relays import (
    PROGRAMS,
    FakeRelay,
    Khatru,
    Noteguard,
    Strfry,
    Swallowing,
    Unanswering,
)
from tests.online.world import OPENING, World
from tests.support import random_game

LONG_GAME = max((random_game(seed, 80).moves for seed in range(9)), key=len)


def latest_arrival(world, pauses, moves=LONG_GAME):
    """Play a game from one address, and give the most seconds that any move took to arrive."""
    anna = world.invite(clock="5+3")
    boris = world.join(anna.invitation, wait=0)
    boris.host.internet_address = anna.host.internet_address
    world.wait(1)
    latest = 0
    for ply, move in enumerate(moves):
        mover, waiter = (anna, boris)[:: -1 if ply % 2 else 1]
        mover.match.play(move)
        waited = 0
        while len(waiter.match.game.moves) <= ply:
            assert waited < 60
            world.wait(0.25)
            waited += 0.25
        latest = max(latest, waited)
        world.wait(max(0, pauses() - waited))
    return latest


@pytest.mark.parametrize("pace", [2, 4, 4.5, 5.5, "uneven"])
def test_a_quick_game_on_one_wifi_meets_no_refusal_from_five_strict_relays(pace):
    world, random = World([Noteguard] * 5), Random(1)
    pauses = (lambda: random.choice([1, 1, 2, 2, 3, 6])) if pace == "uneven" else (lambda: pace)
    assert len(LONG_GAME) == 80
    assert latest_arrival(world, pauses) <= 0.25
    assert [relay.refusals for relay in world] == [[]] * 5


def test_a_relay_that_refuses_is_rested_while_another_has_the_game():
    world = World([Khatru, FakeRelay])
    assert latest_arrival(world, lambda: 4) <= 0.5
    strict, _lenient = world
    assert 0 < len(strict.refusals) <= 6  # Each player tries again after 1, 2 and 4 minutes.


@pytest.mark.parametrize("fault", ["swallows", "hangs"])
def test_a_relay_that_fails_without_a_word_delays_no_move_by_two_seconds(fault):
    world = World([Swallowing if fault == "swallows" else FakeRelay, FakeRelay, FakeRelay])
    first = next(iter(world))
    world.clock.later(10, lambda: setattr(first, "hangs", fault == "hangs"))
    assert latest_arrival(world, lambda: 2, LONG_GAME[:20]) < 2


def test_moves_go_through_the_relays_that_the_friend_can_reach():
    world = World(5)
    anna, boris = world.pair()
    for relay in list(world)[:4]:
        boris.host.network.cut_off(relay)
    anna.play("c3-d4")
    world.wait(30)
    for move, mover in zip(["e5xc3", "b2xd4", "g5-f4", "e3xg5"], [boris, anna] * 2, strict=True):
        mover.move(move)
        assert anna.moves == boris.moves


@pytest.mark.parametrize("program", [*PROGRAMS, Unanswering])
def test_each_relay_program_carries_a_game_to_a_win_on_time_and_is_not_pestered(program):
    world = World([program, FakeRelay] if program is Unanswering else [program])
    anna = world.invite(clock="3+2")
    boris = world.join(anna.invitation, wait=4)
    anna.move("c3-d4")
    assert boris.moves == "c3-d4"
    boris.shut()
    world.wait(180 + GRACE_SECONDS + 2)
    assert anna.match.game.outcome.winner is Color.WHITE
    requests = next(iter(world)).requests
    assert len(set(requests)) == len(requests) < 16


def test_a_wrong_time_of_day_is_named_and_correcting_it_is_enough():
    world = World([Strfry] * 2)
    anna, boris = world.pair("c3-d4")
    boris.host.skew = 16 * 60
    boris.move("e5xc3")
    assert "this device’s time is wrong" in boris.status
    boris.host.skew = 0
    boris.click("Try again")
    world.wait(1)
    assert anna.moves == "c3-d4 e5xc3"


@pytest.mark.parametrize(
    ("reason", "said"),
    [
        ("invalid: created_at too early", "time is wrong"),
        ("invalid: event too much in the future", "time is wrong"),
        ("invalid: event too large: 70000", "too long"),
        ("auth-required: sign in", "not open to everyone"),
        ("blocked: <b>no</b>", "refuse this game"),
    ],
)
def test_relays_that_refuse_are_explained_and_not_pestered(world, reason, said):
    anna, _boris = world.pair()
    for relay in world:
        relay.refusal, relay.posts = reason, []
    anna.move("c3-d4")
    assert said in anna.status
    world.wait(3600)
    assert all(len(relay.posts) < 30 for relay in world)


def test_a_rate_limit_only_delays(world):
    anna, boris = world.pair()
    for relay in world:
        relay.refusal = "rate-limited: slow down"
    anna.move("c3-d4")
    assert "The game servers are busy" in anna.status
    world.wait(60)
    for relay in world:
        relay.refusal = None
    world.wait(16)
    assert boris.moves == "c3-d4"


def test_nothing_is_posted_while_nothing_happens(world):
    anna, boris = world.pair(OPENING)
    world.wait(15)
    posts = len(world.posts)
    anna.reload()
    boris.new_tab()
    world.wait(3600)
    assert len(world.posts) == posts


def test_opening_a_game_renews_its_expiry(world):
    anna, boris = world.pair(OPENING)
    watching = anna.link_behind("Links", "Let others watch")
    for _ in range(2):
        for device in (anna, boris):
            device.shut()
        world.wait(SECONDS_KEPT - 3600)
        anna = anna.reload()
        world.wait(61)
        boris = boris.reload()
        world.wait(61)
    for device in (anna, boris):
        device.shut()
    world.wait(7200)
    assert world.join(watching).moves == OPENING


def test_rematches_leave_one_subscription_on_each_socket(world):
    anna, boris = world.pair()
    world.onlooker(anna)
    for _ in range(3):
        world.rematch(anna, boris)
    assert [len(socket.subscriptions) for relay in world for socket in relay.sockets] == [1] * 6


def test_an_old_outage_does_not_slow_reconnecting(world):
    anna, boris = world.pair()
    world.stop()
    world.wait(400)
    world.start()
    while "connected" not in anna.presence & boris.presence:
        world.wait(1)
    world.wait(60)
    for relay in world:
        for socket in list(relay.sockets):
            socket.hang_up()
    world.wait(2)
    assert "connected" in anna.presence
