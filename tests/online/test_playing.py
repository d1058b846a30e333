"""Two friends, each using the app through its markup."""

import subprocess
import sys

import pytest

from lasca.online import links
from lasca.rules.board import Color
from lasca.rules.outcome import Outcome, Termination
from tests.online.world import OPENING, Device, OnlineHost, clocks
from tests.support import random_game


def test_new_game_leads_to_a_form_that_starts_with_white_and_no_clock(world):
    anna = world.device()
    anna.context.settings.change(color="black", clock="3+2")
    anna.menu("New game")
    anna.choose(opponent="online")
    anna.click("Continue")
    assert anna.route == "/invite"
    assert "public relays, which see your internet address" in anna.text()
    anna.click("Make the invitation")
    anna.click("Make the invitation")
    anna.wait(1)
    assert (anna.match.seats.own_color, anna.match.clock) == (Color.WHITE, None)
    assert len(anna.context.library.summaries()) == 1
    assert "Invite a friend" in anna.status


def test_the_friend_sees_who_invites_them_to_what_before_anything_connects(world):
    anna = world.invite("<b>Anna</b>", color="black", clock="5+3")
    boris = world.device(links.route_in(anna.invitation))
    boris.wait(60)
    assert boris.text(".//main//h2") == "<b>Anna</b> invites you to Lasca"
    assert "You play White. Each side has 5 minutes. Every move adds 3 seconds." in boris.text()
    assert "public relays" in boris.text()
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
    onlooker = world.join(anna.link_behind("Let others watch"))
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
    assert (elsewhere.moves, elsewhere.match.seats.own_color) == ("c3-d4", Color.WHITE)
    boris.open(invitation)
    assert boris.moves == "c3-d4"


def test_each_sees_how_far_their_move_has_got(world):
    anna, boris = world.pair()
    boris.shut()
    anna.play("c3-d4")
    assert anna.presence == {"connected", "move not yet posted"}
    anna.wait(1)
    assert anna.presence == {"connected", "move not yet seen"}
    boris.reload().wait(2)
    assert anna.presence == {"connected", "has your move"}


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
    assert "These are for onlookers." in anna.text("dialog")
    world.join(anna.invitation)
    assert "beside the board" not in anna.text("dialog")
