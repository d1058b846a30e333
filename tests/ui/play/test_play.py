import pytest

from lasca import Color, Position
from lasca.rules.board import free_men
from tests.support import setup
from tests.ui.fakes import Player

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
    assert "It is not your move." in player.status
    player.wait(0.2)
    assert player.moves == "c3-d4 e5xc3"


def test_a_whole_game_ends_by_saying_who_won_and_why():
    player = Player()
    while not (outcome := player.screen.match.game.outcome):
        player.tap(*player.position.legal_moves()[0].path)
        player.wait(10)
    assert player.status.startswith(
        {Color.WHITE: "You beat Recruit", Color.BLACK: "Recruit wins", None: "Draw"}[outcome.winner]
    )
    assert player.buttons("Rematch")
    player.menu()
    assert not player.buttons("Resign")


@pytest.mark.parametrize(
    ("start", "status"),
    [
        (
            setup("b", a1="wb"),
            "You win All of Black’s men are prisoners. "
            "A set-up position does not count for the ladder.",
        ),
        (setup(a1="w", b2="b", c3="b"), "Recruit wins You are blocked and cannot move."),
    ],
)
def test_endings(start, status):
    assert Player.seated("here", "1", start).status == status


def test_playing_black_turns_the_board_and_the_computer_opens():
    player = Player()
    player.menu("New game")
    player.choose(color="black", level="3")
    player.click("Start")
    player.wait()
    assert player.position.turn is Color.BLACK
    assert player.screen.board.flipped
    assert "level 3" in player.text()
    assert not player.buttons("Undo")


def test_a_random_side_comes_out_both_ways():
    player, sides = Player(), set()
    for _ in range(40):
        player.app.act("new_game")
        player.app.act("choose", color="random")
        player.app.act("start")
        sides.add(player.screen.match.seats.own_color)
    assert sides == set(Color)
    assert len(player.context.store.keys("game.")) == 1, "games that never began are not kept"


def test_undo_and_redo_go_by_whole_turns_and_survive_a_reload():
    player = Player.seated("here", "1", moves="c3-d4 e5xc3")
    player.click("Undo")
    assert player.moves == ""
    player = player.reload()
    player.menu("Redo")
    assert player.moves == "c3-d4 e5xc3"
    player.click("Undo")
    player.play("a3-b4")
    player.menu()
    assert not player.buttons("Redo")


def test_undo_while_the_engine_thinks_stops_it():
    player = Player.seated("here", "10", setup(a1="w", c1="w", e1="w", a7="b", c7="b", g7="b"))
    player.play("a1-b2")
    assert player.host.workers[0].runner.busy
    player.click("Undo")
    assert not player.host.workers[0].runner.busy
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
    assert "×".join(player.screen.board.arrow) in player.status
    assert player.page.find(".//*[@class='arrow']") is not None


def test_resigning_asks_first_and_can_be_undone():
    player = Player.seated("here", "1", moves="c3-d4")
    player.menu("Resign")
    player.wait()
    assert player.moves == "c3-d4 e5xc3", "the question outlasts the computer's move"
    player.click("Play on")
    player.menu("Resign", "Resign")
    assert player.reload().status == "Recruit wins You resigned."
    player.menu("Undo")
    assert (player.moves, player.screen.match.game.outcome) == ("c3-d4 e5xc3", None)


@pytest.mark.parametrize(
    ("men", "answer"),
    [
        ({"c1": "WWWWbbb", "e1": "WWW", "a7": "b"}, "Draw"),
        ({"a1": "w", "a7": "BBBBwww", "e7": "BBB"}, "Lieutenant declined the draw."),
    ],
)
def test_the_computer_answers_a_draw_offer(men, answer):
    player = Player.seated("here", "5", setup(**men))
    player.menu("Offer a draw", "Offer")
    player = player.reload()
    player.wait(60)
    assert answer in player.status


@pytest.mark.parametrize("side", ["White", "Black"])
def test_at_one_device_either_side_can_offer_a_draw_or_resign(side):
    player = Player.seated("here", "here", moves="c3-d4")
    player.menu("Offer a draw", f"{side} offers")
    assert player.reload().status.startswith(f"{side} offers a draw")
    player.click("Accept")
    assert player.status == "Draw Both sides agreed."
    player.menu("Undo")
    player.menu("Resign", f"{side} resigns")
    assert player.status == f"{Color(side).opponent} wins {side} resigned."


def test_an_offer_outlasts_its_makers_move_and_the_other_sides_move_answers_it():
    player = Player.seated("here", "here")
    player.menu("Offer a draw", "White offers")
    player.play("c3-d4")
    assert player.status == "White offers a draw If you move, you decline it."
    player.play("e5xc3")
    assert player.status.endswith("Black declined the draw.")
    player.click("Undo")
    assert player.buttons("Accept")


def test_watching_can_be_paused_and_runs_to_the_end():
    player = Player.seated("1", "2")
    player.wait(5)
    player.click("Pause")
    paused_at = player.moves
    player = player.reload()
    player.wait(5)
    assert player.moves == paused_at != ""
    player.click("Continue")
    player.wait(3000)
    assert player.screen.match.game.outcome


