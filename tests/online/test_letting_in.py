"""The way back into a seat: a second device, a lost key, and a game restored from a backup."""

from dataclasses import replace

import pytest

from lasca.online import links, seating, stored
from lasca.online.exchange import Exchange
from lasca.online.roster import Vouching
from lasca.online.view import Act, GameStep
from lasca.rules.board import Color
from lasca.storage import backup, trash
from tests.online.world import OPENING, clocks, new_key


def backup_of(device):
    return backup.write(device.context.store, device.context.library, device.host.now())


def restored(world, text, game_id):
    device = world.device()
    device.app.take_files([("backup.json", text.encode())])
    device.wait(2)
    device.context.go(f"/game/{game_id}")
    device.wait(1)
    return device


def test_a_second_device_plays_once_the_first_lets_it_in_and_both_players_are_told(world):
    anna, boris = world.pair("c3-d4 e5xc3", clock="5+3")
    world.wait(10)
    laptop = world.asking_device(anna)
    code = " ".join(seating.code_of(laptop.online.exchange.key.public).split())
    assert code in laptop.status
    assert f"Agree only if it is yours and shows {code}." in anna.status
    laptop.move("b2xd4")
    assert laptop.moves == boris.moves == "c3-d4 e5xc3"
    anna.click("Let it in")
    world.wait(1)
    assert "You can now play on this device." in laptop.status
    assert "your other device too" in anna.status
    assert "Anna now plays on a new device." in boris.status
    assert clocks(laptop) == clocks(anna) == clocks(boris)
    laptop.move("b2xd4")
    assert anna.moves == boris.moves == OPENING


@pytest.mark.parametrize("player", ["Anna (White)", "Boris (Black)"])
def test_the_friend_lets_in_a_player_who_has_lost_their_key(world, player):
    anna, boris = world.pair(OPENING)
    invitation, onlooker = anna.invitation, world.onlooker(anna)
    lost, friend = (anna, boris) if "Anna" in player else (boris, anna)
    lost.shut()
    friend.app.act("go", "/learn")
    found = world.ask_back(invitation, player)
    assert "asks to be let back" in friend.notice
    friend.click("Go to the game")
    friend.click("Let it in")
    world.wait(1)
    anna, boris = (found, friend) if lost is anna else (friend, found)
    boris.move("g5-f4")
    anna.move("e3xg5")
    assert anna.moves == boris.moves == onlooker.moves == f"{OPENING} g5-f4 e3xg5"
    world.rematch(anna, boris)
    boris.move("a3-b4")
    assert anna.moves == "a3-b4"
    assert [onlooker.match.saved.name(side) for side in Color] == ["Boris", "Anna"]


def test_a_browser_that_is_let_in_regains_no_time(world):
    anna, boris = world.pair("c3-d4", clock="5+3")
    invitation = anna.invitation
    boris.shut()
    world.wait(260)
    boris = world.ask_back(invitation, "Boris (Black)")
    anna.click("Let it in")
    world.wait(10)
    assert clocks(anna) == clocks(boris) == [300, 27]


def test_the_inviter_carries_on_in_a_second_browser_before_anyone_has_joined(world):
    anna = world.invite()
    invitation = anna.invitation
    laptop = world.device(links.route_in(invitation))
    laptop.click("I made this invitation")
    world.wait(1)
    anna.click("Let it in")
    world.wait(1)
    anna.shut()
    assert "Invite a friend" in laptop.status
    boris = world.join(invitation, "Boris")
    laptop.move("c3-d4")
    boris.move("e5xc3")
    assert laptop.moves == "c3-d4 e5xc3"


def test_one_who_is_declined_is_told_and_can_watch(world):
    anna, boris = world.pair("c3-d4")
    eve = world.ask_back(anna.invitation, "Boris (Black)")
    boris.click("No")
    world.wait(1)
    assert "Not let in" in eve.status
    assert not anna.buttons("Let it in")
    assert eve.context.library.summary(eve.match.saved.id).own_color is None
    eve.click("Only watch")
    boris.move("e5xc3")
    assert (eve.moves, eve.match.seats.own_color) == ("c3-d4 e5xc3", None)


