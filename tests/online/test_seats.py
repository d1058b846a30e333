"""A seat follows its link: other devices, other tabs, onlookers and copies."""

import textwrap

import pytest

from lasca.notation import pdn
from lasca.online import links
from lasca.rules.board import Color
from tests.online.world import OPENING, Device, OnlineHost, clocks
from tests.support import random_game
from tests.ui.fakes import FakeStorage


def test_the_seat_follows_the_link_with_its_clock(world):
    anna, boris = world.pair("c3-d4 e5xc3", clock="5+3")
    seat = anna.link_behind("Play on another device")
    anna.shut()
    world.wait(30)
    laptop = world.join(seat)
    assert clocks(laptop)[0] == clocks(boris)[0] == 268
    laptop.move("b2xd4")
    assert boris.moves == OPENING
    world.wait(280)
    boris.move("g5-f4")
    anna = anna.reload()  # Here her time ran out long ago.
    anna.wait(1)
    assert (anna.moves, anna.match.game.outcome) == (f"{OPENING} g5-f4", None)


def test_two_devices_on_one_seat_that_move_at_once_settle_on_one_move(world):
    anna, boris = world.pair()
    laptop = world.join(anna.link_behind("Play on another device"))
    anna.play("c3-d4")
    laptop.move("a3-b4")
    assert anna.moves == laptop.moves == boris.moves == "c3-d4"


def test_two_tabs_keep_one_game(world):
    anna, boris = world.pair()
    tab = anna.new_tab()
    tab.wait(1)
    anna.move("c3-d4")
    boris.move("e5xc3")
    tab.move("b2xd4")
    assert anna.moves == tab.moves == boris.moves == OPENING
    assert len(anna.context.library.summaries()) == 1


def test_the_invitation_resumes_the_game_even_if_the_relays_have_lost_that_seats_moves(world):
    anna, boris = world.pair(OPENING)
    invitation = anna.invitation
    for device in (anna, boris):
        device.shut()
    for relay in world:
        relay.events.clear()
    boris = world.join(invitation)
    anna = anna.reload()
    anna.wait(2)
    boris.move("g5-f4")
    assert anna.moves == boris.moves == f"{OPENING} g5-f4"
    assert anna.match.saved.name(Color.BLACK) == "Boris"


def test_an_older_copy_stored_over_the_game_loses_no_move(world):
    anna, boris = world.pair("c3-d4")
    older = dict(anna.host.storage)
    boris.move("e5xc3")
    anna.move("b2xd4")
    anna.host.storage.update(older)
    anna.app.storage_changed()
    anna.wait(1)
    assert anna.moves == OPENING
    anna.shut()
    anna.host.storage.update(older)
    anna = anna.reload()
    boris.move("g5-f4")
    assert anna.moves == f"{OPENING} g5-f4"


def test_an_invitation_pasted_into_an_installed_app_opens(world):
    anna, boris = world.invite(), world.device()
    boris.app.take_text(f"Play me! {anna.invitation}")
    assert boris.buttons("Join the game")


def test_a_used_invitation_says_whose_seat_it_is_and_offers_to_watch(world):
    anna, boris = world.pair("c3-d4")
    clara = world.join(anna.invitation, "Clara", skew=-3600)
    assert "already in use. You carry on as Boris." in clara.status
    assert anna.match.saved.name(Color.BLACK) == "Boris"
    clara.click("Not me: only watch")
    clara.move("e5xc3")
    assert anna.moves == "c3-d4"
    boris.move("e5xc3")
    assert clara.moves == "c3-d4 e5xc3"


def test_ones_own_invitation_does_not_take_the_friends_seat(world):
    anna = world.invite()
    anna.open(anna.invitation)
    assert "your own invitation" in anna.notice
    assert anna.match.seats.own_color is Color.WHITE


def test_an_onlooker_cannot_move_and_posts_nothing_until_given_a_seat(world):
    anna, boris = world.pair("c3-d4")
    world.wait(1)
    posts = len(next(iter(world)).posts)
    onlooker = world.join(boris.link_behind("Let others watch"))
    onlooker.move("e5xc3")
    assert onlooker.moves == "c3-d4"
    assert "Black to move" in onlooker.status
    assert len(next(iter(world)).posts) == posts
    onlooker.open(anna.invitation)
    onlooker.click("Join the game")
    onlooker.wait(1)
    onlooker.move("e5xc3")
    assert anna.moves == "c3-d4 e5xc3"


