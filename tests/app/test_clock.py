import json

import pytest

from lasca import Game
from lasca.app.play.timekeeper import reading
from lasca.app.tasks import Tasks
from lasca.engine.opponent import Opponent
from lasca.notation import pdn
from tests.app.fakes import Player


def timed(opponent="friend", **choices):
    player = Player()
    player.click("New")
    player.choose(opponent=opponent, **(choices or {"clock": "3+2"}))
    player.click("Start")
    return player


def clocks(player):
    return [clock.text for clock in player.page.iterfind(".//*[@role='timer']")]


def test_clocks_are_off_by_default():
    assert clocks(Player()) == []


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(5400, "90:00"), (61.9, "1:01"), (10, "0:10"), (9.99, "0:09.9"), (0, "0:00.0")],
)
def test_readings(seconds, text):
    assert reading(seconds) == text


def test_time_runs_from_the_first_move_and_the_increment_is_added():
    player = timed()
    player.wait(100)
    player.play("c3-d4")
    player.wait(10)
    assert clocks(player) == ["3:00", "2:50"]
    player.play("e5xc3")
    player.wait(5)
    assert clocks(player) == ["2:55", "2:52"]
    assert pdn.read(player.app.library.export()).end.clock == 172


def test_a_clock_stays_right_when_no_timer_fires_and_across_a_reload():
    player = timed()
    player.play("c3-d4")
    player.host.time += 60
    assert clocks(player) == clocks(player.reload()) == ["3:00", "2:00"]
    player.host.time += 600
    assert player.reload().status == "White wins Black ran out of time."


def test_a_move_made_after_the_time_is_up_does_not_count():
    player = timed()
    player.play("c3-d4")
    player.host.time += 181
    player.play("e5xc3")
    assert (player.moves, player.status) == ("c3-d4", "White wins Black ran out of time.")


def test_low_time_is_warned_of_once_and_then_the_flag_falls():
    player = timed(clock="custom", minutes="1", increment="0")
    player.play("c3-d4")
    player.wait(51)
    assert "Time is running low." in player.status
    assert player.page.find(".//*[@class='clock low']") is not None
    player.wait(10)
    assert player.host.sounds == ["step", "low time", "end"]
    assert clocks(player.reload()) == ["1:00", "0:00.0"]
    assert not player.buttons("Undo")


def test_undo_gives_the_time_back():
    player = timed()
    player.play("c3-d4")
    player.wait(30)
    player.play("e5xc3")
    player.click("Undo")
    assert clocks(player) == ["3:00", "3:00"]


def test_the_computer_pays_only_for_its_thinking_and_is_told_its_time():
    player = timed("computer")
    player.play("c3-d4")
    player.wait(2)
    assert clocks(player)[1] == "3:02"
    player.play("b2xd4")
    assert json.loads(player.host.workers[0].received[-1])["details"]["clock"] == [182, 2]
    player.host.time += 1000
    player = player.reload()
    player.wait(2)
    assert len(player.moves.split()) == 4
    assert clocks(player)[1] in ("3:03", "3:04")


def test_redo_takes_the_time_again():
    player = timed()
    player.play("c3-d4")
    player.wait(100)
    player.play("e5xc3")
    player.click("Undo")
    player = player.reload()
    player.click("Redo")
    assert clocks(player) == ["3:00", "1:22"]


def test_a_forgotten_tab_calls_no_time_on_a_game_that_has_moved_on():
    forgotten = timed()
    forgotten.play("c3-d4")
    other = forgotten.new_tab()
    other.wait(170)
    other.play("e5xc3")
    forgotten.wait(185)
    assert [(game.plies, game.result) for game in other.app.library.summaries()] == [(2, "*")]


def test_the_clock_of_a_game_put_aside_stands_still():
    player = timed()
    player.play("c3-d4")
    first = player.app.screen.record.id
    player.click("New")
    player.click("Start")
    player.wait(600)
    player.app.go("/games")
    player.app.act("open", first)
    assert clocks(player) == ["3:00", "3:00"]


def test_a_draw_offered_after_the_time_is_up_is_too_late():
    player = timed("computer")
    player.play("c3-d4")
    player.wait(2)
    player.host.time += 200
    player.click("Draw")
    assert not player.host.workers[0].thinker.busy
    assert player.status == "Recruit wins You ran out of time."


def test_the_engine_is_given_a_share_of_its_time(monkeypatch):
    limits = []

    def choose(self, node, level, seed, limit):
        limits.append(limit)
        yield

    monkeypatch.setattr(Opponent, "choose", choose)
    for clock in ((2, 0), None):
        list(Tasks().move(Game().root, 10, 0, clock))
    assert 0 < limits[0].seconds < 0.2
    assert limits[1] is None