def test_the_real_players_no_outweighs_the_friends_yes_that_crossed_it(world):
    anna, boris = world.pair("c3-d4")
    eve = world.ask_back(anna.invitation, "Boris (Black)")
    anna.click("Let it in")
    boris.click("No")
    world.wait(2)
    eve.move("e5xc3")
    assert ("Not let in" in eve.status, anna.moves) == (True, "c3-d4")
    assert "Is it yours?" not in boris.status


def test_a_key_that_can_move_beats_one_that_only_asks(world):
    anna, boris = world.pair("c3-d4")
    asking = world.ask_back(anna.invitation, "Boris (Black)").match.saved
    for versions in ((asking, boris.match.saved), (boris.match.saved, asking)):
        joined = stored.joined(*versions)
        assert joined.exchange["secret"] == boris.online.exchange.key.secret
        assert joined.own_color is Color.BLACK
        assert Exchange.of(joined).vouching.declined == {asking.exchange["key"]}


@pytest.mark.parametrize("deed", ["move", "resign"])
def test_a_device_that_the_friend_let_in_does_nothing_on_the_real_players(world, deed):
    anna, boris = world.pair("c3-d4")
    puppet = world.ask_back(anna.invitation, "Boris (Black)")
    anna.click("Let it in")
    world.wait(1)
    puppet.move("e5xc3") if deed == "move" else puppet.menu("Resign", "Resign")
    world.wait(10)
    assert anna.moves == "c3-d4 e5xc3" or anna.match.game.outcome
    for device in (boris, boris.reload()):
        device.wait(2)
        assert (device.moves, device.match.game.outcome) == ("c3-d4", None)
        assert "Anna let another device play your side." in device.status


@pytest.mark.parametrize("is_own", [True, False])
def test_the_real_player_owns_or_disowns_a_device_that_the_friend_let_in(world, is_own):
    anna, boris = world.pair(OPENING)
    boris.shut()
    other = world.ask_back(anna.invitation, "Boris (Black)")
    anna.click("Let it in")
    world.wait(1)
    other.move("g5-f4")
    anna.move("e3xg5")
    boris = boris.reload()
    boris.wait(1)
    boris.click("It is mine" if is_own else "Not mine")
    world.wait(2)
    if is_own:
        assert anna.moves == boris.moves == f"{OPENING} g5-f4 e3xg5"
        return
    assert "the new device was someone else’s" in anna.status
    assert "Not let in" in other.status
    boris.move("a5-b4")
    assert anna.moves == boris.moves == f"{OPENING} a5-b4"


def test_an_onlooker_who_is_let_in_forgets_what_only_the_friends_puppet_did(world):
    anna, boris = world.pair("c3-d4")
    invitation, puppet = anna.invitation, new_key()
    anna.shut()
    boris.shut()
    vouching = replace(boris.online.exchange.vouching, friends=frozenset([puppet.public]))
    resigned = boris.report(GameStep(Act.RESIGN, "w"), vouching=Vouching())
    for relay in world:
        relay.keep(world.sealed_by(boris, boris.report(vouching=vouching)))
        relay.keep(world.sealed_by(boris, resigned, puppet))
    laptop = world.join(invitation)
    assert laptop.match.game.outcome
    laptop.click("I am a player")
    laptop.click("Anna (White)")
    world.wait(2)
    assert (laptop.moves, laptop.match.game.outcome) == ("c3-d4", None)


def test_if_the_relays_have_lost_a_seats_moves_the_player_confirms_them_but_never_an_end(world):
    anna, boris = world.pair("c3-d4 e5xc3 b2xd4")
    invitation = anna.invitation
    boris.shut()
    world.stop()
    world.start()
    world.wait(5)
    boris = world.ask_back(invitation, "Black")
    anna.click("Let it in")
    world.wait(1)
    forged = anna.report(GameStep(Act.RESIGN, "b"))
    world.inject(world.sealed_by(anna, forged))
    assert (boris.moves, boris.match.moves_here) == ("c3-d4", False)
    assert "whether you played up to b2×d4" in boris.status
    boris.click("Yes")
    boris.move("g5-f4")
    assert anna.moves == boris.moves == f"{OPENING} g5-f4"


def test_a_device_that_was_shut_on_its_turn_announces_no_loss_before_it_has_read(world):
    anna, boris = world.pair("c3-d4 e5xc3", clock="3+2")
    laptop, game_id = world.second_device(anna), anna.match.saved.id
    anna.shut()
    world.wait(100)
    laptop.move("b2xd4")
    world.wait(100)
    world.delays = lambda: [1]
    anna = anna.reload("/games")
    for _ in range(20):
        assert anna.context.library.summary(game_id).result == "*"
        assert "ended" not in anna.notice
        world.wait(0.5)
    anna.context.go("/")
    assert (anna.moves, boris.match.game.outcome) == (OPENING, None)


