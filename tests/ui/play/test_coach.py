import random
import re

import pytest

from lasca import Position
from lasca.storage import ladder, tips
from lasca.text.language import say
from tests.support import setup
from tests.ui.fakes import Player


def test_each_tip_is_given_once_as_it_happens():
    player = Player()
    player.play("c3-d4")
    player.wait()
    assert "Your man is now a prisoner on c3." in player.status
    player.play("b2xd4")
    assert "c3 is yours again" in player.status
    player = player.reload()
    player.menu("New game")
    player.click("Start")
    player.play("c3-d4")
    player.wait()
    assert "When you can capture, you must." in player.status
    player.click("Undo")
    player.play("c3-d4")
    player.wait()
    assert player.status == "You must capture Recruit took a prisoner."


@pytest.mark.parametrize(
    ("start", "move", "tip"),
    [
        (setup(b6="w", g5="b"), "b6-c7", "Your soldier on c7 is now an officer."),
        (setup(c3="wb", a1="w", e5="b"), "c3-d4", "The column on d4 is no longer yours."),
    ],
)
def test_tips_on_officers_and_on_columns_changing_hands(start, move, tip):
    player = Player.seated("here", "5", start)
    player.context.store.write("tips", {"shown": ["prisoner"]})
    player.play(move)
    player.wait()
    assert tip in player.status


def test_a_tip_goes_when_the_reply_makes_it_untrue_and_is_saved_for_later():
    player = Player.seated("here", "5", setup(c3="w", d4="bw", c5="b", a1="w"))
    player.play("c3xe5")
    assert "d4 is yours again" in player.status
    player.wait()
    assert player.moves == "c3xe5 c5xe3"
    assert "is yours again" not in player.status
    assert "rescue" not in tips.shown(player.context.store)


def test_a_tip_that_is_still_true_outlasts_the_reply():
    player = Player.seated("here", "5", setup(c3="w", d4="bw", a7="b"))
    player.play("c3xe5")
    player.wait()
    assert player.moves == "c3xe5 a7-b6"
    assert "d4 is yours again" in player.status
    assert tips.shown(player.context.store) == ["rescue"]


LOSES_A_MAN = setup(c3="w", g1="w", e5="b", a7="b")


def after_a_blunder(level, **settings):
    player = Player.seated("here", level, LOSES_A_MAN, **settings)
    player.play("c3-d4")
    player.wait()
    return player


def test_a_low_level_offers_a_blunder_back():
    player = after_a_blunder("1")
    assert "Your move c3-d4 gave the computer a chance to gain a man." in player.status
    player.click("Take it back")
    assert player.position == LOSES_A_MAN
    player.play("g1-f2")
    player.wait()
    assert not player.buttons("Take it back")


def test_a_warning_names_no_move_but_the_players_own():
    warnings = 0
    for seed in range(4):
        player, chance = Player.seated("here", "1"), random.Random(seed)
        for _ in range(12):
            if player.screen.match.game.outcome:
                break
            move = chance.choice(player.screen.match.game.position.legal_moves())
            player.tap(*move.path)
            player.wait()
            if player.buttons("Take it back"):
                warnings += 1
                assert re.findall(r"[a-g]\d(?:[-×][a-g]\d)+", player.status) == [say(move)]
    assert warnings


def hinted():
    player = Player()
    player.menu("New game")
    player.choose(clock="3+2")
    player.click("Start")
    player.play("c3-d4")
    player.tap("g3", "f4")  # A premove that will fail, and be remarked on.
    player.wait()
    assert "was not played" in player.status
    player.click("Hint")
    player.wait(60)
    return player


@pytest.mark.parametrize(
    "then",
    [
        lambda player: None,
        lambda player: player.wait(105),  # The time runs low.
        lambda player: player.context.settings.change(board="chequered", premoves="off"),
        lambda player: (player.click("Back"), player.click("Next")),
    ],
)
def test_a_hint_keeps_its_words_and_its_arrow_until_a_move_is_made(then):
    player = hinted()
    then(player)
    assert player.screen.board.arrow
    assert "×".join(player.screen.board.arrow) in player.status
    player.click("Back")
    assert not player.screen.board.arrow