def test_an_export_has_no_secret_and_no_seat_and_makes_way_for_the_real_game(world):
    anna, _boris = world.pair("c3-d4")
    ticket, exported = anna.ticket, pdn.write(anna.match.game)
    for secret in (ticket.reading_key, *ticket.inviter, *ticket.guest, "Seat"):
        assert secret[:8] not in exported
    watching = links.read(anna.link_behind("Let others watch").rpartition("/")[2])
    assert watching.inviter.secret == watching.guest.secret == ""
    assert links.read(anna.invitation.rpartition("/")[2]).inviter.secret == ""
    laptop = world.device()
    laptop.app.take_text(exported)
    laptop.wait(1)
    assert laptop.context.library.open(ticket.game_id).seats is None
    laptop.open(anna.invitation)
    laptop.click("Join the game")
    laptop.wait(1)
    assert (laptop.moves, len(laptop.context.library.summaries())) == ("c3-d4", 2)


def test_a_game_whose_keys_are_damaged_still_opens_for_study(world):
    anna, _boris = world.pair("c3-d4")
    key = f"lasca.game.{anna.match.saved.id}"
    anna.host.storage[key] = anna.host.storage[key].replace('"ticket":"T1', '"ticket":"T1A')
    game_id = anna.match.saved.id
    assert anna.reload(f"/game/{game_id}").route.startswith("/analysis/")


def test_a_relay_that_prefers_a_twins_post_has_not_refused_the_game(world):
    """Two tabs, or a backup and its original, post under one name, often in the same second."""
    anna, boris = world.pair()
    twin = Device(OnlineHost(world, 0.001, FakeStorage(boris.host.storage)))
    for step, move in enumerate(random_game(1, 16).moves):
        (anna, boris)[step % 2].move(str(move))
        world.wait(2)
        assert "connected" in boris.presence & twin.presence


def test_a_used_invitation_says_so_until_that_seat_moves(world):
    anna, boris = world.pair("c3-d4 e5xc3")
    clara = world.join(anna.invitation, "Clara")
    anna.move("b2xd4")
    assert "already in use" in clara.status
    boris.move("g5-f4")
    assert "already in use" not in clara.status


def test_a_used_invitation_says_so_in_a_rematch_too(world):
    anna, boris = world.pair("c3-d4")
    invitation = anna.invitation
    world.rematch(anna, boris)
    assert "already in use" not in boris.status
    clara = world.join(invitation, "Clara")
    assert "You carry on as Boris." in clara.status
    clara.click("Not me: only watch")
    clara.open(invitation)
    clara.click("Join the game")
    clara.wait(1)
    clara.move("a3-b4")
    assert anna.moves == "a3-b4"


@pytest.mark.parametrize("watches_from", ["the first game", "the rematch"])
def test_the_first_invitation_seats_one_who_has_watched_the_rematch(world, watches_from):
    anna, boris = world.pair("c3-d4")
    invitation, watching = anna.invitation, {"the first game": anna.link_behind("Let others watch")}
    world.rematch(anna, boris)
    watching["the rematch"] = anna.link_behind("Let others watch")
    laptop = world.join(watching[watches_from])
    laptop.open(invitation)
    laptop.click("Join the game")
    laptop.wait(2)
    laptop.move("a3-b4")
    assert anna.moves == "a3-b4"


def test_an_onlooker_who_takes_the_free_seat_is_not_told_that_it_was_in_use(world):
    anna = world.invite()
    boris = world.join(anna.link_behind("Let others watch"))
    boris.open(anna.invitation)
    anna.shut()
    boris.click("Join the game")
    boris.wait(1)
    boris = boris.reload()
    boris.wait(1)
    assert "already in use" not in boris.status


@pytest.mark.parametrize(
    ("gap", "after"), [("\n", ""), ("\r\n", "\r\nOK"), ("\n> ", ". See you"), (" ", " I AM WHITE")]
)
def test_an_invitation_that_mail_has_wrapped_can_be_pasted(world, gap, after):
    anna, boris = world.invite(), world.device("/join")
    boris.submit(link=f"Play me! {gap.join(textwrap.wrap(anna.invitation, 72))}{after}")
    assert boris.buttons("Join the game")
