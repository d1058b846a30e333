from gettext import NullTranslations

import pytest

from lasca import Position
from lasca.text import language
from tests.support import LOOP, setup
from tests.ui.fakes import Player


def friends(start=None, moves="", **settings):
    return Player.seated("here", "here", start, moves, **settings)


def test_every_setting_in_the_dialog_is_kept():
    chosen = {"sound": "off", "animation": "slow", "notation": "numbers", "confirm": "on"}
    chosen |= {"only_move": "on", "turn_board": "on"}
    player = Player()
    player.click("Settings")
    player.choose(**chosen)
    settings = player.reload().context.settings
    assert {name: settings[name] for name in chosen} == chosen


@pytest.mark.parametrize("text", ["e5xc3", "E5 c3", "17-13-9", "17x9", "e5:c3"])
def test_a_move_can_be_typed(text):
    player = friends(moves="c3-d4")
    player.submit(text=text)
    assert player.moves == "c3-d4 e5xc3"


def test_a_bad_typed_move_is_told_why():
    player = friends(Position.from_fen(LOOP))
    player.submit(text="e7e7")
    assert "e7×c5×e3×g5×e7" in player.status
    assert player.moves == ""


def test_a_move_is_confirmed_by_the_button_or_a_second_tap_or_else_dropped():
    player = friends(confirm="on")
    player.tap("a3", "b4", "g1")
    player.tap("c3", "d4")
    assert (player.moves, player.status) == ("", "Play this move? c3-d4")
    player.click("Confirm")
    player.tap("e5", "c3", "c3")
    assert player.moves == "c3-d4 e5xc3"


def test_an_only_move_plays_itself_and_undo_steps_over_it():
    player = friends(only_move="on")
    player.play("c3-d4")
    player.wait()
    assert player.moves == "c3-d4 e5xc3"
    player.click("Undo")
    player.wait()
    assert player.moves == ""


def test_the_board_turns_to_the_player_once_the_move_has_landed():
    player = friends(turn_board="on")
    player.play("c3-d4")
    assert not player.screen.board.flipped
    player.wait()
    assert player.screen.board.flipped
    assert player.reload().screen.board.flipped


def test_laskers_numbers_name_the_moves_and_the_squares():
    player = friends(moves="c3-d4 e5xc3", notation="numbers")
    assert player.text(".//*[@class='moves']") == "1. 9-13 17-13-9"
    label = player.page.find(".//*[@data-square='c3']").get("aria-label")
    assert label == "9: Black soldier. Prisoners: 1 white soldier."


@pytest.mark.parametrize(("animation", "reduced"), [("off", False), ("slow", True)])
def test_nothing_flies_when_motion_is_not_wanted(animation, reduced):
    player = friends(animation=animation)
    player.host.reduced_motion = reduced
    player.play("c3-d4")
    assert player.page.find(".//*[@data-motion]") is None
    assert player.host.sounds == ["step"]


def test_sounds_and_the_mute():
    player = friends(setup(e5="w", f6="b", a7="b"))
    player.play("e5xg7")
    player.wait()
    player.app.key("m")
    player.play("a7-b6")
    player.wait()
    assert player.host.sounds == ["capture", "promotion"]


def test_a_question_mark_lists_the_keys():
    player = Player()
    player.app.key("?")
    for line in ("/ Type a move", "u Undo", "← Previous move"):
        assert line in player.text("dialog")


def test_what_a_move_did_is_announced():
    player = friends(setup(c3="w", d4="bw", c5="b", g5="b"))
    player.play("c3xe5")
    assert player.status == "Black must capture White took a prisoner. A man was freed on d4."
    assert player.text(".//*[@aria-live]") == "Last move: c3, e5."


def test_a_setting_acts_at_once():
    player = friends(moves="c3-d4")
    player.click("Settings")
    player.choose(turn_board="on")
    assert player.screen.board.flipped
    player.choose(only_move="on")
    player.wait()
    assert player.moves == "c3-d4 e5xc3"


def test_a_typed_move_is_confirmed_too():
    player = friends(confirm="on")
    player.submit(text="c3-d4")
    assert (player.moves, player.status) == ("", "Play this move? c3-d4")


@pytest.mark.parametrize(("vibration", "count"), [("on", 1), ("off", 0)])
def test_a_move_is_felt(vibration, count):
    player = friends(vibration=vibration)
    player.play("c3-d4")
    player.wait()
    assert len(player.host.vibrations) == count


class Shouting(NullTranslations):
    """A language in which every sentence differs from the English."""

    def gettext(self, message):
        return f"!{message}"


@pytest.mark.parametrize(
    ("cause", "where"),
    [
        (lambda player: player.tap("a1"), ".//*[@id='status']/p"),
        (lambda player: (player.tap("c3"), player.screen.board.miss()), ".//*[@id='status']/p"),
        (lambda player: player.screen.board.type("c3-c9"), ".//*[@id='status']/p"),
        (lambda player: player.menu("Resign"), "dialog//h2"),
        (lambda player: player.menu("Resign"), "dialog//p"),
        (lambda player: player.menu("Resign"), "dialog//*[@data-action='confirm_resign']"),
        (lambda player: player.context.go("/game/gone"), ".//*[@class='notice']/p"),
    ],
)
def test_what_is_on_the_screen_follows_a_change_of_language(cause, where):
    player = friends()
    cause(player)
    english = player.text(where)
    language.use_catalogue(Shouting())
    player.context.settings.change(language="de")
    assert english
    assert player.text(where) == f"!{english}"


@pytest.mark.parametrize("can_vibrate", [True, False])
def test_vibration_is_offered_only_where_the_device_has_it(can_vibrate):
    player = Player()
    player.host.can_vibrate = can_vibrate
    player.click("Settings")
    assert ("Vibration" in player.text("dialog")) == can_vibrate
