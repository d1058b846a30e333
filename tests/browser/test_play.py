import re

from playwright.sync_api import expect

from lasca import Position
from lasca.engine import Opponent
from lasca.ui.board.widget import LONG_PRESS_SECONDS
from tests.support import LOOP, game_of, setup

OPEN_GROUND = setup(a1="w", c1="w", e1="w", g1="w", a7="b", c7="b", e7="b", g7="b")


def test_a_whole_game_against_the_computer_by_clicks(tab):
    tab.open()
    player = Opponent(6, seed=1)  # Aimless moves can make a game of a hundred, which takes minutes.
    while True:
        tab.says(re.compile("Your move|You must capture|You beat| wins|Draw"))
        if tab.button("Rematch").count():
            break
        position = tab.position
        tab.click(*player.choose(position).path)
        expect(tab.board).not_to_have_attribute("data-fen", position.fen())
    moves = " ".join(tab.page.locator(".move").all_inner_texts()).replace("×", "x")
    game = game_of(moves)
    tab.shows(game.position)
    tab.says(
        {"1-0": "You beat Recruit", "0-1": "Recruit wins", "1/2-1/2": "Draw"}[game.outcome.result]
    )
    tab.click("Rematch")
    tab.has_moves(1)


def test_a_multiple_capture_with_a_choice_of_routes(tab):
    start = Position.from_fen(LOOP)
    tab.seat("here", "here", start)
    tab.click("e7", "c5", "e3", "Cancel", "e7", "g5")
    tab.reload().shows(start)
    tab.play("e7xg5xe3xc5xe7")
    tab.shows(start.play("e7xg5xe3xc5xe7"))


def test_a_promotion_by_dragging(tab):
    start = setup(b6="wb", g5="b")
    tab.seat("here", "here", start)
    mouse = tab.page.mouse
    mouse.move(*tab.centre("b6"))
    mouse.down()
    mouse.move(*tab.centre("c7"), steps=5)
    assert abs(tab.page.locator("#held").bounding_box()["x"] - tab.centre("c7")[0]) < 60
    mouse.up()
    tab.shows(start.play("b6-c7"))
    expect(tab.square("c7").locator(".star")).to_be_visible()


def test_a_tap_on_top_of_a_tall_column_picks_that_column(phone):
    phone.seat("here", "here", setup(c3="Wwwwbbbbb", c5="b"))
    box = phone.square("c3").locator("[data-man=W]").bounding_box()
    phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 4)
    expect(phone.square("c3")).to_contain_class("selected")


def test_dragging_by_touch(phone):
    phone.open().touch(*map(phone.centre, ("c3", "b4", "d4")))
    phone.shows(game_of("c3-d4 e5xc3").position)


def test_undo_while_the_engine_thinks(tab):
    tab.seat("here", "10", OPEN_GROUND)
    tab.play("a1-b2")
    tab.says("is thinking")
    tab.click("Undo")
    tab.shows(OPEN_GROUND)
    tab.play("g1-f2")
    tab.has_moves(2)
    first, reply = tab.page.locator(".move").all_inner_texts()
    tab.shows(OPEN_GROUND.play("g1-f2").play(reply))
    assert first == "g1-f2"


def test_a_double_tap_on_undo_takes_back_one_turn_and_on_back_goes_back_two_moves(tab):
    tab.seat("here", "here", moves="c3-d4 e5xc3 b2xd4 c5-b4")
    tab.button("Undo").dblclick()
    tab.button("Back").dblclick()
    tab.shows(game_of("c3-d4").position)
    tab.has_moves(3)


def test_a_reload_in_mid_game_keeps_the_game_and_the_settings(tab):
    tab.open().click("Settings")
    tab.choose(board="chequered")
    tab.click("Close")
    tab.play("c3-d4")
    tab.has_moves(2)
    tab.reload().shows(game_of("c3-d4 e5xc3").position)
    tab.click("Settings")
    expect(tab.page.get_by_label("Chequered")).to_be_checked()


def test_a_hung_worker_is_restarted_and_the_game_goes_on(tab):
    def is_the_engine(worker):
        return worker.url.endswith("/worker.js")  # Other workers unpack the downloads.

    with tab.page.expect_worker(is_the_engine) as first:
        tab.seat("here", "1", OPEN_GROUND)
    tab.play("a1-b2")
    tab.has_moves(2)
    first.value.evaluate("setTimeout(() => { for (;;); })")
    with tab.page.expect_worker(is_the_engine):
        tab.play("g1-f2")
    tab.has_moves(4)


def test_a_dialog_shows_what_it_holds_and_survives_a_selection_dragged_out_of_it(tab):
    page = tab.open().page
    tab.click("More", "New game")
    page.select_option("[name=clock]", "custom")
    tab.choose(opponent="friend")
    page.select_option("[name=increment]", "1")
    tab.choose(opponent="computer")
    expect(page.locator("[name=clock]")).to_have_value("custom")
    page.get_by_role("heading", name="New game").hover()
    page.mouse.down()
    page.mouse.move(5, 5)
    page.mouse.up()
    tab.click("Start", "Settings")
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Escape")
    tab.click("Settings")
    expect(page.get_by_label("Your name")).to_have_value("Ann")
    page.mouse.click(5, 5)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_long_press_enlarges_a_column(phone):
    phone.seat("here", "here", setup(c3="w", e5="BBbwwWwww"))
    with phone.finger(phone.centre("e5"), seconds=LONG_PRESS_SECONDS + 0.01):
        expect(phone.page.locator(".magnifier [data-man]:visible")).to_have_count(9)
    expect(phone.page.locator(".magnifier")).to_be_hidden()
    phone.says("Pick a white man")


def test_a_tap_is_still_a_tap_if_its_end_is_heard_late(phone):
    phone.seat("here", "here", setup(c3="w", e5="Bbw"))
    with phone.finger(phone.centre("e5"), seconds=0.1):
        expect(phone.page.locator(".magnifier")).to_be_visible()
    phone.says("the column on e5 is Black")