def test_a_higher_level_does_not():
    assert not after_a_blunder("4").buttons("Take it back")


def test_all_of_it_can_be_switched_off():
    assert after_a_blunder("1", coach="off").status == "Your move Recruit took a prisoner."


def waiting(**settings):
    player = Player.seated("here", "1", coach="off", **settings)
    player.play("c3-d4")
    return player


def test_a_premove_is_played_when_the_turn_comes():
    player = waiting()
    player.tap("b2", "d4")
    assert player.marked("premove") == {"b2", "d4"}
    assert "Your next move is b2×d4." in player.status
    player.wait(1.5)
    assert player.moves == "c3-d4 e5xc3 b2xd4"


def test_a_premove_that_has_become_illegal_is_dropped_with_a_word():
    player = waiting()
    player.tap("g3", "f4")
    player.wait()
    assert player.status == "You must capture g3-f4 is not possible now, so it was not played."


@pytest.mark.parametrize(("taps", "premoves"), [("b2 d4 g7", "on"), ("b2 d4", "off")])
def test_a_premove_can_be_cancelled_or_switched_off(taps, premoves):
    player = waiting(premoves=premoves)
    player.tap(*taps.split())
    player.wait()
    assert player.moves == "c3-d4 e5xc3"


def beat(player, *first):
    """The computer has no way to resign, so the match is told that it has."""
    player.play("c3-d4")
    player.wait()
    for button in first:
        player.click(button)
    match = player.screen.match
    match.resign(match.seats.own_color.opponent)
    return player.reload()


def rungs(player):
    return tuple(map(sorted, ladder.read(player.context.store, player.context.library)))


@pytest.mark.parametrize(("helps", "unaided"), [((), [2]), (("Hint",), []), (("Undo",), [])])
def test_the_ladder_notes_a_win_and_whether_it_was_unaided(helps, unaided):
    player = beat(Player.seated("here", "2"), *helps)
    player.context.library.discard(player.screen.match.saved.id)
    assert rungs(player) == ([2], unaided)
    player.context.go("/ladder")
    assert "You have beaten 1 of the 10 levels" in player.text("main")


def test_a_win_at_odds_is_not_a_rung():
    player = Player()
    player.menu("New game")
    player.choose(odds="1")
    player.click("Start")
    assert "handicap" in player.text(".//*[@class='above']")
    player = beat(player)
    assert rungs(player) == ([], [])
    assert player.status.startswith("You win")
    assert "does not count for the ladder" in player.status
    player.click("Play a game that counts")
    assert (player.screen.match.seats, player.position) == (("here", "1"), Position())


def test_a_handicap_is_for_one_game():
    player = Player()
    for choices, men in (({"odds": "2"}, 20), ({}, 22)):
        player.menu("New game")
        player.choose(**choices)
        player.click("Start")
        assert len(player.position.columns) == men


def test_wins_from_before_there_was_a_ladder_count_but_not_as_unaided():
    player = beat(Player.seated("here", "4"))
    storage = player.host.storage
    del storage["lasca.ladder"]
    storage.update({key: text.replace("Unaided", "Other") for key, text in storage.items()})
    assert rungs(player.reload()) == ([4], [])


def test_the_champion_is_given_the_time_that_was_picked():
    player = Player()
    player.context.go("/ladder")
    player.app.act("challenge", "11")
    player.choose(thinking="30", color="black")
    player.click("Start")
    assert '"thinking": 30' in player.host.workers[0].received[-1]


@pytest.mark.parametrize(("loser", "sound"), [("w", "loss"), ("b", "win")])
def test_a_win_and_a_loss_sound_different(loser, sound):
    player = Player.seated("here", "1")
    player.app.act("confirm_resign", loser)
    player.wait()
    assert player.host.sounds == [sound]