def test_with_no_connection_a_second_device_says_that_it_cannot_tell(world):
    anna, _boris = world.pair("c3-d4 e5xc3", clock="3+2")
    world.second_device(anna).shut()
    world.stop()
    world.wait(200)
    assert anna.status == "Time is up here Cannot reach the game servers."
    world.start()
    world.wait(6)
    assert "You ran out of time." in anna.status


def test_a_backup_holds_no_secret_and_its_game_asks_to_be_let_back_in(world):
    anna, boris = world.pair("c3-d4 e5xc3")
    text = backup_of(anna)
    assert anna.online.exchange.key.secret not in text
    anna.shut()
    anna = restored(world, text, anna.match.saved.id)
    anna.move("b2xd4")
    assert (anna.moves, anna.match.seats.own_color) == ("c3-d4 e5xc3", Color.WHITE)
    anna.click("Ask to be let in")
    world.wait(1)
    boris.click("Let it in")
    world.wait(1)
    anna.move("b2xd4")
    assert boris.moves == OPENING


def test_a_restored_win_stays_the_players_own_whatever_they_tried_first_or_after(world):
    anna, boris = world.pair("c3-d4")
    anna.menu("Resign", "Resign")
    world.wait(1)
    text, game_id = backup_of(boris), boris.match.saved.id
    boris = world.join(anna.invitation)
    boris.app.take_files([("backup.json", text.encode())])
    boris.wait(2)
    boris.context.go(f"/game/{game_id}")
    for label in ("Ask to be let in", "Cancel") * 2:
        boris.click(label)
        world.wait(1)
        assert boris.context.library.summary(game_id).own_color is Color.BLACK


def test_restoring_over_a_game_keeps_its_seat_and_its_result(world):
    anna, boris = world.pair("c3-d4 e5xc3")
    texts = backup_of(anna), backup_of(boris), backup_of(world.onlooker(anna))
    boris.menu("Resign", "Resign")
    world.wait(1)
    key, outcome = anna.online.exchange.key, anna.match.game.outcome
    for text in texts:
        anna.app.take_files([("backup.json", text.encode())])
        anna.wait(2)
        anna.context.go("/")
        assert (anna.online.exchange.key, anna.match.game.outcome) == (key, outcome)


def test_joining_two_stored_versions_takes_the_later_moves_and_the_only_key(world):
    anna, boris = world.pair("c3-d4")
    library, game_id = anna.context.library, anna.match.saved.id
    with_key = library.open(game_id)
    boris.move("e5xc3")
    later = library.open(game_id)
    later.exchange["secret"] = ""
    for one, other in ((with_key, later), (later, with_key)):
        joined = stored.joined(one, other)
        assert joined.game.moves == later.game.moves
        assert joined.exchange["secret"] == with_key.exchange["secret"]
    assert stored.joined(with_key, world.invite().match.saved) is None


def test_a_secret_is_removed_from_a_damaged_entry_too(world):
    anna = world.invite()
    text = anna.host.storage[f"lasca.game.{anna.match.saved.id}"]
    secret = anna.online.exchange.key.secret
    assert secret in text
    assert secret not in stored.without_secrets(text[:-5])


def test_a_backup_brings_back_a_deleted_game_with_its_seat(world):
    anna, boris = world.pair("c3-d4 e5xc3")
    text, game_id = backup_of(anna), anna.match.saved.id
    anna.context.go("/games")
    anna.app.act("delete", game_id)
    assert anna.notice.endswith("Deleting does not end an online game. You can lose it on time.")
    anna.context.go(f"/game/{game_id}")
    assert "not saved" in anna.notice
    anna.app.take_files([("backup.json", text.encode())])
    anna.wait(2)
    assert "1 game" in anna.text("dialog")
    assert (anna.notice, trash.contents(anna.context.store, anna.host.now())) == ("", [])
    anna.context.go(f"/game/{game_id}")
    anna.wait(2)
    anna.move("b2xd4")
    assert boris.moves == "c3-d4 e5xc3 b2xd4"
