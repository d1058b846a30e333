"""Two friends, each using the app through its markup."""

import subprocess
import sys

import pytest

from lasca import Move
from lasca.match.start import Start
from lasca.online import links
from lasca.rules.board import Color
from lasca.rules.outcome import Outcome, Termination
from tests.online.world import OPENING, Device, OnlineHost, clocks
from tests.support import random_game


def test_inviting_takes_three_taps_and_the_side_is_drawn_by_lot(world):
    sides = set()
    for _ in range(20):
        anna = world.device()
        anna.context.settings.change(color="black", clock="3+2")
        anna.click("Play a friend")
        assert "public game servers. They see your internet address" in anna.text()
        anna.click("Make the invitation")
        anna.click("Make the invitation")  # A double tap makes one game.
        anna.wait(1)
        anna.click("Copy link")
        assert (anna.host.clipboard, anna.match.clock) == (anna.invitation, None)
        assert len(anna.context.library.summaries()) == 1
        sides.add(anna.match.seats.own_color)
        if len(sides) == 2:
            return
    pytest.fail("One side came up twenty times.")


def test_the_form_falls_back_on_a_game_by_links(world):
    anna = world.device("/invite")
    assert anna.page.find(".//*[@data-hook='white']") is not None
    anna.choose(color="black")
    anna.write(name="Anna")
    anna.click("Play by sending links")
    assert (anna.match.saved.is_by_link, anna.match.seats.own_color) == (True, Color.BLACK)
    assert (anna.context.settings["name"], anna.host.network.sockets) == ("Anna", [])


def test_an_invitation_carries_its_start_and_a_rematch_plays_it_from_the_other_side(world):
    start = Start.after(tuple(map(Move.parse, OPENING.split())))
    anna = world.device(f"/invite/{start.code}")
    anna.choose(color="white", clock="3+2")
    anna.click("Make the invitation")
    anna.wait(1)
    assert "starts from this position" in world.device(links.route_in(anna.invitation)).text()
    boris = world.join(anna.invitation)
    boris.move("g5-f4")
    boris.click("Undo")
    world.wait(1)
    anna.click("Accept")
    world.wait(1)
    assert anna.position == boris.position == start.position
    world.rematch(anna, boris)
    anna.move("a5-b4")
    game = boris.match.game
    assert (boris.moves, Start.of(game), game.end.ply) == ("a5-b4", start, 4)
    assert world.device("/invite/junk").route == "/invite"


def test_an_opening_drawn_by_lot_is_the_same_for_both(world):
    anna, boris = world.pair(opening="lot")
    assert Start.of(anna.match.game) == Start.of(boris.match.game)
    assert Start.of(boris.match.game).opening


def test_the_menu_has_at_most_seven_entries(world):
    anna, boris = world.pair("c3-d4")
    onlooker, sizes = world.onlooker(anna), []
    for _ in ("in play", "ended"):
        for device in (anna, onlooker):
            device.menu()
            sizes.append(len(device.page.findall(".//*[@class='menu-item']")))
            device.app.act("close_dialog")
        if not boris.match.game.outcome:
            boris.menu("Resign", "Resign")
            world.wait(1)
    assert 3 < min(sizes) <= max(sizes) <= 7


def test_the_friend_sees_who_invites_them_to_what_before_anything_connects(world):
    anna = world.invite("<b>Anna</b>", color="black", clock="5+3")
    boris = world.device(links.route_in(anna.invitation))
    boris.wait(60)
    assert boris.text(".//main//h2") == "<b>Anna</b> invites you to Lasca"
    assert "You play White. Each side has 5 minutes. Every move adds 3 seconds." in boris.text()
    assert "public game servers" in boris.text()
    assert boris.host.network.sockets == []
    anna.click("QR code")
    boris.write(name="Boris")
    boris.click("Join the game")
    boris.wait(1)
    assert anna.context.dialog is None
    assert [anna.match.saved.name(color) for color in Color] == ["Boris", "You"]
    assert boris.match.saved.name(Color.BLACK) == "<b>Anna</b>"
    assert boris.host.routes == ["/"]


def test_a_whole_game_then_its_review_and_a_rematch(world):
    game = random_game(1, 400)
    anna, boris = world.pair(" ".join(map(str, game.moves)), clock="3+2")
    onlooker = world.onlooker(anna)
    invitation = anna.invitation
    for device in (anna, boris, onlooker):
        assert (device.match.game.moves, device.match.game.outcome) == (game.moves, game.outcome)
        assert device.buttons("Review")
    assert clocks(anna) == clocks(boris)
    boris.click("Rematch")
    world.wait(1)
    assert "Boris offers a rematch." in anna.status
    anna.click("Accept the rematch")
    world.wait(2)
    boris.move("c3-d4")
    assert anna.moves == onlooker.moves == "c3-d4"
    assert anna.match.game.tags["TimeControl"] == "180+2"
    assert [onlooker.match.saved.name(color) for color in Color] == ["Boris", "Anna"]
    assert len(anna.context.library.summaries()) == 2
    elsewhere = world.join(invitation)
    elsewhere.wait(1)
    assert (elsewhere.moves, elsewhere.match.seats.own_color) == ("c3-d4", None)
    boris.open(invitation)
    assert boris.moves == "c3-d4"


def test_each_sees_how_far_their_move_has_got(world):
    anna, boris = world.pair()
    boris.shut()
    anna.play("c3-d4")
    assert anna.presence == {"connected", "move not sent"}
    anna.wait(1)
    assert anna.presence == {"connected", "move sent"}
    boris.reload().wait(5)
    assert anna.presence == {"connected", "move delivered"}


