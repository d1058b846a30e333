"""Clocks, and what happens when a player, a device or a relay is away."""

import pytest

from lasca.online import links
from lasca.online.timing import GRACE_SECONDS
from lasca.rules.board import Color
from lasca.rules.outcome import Outcome, Termination
from lasca.ui import frame
from tests.online.world import OPENING, World, clocks


def test_lag_and_a_wrong_time_of_day_cost_nothing(world):
    anna, boris = world.pair("c3-d4", skew=-7200, clock="5+3")
    world.delays = lambda: [2]
    boris.play("e5xc3")
    world.wait(4.1)
    anna.wait(10)
    anna.play("b2xd4")
    world.wait(4.1)
    assert [clocks(device)[0] for device in (anna, boris)] == [293, 293]
    assert clocks(boris)[1] == 302


def test_the_clocks_wait_until_both_have_arrived(world):
    anna = world.invite(clock="3+2")
    anna.move("c3-d4")
    invitation = anna.invitation
    anna.shut()
    boris = world.join(invitation)
    boris.move("e5xc3")
    world.wait(3600)
    anna = anna.reload()
    anna.wait(2)
    assert (anna.match.moves_here, clocks(anna)[0]) == (True, 178)


def test_one_who_sits_out_their_time_loses_with_no_grace(world):
    anna, boris = world.pair("c3-d4", clock="3+2")
    world.wait(181)
    assert anna.match.game.outcome == boris.match.game.outcome
    assert "You ran out of time." in boris.status


def test_one_who_vanishes_loses_after_the_grace(world):
    anna, boris = world.pair("c3-d4 e5xc3", clock="3+2")
    boris.shut()
    anna.play("b2xd4")
    world.wait(181 + GRACE_SECONDS - 2)
    assert "Their time is up." in anna.status
    assert anna.context.library.summary(anna.match.saved.id).result == "*"
    world.wait(4)
    assert anna.match.game.outcome == Outcome(Termination.TIME, Color.WHITE)
    boris = boris.reload()
    boris.wait(1)
    assert (boris.moves, boris.match.game.outcome) == (OPENING, anna.match.game.outcome)


def test_an_outage_costs_nobody_the_game(world):
    anna, boris = world.pair("c3-d4", clock="3+2")
    for relay in world:
        relay.stop()
    boris.move("e5xc3")
    world.wait(240)
    for relay in world:
        relay.is_up = True
    world.wait(60)
    assert (anna.moves, anna.match.game.outcome) == ("c3-d4 e5xc3", None)


@pytest.mark.parametrize("seconds", [420, 423, 437, 500])
def test_a_move_made_in_a_long_outage_arrives_before_the_friend_can_claim(seconds):
    world = World(relays=1)
    anna, boris = world.pair("c3-d4", clock="3+2")
    world.stop()
    boris.move("e5xc3")
    world.wait(seconds)
    world.start()
    anna = anna.reload()
    world.wait(GRACE_SECONDS / 2)
    assert (anna.moves, anna.match.game.outcome) == ("c3-d4 e5xc3", None)


def test_try_again_cuts_a_long_pause_short(world):
    anna, boris = world.pair()
    world.stop()
    anna.move("c3-d4")
    world.wait(400)
    world.start()
    for device in (anna, boris):
        device.click("Try again")
    world.wait(1)
    assert boris.moves == "c3-d4"


def test_a_resignation_does_not_look_delivered_while_the_relays_hang(world):
    anna, boris = world.pair("c3-d4")
    for relay in world:
        relay.hangs = True
    anna.menu("Resign", "Resign")
    for seconds in (1, 30):
        world.wait(seconds)
        assert "Your opponent has not been told yet." in anna.status
    for relay in world:
        relay.hangs = False
    world.wait(30)
    assert boris.match.game.outcome
    assert "not been told" not in anna.status


@pytest.mark.parametrize("cause", ["deleted", "moved elsewhere", "opened"])
def test_a_notice_goes_when_it_is_no_longer_true(world, cause):
    anna, boris = world.pair("c3-d4")
    laptop, game_id = world.second_device(anna), anna.match.saved.id
    anna.app.act("go", "/learn")
    boris.move("e5xc3")
    assert "It is your move" in anna.notice
    if cause == "deleted":
        anna.context.library.discard(game_id)
    elif cause == "opened":
        anna.context.go(f"/game/{game_id}")
    else:
        laptop.move("b2xd4")
    assert anna.notice == ""


def test_a_phone_that_wakes_reads_before_it_claims(world):
    anna, boris = world.pair("c3-d4", clock="3+2")
    anna.host.sleep()
    world.wait(175)
    boris.move("e5xc3")
    world.wait(60)
    anna.host.wake()
    world.wait(15)
    assert (anna.moves, anna.match.game.outcome) == ("c3-d4 e5xc3", None)


def test_both_may_be_away_in_turn_for_days(world):
    anna, boris = world.pair()
    boris.shut()
    for move in OPENING.split():
        anna = anna.reload()
        anna.wait(1)
        anna.move(move)
        anna.shut()
        world.wait(3 * 24 * 3600)
        anna, boris = boris, anna
    anna = anna.reload()
    anna.wait(1)
    assert anna.moves == OPENING


def test_a_move_made_with_no_signal_is_delivered_after_a_reload(world):
    anna, boris = world.pair()
    anna.host.has_signal = False
    anna.play("c3-d4")
    anna.wait(12)
    assert "Cannot reach the game servers" in anna.status
    assert anna.presence == {"no connection", "move not sent"}
    anna.reload("/games").wait(3)
    assert boris.moves == "c3-d4"


