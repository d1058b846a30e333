"""Who gets a seat: the first to join, and no other tab, onlooker, link or copy."""

import textwrap
from dataclasses import replace

import pytest

from lasca.notation import pdn
from lasca.online import codes, links
from lasca.online.ticket import Purpose
from lasca.rules.board import Color
from tests.online.world import OPENING, Device, OnlineHost, new_key
from tests.support import random_game
from tests.ui.fakes import FakeStorage


def test_no_link_and_no_export_holds_a_secret(world):
    anna = world.invite()
    made = [anna.invitation]
    boris = world.join(anna.invitation)
    for device in (anna, boris):
        made.append(device.link_behind("Links", "Let others watch"))
    contents = b"".join(codes.contents(link.rpartition("/")[2]) for link in made).hex()
    exported = pdn.write(anna.match.game)
    for device in (anna, boris):
        key = device.online.exchange.key
        assert key.public in contents
        assert key.secret not in contents + exported
    assert anna.ticket.reading_key not in exported


def test_the_first_to_join_gets_the_seat_while_the_inviter_is_away(world):
    anna = world.invite(color="black")
    invitation = anna.invitation
    anna.shut()
    boris = world.join(invitation, "Boris")
    boris.move("c3-d4")
    clara = world.join(invitation, "Clara", skew=-3600)
    assert "Anna and Boris are already playing. You are watching." in clara.status
    assert [each.get("class") for each in clara.buttons("I am a player")] == ["button"]
    assert clara.moves == "c3-d4"
    anna = anna.reload()
    anna.wait(1)
    anna.move("e5xc3")
    assert boris.moves == clara.moves == "c3-d4 e5xc3"


@pytest.mark.parametrize("inviter_is_there", [True, False])
@pytest.mark.parametrize("skew", [-5, 5])
def test_of_two_who_join_at_once_one_plays_and_the_other_is_told(world, inviter_is_there, skew):
    anna = world.invite(color="black")
    invitation = anna.invitation
    if not inviter_is_there:
        anna.shut()
    world.delays = lambda: [0.3]
    rivals = {
        "Boris": world.join(invitation, "Boris", wait=0),
        "Clara": world.join(invitation, "Clara", skew, wait=0),
    }
    world.wait(1.1)
    for device, move in zip(rivals.values(), ["c3-d4", "a3-b4"], strict=True):
        device.play(move)
        assert device.moves == move
    world.wait(10)
    (name,) = [name for name, device in rivals.items() if device.match.seats.own_color]
    winner, (loser,) = rivals.pop(name), rivals.values()
    assert f"{name} joined before you" in loser.status
    anna = anna.reload()
    world.wait(10)
    assert anna.match.saved.name(Color.WHITE) == loser.match.saved.name(Color.WHITE) == name
    assert anna.moves == winner.moves == loser.moves == {"Boris": "c3-d4", "Clara": "a3-b4"}[name]


def test_one_who_joins_a_lost_game_is_not_taken_for_its_player(world):
    anna, boris = world.pair(OPENING)
    invitation = anna.invitation
    for device in (anna, boris):
        device.shut()
    world.stop()
    world.start()
    carl = world.join(invitation, "Carl")
    anna.reload().wait(3)
    assert "Someone joined before you" in carl.status
    assert "Carl" not in carl.text()


@pytest.mark.parametrize("joins", ["before", "after"])
def test_an_invitation_can_be_cancelled_but_not_resigned(world, joins):
    anna = world.invite(color="black")
    invitation = anna.invitation
    anna.match.resign(Color.BLACK)
    anna.match.offer_draw(Color.BLACK)
    assert anna.match.game.outcome is anna.match.draw_offer is None
    anna.host.has_signal = False
    anna.menu()
    assert anna.buttons("Resign") == anna.buttons("Offer a draw") == []
    anna.click("Cancel the invitation")
    assert "have not been told yet" in anna.status
    if joins == "before":
        boris = world.join(invitation)
        boris.move("c3-d4")
        assert "Anna has not seen you join yet." in boris.status
    anna = anna.reload()
    world.wait(2)
    boris = boris if joins == "before" else world.join(invitation)
    for device in (anna, boris):
        assert device.status == "Invitation cancelled Nobody can join this game."
        assert (device.match.moves_here, device.context.library.summaries()) == (False, [])
        device.click("New game")
        device.click("Start")
        assert device.context.library.summaries() == []


