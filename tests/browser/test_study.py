from playwright.sync_api import expect

from lasca.notation import pdn
from tests.app.fakes import Player
from tests.browser.test_everyone_can_play import MISFITS, audit
from tests.coach.review.cases import KNIFE_EDGES, losing_move, winning_moves
from tests.support import game_of, setup


def test_analysing_an_opening_with_the_engine_and_keeping_notes(tab):
    page = tab.open("/analysis").page
    tab.play("c3-d4 e5xc3")
    page.keyboard.press("Home")
    tab.click("Engine")
    best = page.locator(".lines button").first
    expect(best).to_contain_text("%")
    expect(page.locator("#board .arrow")).to_be_visible()
    assert audit(tab) == []
    page.locator('.book [data-value="a3-b4"]').click()
    expect(best).to_contain_text("c5×a3")
    best.click()
    expect(best).to_be_focused()
    tab.click("Engine", "Promote this variation", "Comment")
    page.keyboard.type("A <b>gambit</b>")
    tab.choose(mark="5")
    tab.click("Save")

    tab.reload().shows(game_of("a3-b4 c5xa3").position)
    tab.says("A <b>gambit</b>")
    tab.click("Share")
    with page.expect_download() as download:
        page.locator('[data-action="save"][data-value="pdn"]').click()
    text = download.value.path().read_text()
    assert "1. a3-b4 (1. c3-d4 e5xc3) 1... c5xa3!? {A <b>gambit</b>} *" in text
    assert pdn.read(text).end.comment == "A <b>gambit</b>"


def test_reviewing_a_lost_game_and_learning_from_it_on_a_phone(phone):
    start = KNIFE_EDGES[0]
    blunder = losing_move(start)
    player = Player.seated("here", "1", start, str(blunder))
    player.app.act("confirm_resign")
    page = phone.open(storage=player.host.storage).page
    phone.click("Review")
    phone.says("Review complete")
    page.locator(".graph [data-action]").tap()
    phone.says(f"1. {blunder} is a blunder")
    phone.says("lets Black")
    assert page.evaluate(MISFITS) + audit(phone) == []
    phone.click("Better")
    phone.shows(start.play(winning_moves(start)[0]))
    phone.click("Retry")
    phone.shows(start)
    phone.play(str(winning_moves(start)[0]))
    phone.says("Yes")
    assert page.evaluate(MISFITS) + audit(phone) == []
    phone.reload().says("Review complete")


def test_building_a_position_by_touch_and_playing_it(phone):
    page = phone.open("/editor").page
    phone.click("Clear")
    for man, square in (("b", "d4"), ("w", "d4"), ("w", "d4"), ("b", "a1")):
        phone.choose(tool=man)
        page.touchscreen.tap(*phone.centre(square))
    phone.says("soldier on a1 commands on its far rank")
    page.mouse.move(*phone.centre("a1"))
    page.mouse.down()
    page.mouse.move(*phone.centre("c7"), steps=4)
    page.mouse.up()
    phone.choose(tool="hand")
    page.touchscreen.tap(*phone.centre("d4"))
    phone.click("Man 3 from the top: black soldier", "Make an officer")
    position = setup(d4="wwB", c7="b")
    phone.shows(position)
    assert page.evaluate(MISFITS) + audit(phone) == []
    phone.click("Play", "Start")
    phone.says("Your move")
    phone.shows(position)
