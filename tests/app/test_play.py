import pytest

from lasca import Color, Position
from tests.app.fakes import Player
from tests.support import setup

EXCHANGE = "c3-d4 e5xc3 b2xd4"


def test_it_opens_on_a_game_as_white_against_the_first_level():
    player = Player()
    assert player.position == Position()
    assert player.status.startswith("Your move")
    assert "level 1" in player.text()
    assert player.page.find("dialog") is None


def test_the_reply_waits_long_enough_to_be_followed():
    player = Player()
    player.play("c3-d4")
    player.wait(0.6)
    assert player.moves == "c3-d4"
    player.tap("e5", "c3")
    assert "It is Recruit’s move." in player.status
    player.wait(0.2)
    assert player.moves == "c3-d4 e5xc3"


def test_a_whole_game_ends_by_saying_who_won_and_why():
    player = Player()
    while not (outcome := player.app.screen.game.outcome):
        player.tap(*player.position.legal_moves()[0].path)
        player.wait(10)
    assert player.status.startswith(
        {Color.WHITE: "You win", Color.BLACK: "Recruit wins", None: "Draw"}[outcome.winner]
    )
    assert player.buttons("Rematch")
    assert not player.buttons("Resign")


@pytest.mark.parametrize(
    ("start", "status"),
    [
        (setup("b", a1="wb"), "You win All of Black’s men are prisoners."),
        (setup(a1="w", b2="b", c3="b"), "Recruit wins You are blocked and cannot move."),
    ],
)
def test_endings(start, status):
    assert Player.seated("here", "1", start).status == status


def test_playing_black_turns_the_board_and_the_computer_opens():
    player = Player()
    player.click("New")
    player.choose(color="black", level="3")
    player.click("Start")
    player.wait()
    assert player.position.turn is Color.BLACK
    assert player.app.screen.board.flipped
    assert "level 3" in player.text()
    assert not player.buttons("Undo")


def test_a_random_side_comes_out_both_ways():
    player, sides = Player(), set()
    for _ in range(40):
        player.app.act("new_game")
        player.app.act("choose", color="random")
        player.app.act("start")
        sides.add(player.app.screen.seats.own_color)
    assert sides == set(Color)
    assert len(player.app.library.summaries()) == 1, "games that never began are not kept"


def test_undo_and_redo_go_by_whole_turns_and_survive_a_reload():
    player = Player.seated("here", "1", moves="c3-d4 e5xc3")
    player.click("Undo")
    assert player.moves == ""
    player = player.reload()
    player.click("Redo")
    assert player.moves == "c3-d4 e5xc3"
    player.click("Undo")
    player.play("a3-b4")
    assert not player.buttons("Redo")


def test_undo_while_the_engine_thinks_stops_it():
    player = Player.seated("here", "10", setup(a1="w", c1="w", e1="w", a7="b", c7="b", g7="b"))
    player.play("a1-b2")
    assert player.host.workers[0].thinker.busy
    player.click("Undo")
    assert not player.host.workers[0].thinker.busy
    player.wait()
    assert player.moves == ""


def test_looking_back_changes_nothing_and_is_not_interrupted():
    player = Player.seated("here", "1", moves=EXCHANGE)
    player.click("c3-d4")
    player.tap("e5", "c3")
    player.wait()
    assert player.moves == "c3-d4"
    player.click("Back to the game")
    assert len(player.moves.split()) == 4


def test_a_hint_is_drawn_and_named():
    player = Player.seated("here", "1", setup(c3="w", d4="b", b4="b", f6="b", g5="b"))
    player.click("Hint")
    player.wait(60)
    assert f"Try {'×'.join(player.app.screen.board.arrow)}." in player.status
    assert player.page.find(".//*[@class='arrow']") is not None


def test_resigning_asks_first_and_can_be_undone():
    player = Player.seated("here", "1", moves="c3-d4")
    player.click("Resign")
    player.wait()
    player.click("Play on")
    player.click("Resign")
    player.click("Resign")
    assert player.reload().status == "Recruit wins You resigned."
    player.click("Undo")
    assert (player.moves, player.app.screen.game.outcome) == ("c3-d4 e5xc3", None)


@pytest.mark.parametrize(
    ("men", "answer"),
    [
        ({"c1": "WWWWbbb", "e1": "WWW", "a7": "b"}, "Draw"),
        ({"a1": "w", "a7": "BBBBwww", "e7": "BBB"}, "declines"),
    ],
)
def test_the_computer_answers_a_draw_offer(men, answer):
    player = Player.seated("here", "5", setup(**men))
    player.click("Draw")
    player.wait(60)
    assert answer in player.status


def test_friends_agree_a_draw():
    player = Player.seated("here", "here", moves="c3-d4")
    player.click("Draw")
    assert player.status == "Black offers a draw Does White accept?"
    player.click("Accept")
    assert player.status == "Draw Both sides agreed."


def test_watching_can_be_paused_and_runs_to_the_end():
    player = Player.seated("1", "2")
    player.wait(5)
    player.click("Pause")
    paused_at = player.moves
    player.wait(5)
    assert player.moves == paused_at != ""
    player.click("Play on")
    player.wait(3000)
    assert player.app.screen.game.outcome


def test_a_rematch_swaps_sides_and_may_change_the_level():
    player = Player.seated("here", "2", moves="c3-d4")
    player.app.act("confirm_resign")
    player.click("Rematch")
    player.choose(level="4")
    player.click("Start")
    assert player.app.screen.seats == ("4", "here")


@pytest.mark.parametrize(("own", "suggestion"), [("w", "Try Corporal"), ("b", "Try Recruit")])
def test_three_results_in_a_row_suggest_another_level(own, suggestion):
    player = Player.seated(*("here", "2")[:: 1 if own == "w" else -1], setup("b", a1="wb"))
    for _ in range(2):
        assert not player.reload().buttons(suggestion)
        player.click("Rematch")
        player.choose(color="white" if own == "w" else "black")
        player.click("Start")
    assert player.buttons(suggestion)


def test_the_game_and_the_settings_survive_a_reload():
    player = Player()
    player.play("c3-d4")
    player.click("Flip")
    player.click("Settings")
    player.choose(board="chequered")
    player = player.reload()
    view = player.app.screen.board.view()
    assert (player.moves, view.flipped, view.pattern) == ("c3-d4", True, "chequered")
    player.wait()
    assert player.moves == "c3-d4 e5xc3"


def test_an_unknown_address_leads_to_the_game():
    player = Player(route="/nowhere")
    assert player.notice == "There is no such page here."
    assert player.host.routes == ["/"]
    player.app.follow("/games")
    assert player.notice == ""


def test_a_first_visit_offers_the_lessons_until_a_move_is_made():
    player = Player()
    player.click("Learn to play")
    assert player.app.screen.section == "/learn"
    player.app.go("/")
    player.play("c3-d4")
    player.wait()
    assert not player.buttons("Learn to play")


def test_other_screens_wait_for_their_data():
    player = Player()
    player.host.has_data = False
    player.app.go("/puzzle")
    assert player.text("main") == "Loading…"
    player.host.has_data = True
    player.app.data_arrived()
    assert player.app.screen.board