def test_whoever_opens_a_used_invitation_can_do_nothing_and_posts_nothing(world):
    anna, boris = world.pair("c3-d4")
    world.wait(60)
    posts = len(world.posts)
    clara = world.join(anna.invitation, "Clara")
    clara.move("e5xc3")
    clara.menu()
    assert not clara.buttons("Resign")
    world.wait(60)
    assert (len(world.posts), anna.moves, clara.moves) == (posts, "c3-d4", "c3-d4")
    boris.move("e5xc3")
    assert clara.moves == "c3-d4 e5xc3"


def test_a_used_invitation_leads_to_the_latest_rematch(world):
    anna, boris = world.pair("c3-d4")
    invitation = anna.invitation
    for _ in range(2):
        world.rematch(anna, boris)
    anna.move("a3-b4")
    clara = world.join(invitation, "Clara", wait=2)
    assert (clara.moves, clara.match.seats.own_color) == ("a3-b4", None)
    assert "Anna and Boris are already playing" in clara.status


@pytest.mark.parametrize("purpose", [Purpose.JOIN, Purpose.RETURN_AS_INVITER])
def test_a_game_that_the_relays_have_lost_is_said_not_to_be_found(world, purpose):
    anna, boris = world.pair(OPENING, color="white")
    link = f"#/join/{links.write(replace(anna.ticket, purpose=purpose))}"
    for device in (anna, boris):
        device.shut()
    world.stop()
    world.start()
    laptop = world.join(link)
    assert "Game not found yet" in laptop.status
    assert "has not joined" not in laptop.presence
    laptop.match.play(laptop.position.legal_moves()[0])
    laptop.match.resign(laptop.online.side)
    assert (laptop.moves, laptop.match.game.outcome) == ("", None)
    anna.reload(), boris.reload()
    world.wait(3)
    assert laptop.moves == OPENING


@pytest.mark.parametrize("purpose", list(Purpose))
def test_no_link_changes_a_seat(world, purpose):
    anna, boris = world.pair("c3-d4")
    world.wait(10)
    ticket = replace(anna.ticket, purpose=purpose)
    others = {"guest": new_key().public}, {"inviter": new_key().public}, {"inviter_is_white": False}
    for device in (anna, boris):
        before = replace(device.online.exchange)
        for changes in ({}, *others):
            device.open(f"#/join/{links.write(replace(ticket, **changes))}")
            assert not device.page.findall(".//*[@data-hook='join']")
            device.context.go("/")
            assert device.online.exchange == before


def test_an_imported_copy_has_no_seat_and_makes_way_for_the_real_game(world):
    anna, _boris = world.pair("c3-d4")
    laptop = world.device()
    laptop.app.take_text(pdn.write(anna.match.game).replace("c3-d4", "c3-d4 {Bold} (1. a3-b4)"))
    laptop.wait(1)
    assert laptop.context.library.open(anna.ticket.game_id).seats is None
    laptop.open(anna.invitation)
    laptop.click("Join the game")
    laptop.wait(1)
    assert (laptop.moves, laptop.match.saved.is_online) == ("c3-d4", True)
    world.wait(30)
    (game,) = laptop.context.library.summaries()
    assert (game.id, "c3-d4 {Bold} (1. a3-b4)" in game.pdn) == (anna.ticket.game_id, True)


def test_two_devices_on_one_seat_that_move_at_once_settle_on_one_move(world):
    anna, boris = world.pair()
    laptop = world.second_device(anna)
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


def test_ones_own_invitation_does_not_take_the_friends_seat(world):
    anna = world.invite()
    anna.open(anna.invitation)
    assert "your own invitation" in anna.notice
    assert anna.match.seats.own_color is Color.WHITE


def test_a_game_whose_keys_are_damaged_still_opens_for_study(world):
    anna, _boris = world.pair("c3-d4")
    key = f"lasca.game.{anna.match.saved.id}"
    anna.host.storage[key] = anna.host.storage[key].replace('"ticket":"T2', '"ticket":"T2A')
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


@pytest.mark.parametrize(
    ("gap", "after"), [("\n", ""), ("\r\n", "\r\nOK"), ("\n> ", ". See you"), (" ", " I AM WHITE")]
)
def test_an_invitation_that_mail_has_wrapped_can_be_pasted(world, gap, after):
    anna, boris = world.invite(), world.device("/join")
    boris.submit(link=f"Play me! {gap.join(textwrap.wrap(anna.invitation, 72))}{after}")
    assert boris.buttons("Join the game")