def test_a_draw_is_declined_and_later_agreed(world):
    anna, boris = world.pair("c3-d4")
    anna.menu("Offer a draw", "Offer")
    world.wait(1)
    boris.click("Decline")
    world.wait(1)
    assert "Boris declined the draw." in anna.status
    anna.menu("Offer a draw", "Offer")
    assert "after the next move" in anna.notice
    boris.move("e5xc3")
    anna.menu("Offer a draw", "Offer")
    anna.move("b2xd4")
    boris.click("Accept")
    world.wait(1)
    assert anna.match.game.outcome == boris.match.game.outcome == Outcome(Termination.AGREEMENT)


def test_offers_that_cross_are_an_agreement(world):
    anna, boris = world.pair()
    for device in (anna, boris):
        device.menu("Offer a draw", "Offer")
    world.wait(2)
    assert anna.match.game.outcome == boris.match.game.outcome == Outcome(Termination.AGREEMENT)


@pytest.mark.parametrize("crossing", ["takeback", "move"])
def test_an_offer_that_crosses_another_step_is_still_put_to_the_friend(world, crossing):
    anna, boris = world.pair(OPENING)
    anna.click("Undo")
    world.wait(1)
    anna.menu("Offer a draw", "Offer")
    boris.click("Accept") if crossing == "takeback" else boris.play("g5-f4")
    world.wait(2)
    assert "You have offered a draw." in anna.status
    assert "Anna offers a draw" in boris.status
    boris.click("Accept")
    world.wait(1)
    assert anna.match.game.outcome == boris.match.game.outcome == Outcome(Termination.AGREEMENT)


def test_an_offer_is_declined_by_a_move_only_if_it_was_seen(world):
    anna, boris = world.pair(OPENING)
    anna.menu("Offer a draw", "Offer")
    boris.move("g5-f4")
    anna.move("e3xg5")
    assert anna.match.draw_offer is boris.match.draw_offer is None
    assert "declined" not in anna.status + boris.status
    anna.menu("Offer a draw", "Offer")
    world.wait(1)
    boris.move(str(boris.match.game.position.legal_moves()[0]))
    assert "Boris declined the draw." in anna.status


@pytest.mark.parametrize("ending", ["draw", "resignation"])
def test_both_screens_show_the_same_clocks_after_an_end_that_crossed_a_move(world, ending):
    anna, boris = world.pair(OPENING, clock="3+2")
    boris.menu("Offer a draw", "Offer")
    world.wait(17)
    boris.play("g5-f4")
    anna.click("Accept") if ending == "draw" else anna.menu("Resign", "Resign")
    world.wait(5)
    assert anna.moves == boris.moves == OPENING
    assert clocks(anna) == clocks(boris) == clocks(boris.reload()) == [181, 163]


def test_a_request_for_a_takeback_is_not_hidden_by_a_premove(world):
    anna, boris = world.pair(OPENING)
    anna.tap("a3", "b4")
    assert "Your next move is" in anna.status
    boris.click("Undo")
    world.wait(1)
    assert "Boris asks to undo their move." in anna.status


def test_a_takeback_needs_consent(world):
    anna, boris = world.pair(OPENING)
    anna.click("Undo")
    world.wait(1)
    assert (anna.moves, anna.buttons("Undo")) == (OPENING, [])
    boris.click("Decline")
    world.wait(1)
    assert "Boris declined the takeback." in anna.status
    boris.click("Undo")
    world.wait(1)
    assert "Boris asks to undo their move." in anna.status
    anna.click("Accept")
    world.wait(1)
    assert anna.moves == boris.moves == "c3-d4"
    assert not boris.match.can_redo
    boris.move("e5xc3")
    assert anna.moves == "c3-d4 e5xc3"


def test_a_resignation_that_crosses_a_move_stands_at_both_ends(world):
    anna, boris = world.pair("c3-d4")
    anna.menu("Resign", "Resign")
    boris.move("e5xc3")
    for device in (anna, boris):
        assert device.moves == "c3-d4"
        assert device.match.game.outcome == Outcome(Termination.RESIGNATION, Color.BLACK)


def test_a_page_that_opens_on_an_online_game_waits_for_its_code(world):
    anna, _boris = world.pair("c3-d4")
    anna.shut()
    host = OnlineHost(world, 0, anna.host.storage)
    host.parts.missing.add("rest")
    anna = Device(host)
    assert "Loading" in anna.text()
    anna.wait(2)
    assert (anna.route, anna.moves) == ("/", "c3-d4")


def test_if_its_code_cannot_load_the_form_says_so(world):
    anna = world.device("/invite")
    anna.host.network.can_load = False
    anna.click("Make the invitation")
    anna.wait(1)
    assert "could not start" in anna.notice
    assert anna.context.library.summaries() == []


def test_those_who_never_play_online_import_none_of_it():
    script = (
        "import sys; from tests.ui.fakes import Player; Player().menu('New game');"
        "print([name for name in sys.modules if 'online' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


@pytest.mark.parametrize("given", ["Boris", None])
def test_a_name_corrected_in_my_games_stays(world, given):
    anna = world.invite()
    boris = world.join(anna.invitation, given)
    anna.context.go("/games")
    anna.app.act("details", anna.context.library.current_id)
    anna.write(Black="Uncle Boris")
    anna.click("Done")
    anna.context.go("/")
    anna.move("c3-d4")
    boris.move("e5xc3")
    assert anna.match.saved.name(Color.BLACK) == "Uncle Boris"


def test_share_says_that_its_link_is_not_the_invitation(world):
    anna = world.invite()
    anna.menu("Share")
    anna.choose(subject="game")
    assert "This link only shows the game." in anna.text("dialog")
    world.join(anna.invitation)
    assert "beside the board" not in anna.text("dialog")