def test_a_rematch_keeps_that_games_clock_and_odds_and_changes_no_setting():
    player = Player()
    player.menu("New game")
    player.choose(color="random", level="2", clock="3+2", odds="2")
    player.click("Start")
    player.context.settings.change(clock="15+10")
    own = player.screen.match.seats.own_color
    player.menu("Resign", "Resign")
    player.click("Rematch")
    match = player.screen.match
    assert (match.seats.own_color, match.seats.opposing_level.number) == (own.opponent, 2)
    assert match.clock.base == 180
    assert [free_men(match.game.start.columns, side) for side in (own.opponent, own)] == [11, 9]
    assert (player.context.settings["color"], player.context.settings["clock"]) == (
        "random",
        "15+10",
    )


def test_a_win_leads_to_the_next_level():
    player = Player.seated("here", "2")
    player.screen.match.resign(Color.BLACK)
    assert player.status.startswith("You beat Cadet")
    player.click("Play Corporal, level 3")
    assert (player.screen.match.seats, player.position) == (("here", "3"), Position())


def test_a_loss_leads_to_what_decided_it_and_three_to_an_easier_level():
    player = Player.seated("here", "2", moves="c3-d4 e5xc3 b2xd4 c5-b4 a3xc5 d6xb4")
    player.menu("Resign", "Resign")
    assert player.buttons("See why you lost")
    for _ in range(2):
        assert not player.buttons("Play Recruit, level 1")
        player.click("Rematch")
        player.menu("Resign", "Resign")
    assert player.buttons("Play Recruit, level 1")


def test_the_computer_moves_while_another_screen_is_open():
    player = Player.seated("here", "1", moves="c3-d4 e5xc3")
    player.play("b2xd4")
    player.context.go("/games")
    player.wait()
    assert player.context.library.summaries()[0].plies == 4
    assert "Your move" in player.text("main")


def test_a_game_that_is_deleted_while_the_computer_thinks_stays_deleted():
    player = Player.seated("here", "1", moves="c3-d4 e5xc3")
    player.play("b2xd4")
    player.context.library.discard(player.screen.match.saved.id)
    player.wait()
    assert (player.context.library.summaries(), player.moves) == ([], "")


def test_the_game_and_the_settings_survive_a_reload():
    player = Player()
    player.play("c3-d4")
    player.menu("Flip the board")
    player.click("Settings")
    player.choose(board="chequered")
    player = player.reload()
    view = player.screen.board.view()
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
    assert player.screen.section == "/learn"
    player.context.go("/")
    player.play("c3-d4")
    player.wait()
    assert not player.buttons("Learn to play")


def test_the_first_screen_says_how_to_move_and_offers_other_games_in_words():
    player = Player()
    assert "Pick a white man, then a marked square." in player.status
    assert player.text(".//*[@data-hook='new-game']") == "New game"
    assert player.buttons("Play someone")
    player.click("Play a friend")
    assert player.route == "/invite"


def test_new_game_is_in_sight_after_a_game_and_after_a_break():
    player = Player.seated("here", "1", moves="c3-d4 e5xc3")
    assert not player.buttons("New game")
    player.host.time += 24 * 3600
    player = player.reload()
    assert player.buttons("New game")
    player.play("b2xd4")
    assert not player.buttons("New game")
    player.menu("Resign", "Resign")
    assert player.text(".//*[@data-hook='new-game']") == "New game"


@pytest.mark.parametrize("black", ["1", "here", "away"])
def test_the_menu_has_at_most_seven_entries_and_all_of_them_work(black):
    def entries():
        player.menu()
        found = player.page.findall(".//*[@class='menu-item']")
        player.click("Close")
        return found

    player = Player.seated("here", black, moves="c3-d4 e5xc3 b2xd4 c5-b4")
    player.app.act("undo")
    in_play = entries()
    player.app.act("confirm_resign", "w")
    for menu in (in_play, entries()):
        assert 0 < len(menu) <= 7
        assert not any(entry.get("aria-disabled") for entry in menu)


def test_a_game_with_no_hints_has_no_button_for_them():
    assert "Hint" not in Player.seated("here", "away").text()


@pytest.mark.parametrize("opponent", ["link", "watch"])
def test_settings_that_name_a_choice_no_longer_offered_still_open(opponent):
    player = Player()
    player.context.store.write("settings", {"opponent": opponent, "odds": "2", "level": "4"})
    player = player.reload()
    player.menu("New game")
    player.click("Start")
    assert (player.screen.match.seats, player.position) == (("here", "4"), Position())


def test_other_screens_wait_for_their_download_which_can_be_tried_again():
    player = Player()
    player.host.parts.missing, player.host.parts.is_cut_off = {"rest"}, True
    player.context.go("/editor")
    assert player.text("main") == "Loading…"
    player.wait()
    player.host.parts.is_cut_off = False
    player.click("Try again")
    player.wait()
    assert player.screen.board
