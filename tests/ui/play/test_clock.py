import json

import pytest

from lasca import Color, Game, Termination
from lasca.engine.opponent import Computer
from lasca.notation import pdn
from lasca.text.game import clock as reading
from lasca.worker.play import ChooseMove
from tests.ui.fakes import Player


def timed(opponent="friend", **choices):
    player = Player()
    player.menu("New game")
    player.choose(opponent=opponent, **(choices or {"clock": "3+2"}))
    player.click("Start")
    return player


def clocks(player):
    """White's, then Black's."""
    timers = player.page.iterfind(".//*[@role='timer']")
    return [clock.text for clock in sorted(timers, key=lambda c: c.get("aria-label"), reverse=True)]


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
    assert pdn.read(player.context.library.summaries()[0].pdn).end.clock == 172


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
    assert player.host.sounds == ["step", "low time", "win"]
    assert clocks(player.reload()) == ["1:00", "0:00.0"]
    player.menu()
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
    asked = json.loads(player.host.workers[0].received[-1])["fields"]
    assert (asked["seconds_left"], asked["increment"]) == (182, 2)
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
    player.menu("Redo")
    assert clocks(player) == ["3:00", "1:22"]


def test_a_forgotten_tab_calls_no_time_on_a_game_that_has_moved_on():
    forgotten = timed()
    forgotten.play("c3-d4")
    other = forgotten.new_tab()
    other.wait(170)
    other.play("e5xc3")
    forgotten.wait(185)
    assert [(game.plies, game.result) for game in other.context.library.summaries()] == [(2, "*")]


def put_aside_after(seconds):
    player = timed(clock="custom", minutes="1", increment="0")
    player.play("c3-d4")
    first = player.screen.match.saved.id
    player.context.go("/games")
    player.host.time += seconds
    player.context.go("/")
    player.menu("New game")
    player.click("Start")
    player.wait(600)
    player = player.reload()
    player.context.go(f"/game/{first}")
    return player


def test_the_clock_of_a_game_put_aside_stands_where_it_was():
    player = put_aside_after(22)
    assert clocks(player) == ["1:00", "0:38"]
    player.wait(8)
    assert clocks(player) == ["1:00", "0:30"]


def test_a_game_put_aside_after_its_time_ran_out_is_lost():
    assert put_aside_after(61).status == "White wins Black ran out of time."


@pytest.mark.parametrize("has_a_tab_open", [True, False])
def test_the_list_of_games_knows_of_a_loss_on_time(has_a_tab_open):
    player = timed("computer")
    player.play("c3-d4")
    player.wait(2)
    player.context.go("/games")
    if has_a_tab_open:
        player.wait(200)
    else:
        player.host.time += 200
    (game,) = player.context.library.summaries()
    assert (game.result, game.termination) == ("0-1", Termination.TIME)


@pytest.mark.parametrize(
    "steps",
    [
        [("Resign", "Black resigns")],
        [("Resign", "White resigns"), ("Undo",)],
        [("Offer a draw", "White offers"), ("Offer a draw",)],
    ],
)
def test_ending_a_game_gives_no_time_back(steps):
    player = timed()
    player.play("c3-d4")
    player.wait(22)
    for step in steps:
        player.click("Accept") if step == ("Offer a draw",) else player.menu(*step)
    assert clocks(player) == clocks(player.reload()) == ["3:00", "2:38"]


def test_undo_and_redo_give_no_time_back():
    player = timed()
    player.play("c3-d4")
    player.wait(22)
    player.click("Undo")
    player = player.reload()
    player.menu("Redo")
    assert clocks(player) == ["3:00", "2:38"]


@pytest.mark.parametrize("undos", [1, 2, 3, 4])
def test_the_time_between_undo_and_redo_is_paid_for(undos):
    player = timed()
    for move in ("c3-d4", "e5xc3", "b2xd4", "c5-b4"):
        player.wait(20)
        player.play(move)
    before = player.screen.match.clock
    banked = {color: before.left(color) for color in Color}
    for _ in range(undos):
        player.click("Undo")
    thinker = player.position.turn
    player.wait(15)
    for _ in range(undos):
        player.menu("Redo")
    banked[thinker] -= 15
    assert {color: player.screen.match.clock.left(color) for color in Color} == banked


def test_the_device_stays_awake_only_while_a_timed_game_is_on():
    player = timed()
    assert player.screen.keeps_device_awake
    player.menu("Resign", "White resigns")
    assert not player.screen.keeps_device_awake
    assert not Player().screen.keeps_device_awake


def test_a_draw_offered_after_the_time_is_up_is_too_late():
    player = timed("computer")
    player.play("c3-d4")
    player.wait(2)
    player.host.time += 200
    player.menu("Offer a draw", "Offer")
    assert not player.host.workers[0].runner.busy
    assert player.status == "Recruit wins You ran out of time."


def test_the_engine_is_given_a_share_of_its_time(monkeypatch):
    limits = []

    def choose(self, node, level, seed, limit):
        limits.append(limit)
        yield

    monkeypatch.setattr(Computer, "choose", choose)
    for seconds_left in (2, None):
        list(ChooseMove(10, 0, seconds_left).run(Game().root))
    assert 0 < limits[0].seconds < 0.2
    assert limits[1] is None


def test_a_second_tab_neither_restarts_a_clock_that_was_put_aside_nor_loses_its_game():
    player = timed()
    player.play("c3-d4")
    other = player.new_tab("/games")
    player.wait(20)
    player.menu("New game")
    player.click("Start")
    other.wait(20)
    other.app.storage_changed()
    other.wait(600)
    other.context.go("/")
    assert clocks(other.reload()) == ["3:00", "2:40"]