def test_a_move_that_was_sent_is_still_sent_when_the_connection_drops(world):
    anna, boris = world.pair()
    boris.shut()
    anna.move("c3-d4")
    world.stop()
    world.wait(12)
    for device in (anna, anna.reload()):
        device.wait(12)
        assert device.presence == {"no connection", "move sent"}
        assert device.status.startswith("Their move")


def test_a_notice_names_the_question_that_the_board_will_ask(world):
    anna, boris = world.pair("c3-d4 e5xc3")
    anna.app.act("go", "/learn")
    boris.click("Undo")
    world.wait(1)
    boris.menu("Offer a draw", "Offer")
    world.wait(1)
    asked = anna.notice
    anna.click("Go to the game")
    assert asked == "Boris asks to undo their move."
    assert asked in anna.status


def test_a_game_goes_on_behind_other_screens_and_other_games(world):
    anna, boris = world.pair("c3-d4")
    game_id = anna.match.saved.id
    anna.menu("New game", "Start")
    anna = anna.reload("/games")
    anna.wait(2)
    assert anna.context.matches.awaiting == []
    boris.move("e5xc3")
    assert [match.saved.id for match in anna.context.matches.awaiting] == [game_id]
    assert "It is your move" in anna.notice
    assert frame.title(anna.app).startswith("Your move")
    summary = anna.context.library.summary(game_id)
    assert (summary.plies, summary.seats.own_color) == (2, Color.WHITE)


@pytest.mark.parametrize(
    ("clicks", "news", "on_arrival"),
    [
        (("More", "Offer a draw", "Offer"), "Boris offers you a draw.", "Boris offers a draw"),
        (("Undo",), "Boris asks to undo their move.", "Boris asks to undo their move."),
        (("More", "Resign", "Resign"), "has ended", "Black resigned."),
        (
            ("More", "Resign", "Resign", "Rematch"),
            "Boris offers a rematch.",
            "Boris offers a rematch.",
        ),
    ],
)
def test_an_offer_or_the_end_is_told_on_another_screen(world, clicks, news, on_arrival):
    anna, boris = world.pair("c3-d4 e5xc3")
    anna.app.act("go", "/learn")
    for label in clicks:
        boris.click(label)
        world.wait(1)
    assert news in anna.notice
    assert not boris.notice
    anna.click("Go to the game")
    assert on_arrival in anna.status


def test_ones_own_flag_is_told_on_another_screen(world):
    anna, _boris = world.pair("c3-d4 e5xc3", clock="3+2")
    anna.app.act("go", "/learn")
    world.wait(182)
    assert anna.notice == "Your game against Boris has ended."


def test_news_is_told_once_and_only_to_a_player_who_is_elsewhere(world):
    anna, boris = world.pair("c3-d4 e5xc3")
    onlooker = world.onlooker(anna)
    onlooker.app.act("go", "/learn")
    anna.app.act("dismiss")
    boris.menu("Offer a draw", "Offer")
    world.wait(1)
    assert not anna.notice
    anna = anna.reload("/learn")
    world.wait(60)
    assert not anna.notice
    boris.menu("Resign", "Resign")
    world.wait(1)
    assert (anna.notice, onlooker.notice) == ("Your game against Boris has ended.", "")


def test_a_finished_or_deleted_game_connects_no_more(world):
    anna, boris = world.pair("c3-d4")
    anna.menu("Resign", "Resign")
    world.wait(2)
    anna.menu("New game", "Start")
    boris.context.library.discard(boris.match.saved.id)
    boris.app.storage_changed()
    world.wait(1)
    assert [relay.sockets for relay in world] == [[], []]
    anna = anna.reload()
    anna.wait(5)
    assert anna.host.network.sockets == []


def test_with_no_relay_the_same_game_goes_on_by_links_and_then_online_again(world):
    for relay in world:
        relay.stop()
    anna, boris = world.pair()
    for move, sender, reader in zip(
        OPENING.split(), [anna, boris] * 2, [boris, anna, boris], strict=False
    ):
        sender.move(move)
        assert "Cannot reach the game servers" in sender.status
        sender.click("Copy link")
        reader.menu("Links", "Open reply")
        reader.submit(link=f"Your turn! {sender.host.clipboard}.")
        reader.wait(1)
    assert anna.moves == boris.moves == OPENING
    anna.open(anna.host.clipboard)
    assert "your own link" in anna.notice
    stranger = world.device(links.route_in(anna.host.clipboard))
    assert "Open its invitation here first" in stranger.notice
    next(iter(world)).is_up = True
    world.wait(11)
    boris.move("g5-f4")
    assert anna.moves == f"{OPENING} g5-f4"


def test_with_no_relay_a_guest_moves_only_once_the_inviter_has_answered_by_link(world):
    world.stop()
    anna = world.invite(color="black")
    boris = world.join(anna.invitation)
    boris.move("c3-d4")
    assert boris.moves == ""
    for sender, reader in ((boris, anna), (anna, boris)):
        sender.click("Copy link")
        reader.open(sender.host.clipboard)
    boris.move("c3-d4")
    boris.click("Copy link")
    anna.open(boris.host.clipboard)
    assert anna.moves == "c3-d4"


def test_a_site_with_no_relays_says_so():
    world = World(relays=0)
    assert "has no game servers" in world.device("/invite").text()
    assert "Cannot reach the game servers." in world.invite().status


def test_a_game_that_ends_behind_another_connects_no_more(world):
    anna, boris = world.pair("c3-d4")
    anna.menu("New game", "Start")
    boris.menu("Resign", "Resign")
    world.wait(3)
    assert all(socket.is_closed for socket in anna.host.network.sockets)


def test_ones_own_move_opened_in_a_new_tab_is_said_to_be_so(world):
    anna, _boris = world.pair("c3-d4")
    link = anna.link_behind("Links", "Send my move as a link")
    assert "your own link" in anna.new_tab(links.route_in(link)).notice
