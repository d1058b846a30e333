"""The exported page of a tournament, on a phone and on paper."""

from playwright.sync_api import expect

from lasca.publish.html import document
from lasca.tournament.pairings import round_robin
from tests.browser.test_publish import shows
from tests.support import random_game

# The width of A4 between the page's margins.
PRINTED_WIDTH = {"width": 672, "height": 1000}
OVERFLOWS = "document.documentElement.scrollWidth > document.documentElement.clientWidth"


def played(count, is_double):
    games = []
    players = [f"Maximiliane Wolkenstein {number}" for number in range(count)]
    for seed, (round_, white, black) in enumerate(round_robin(players, is_double)):
        games.append(game := random_game(seed, 4 if round_ == 1 else 0))
        game.tags = {"Event": "Cup", "Round": str(round_), "White": white, "Black": black}
        game.agree_draw() if seed else game.resign("black")
    return games


def test_a_result_opens_its_game_and_paper_has_the_whole_table_and_all_the_moves(phone):
    page, games = phone.page, played(20, is_double=True)
    page.set_content(document(games))
    assert not page.evaluate(OVERFLOWS)
    page.get_by_role("button", name="1, Maximiliane").click()
    page.keyboard.press("End")
    shows(page, games[0].position)
    expect(page.get_by_role("table")).to_be_hidden()

    page.emulate_media(media="print")
    expect(page.locator("article:visible")).to_have_count(1)
    expect(page.locator("[aria-current]")).to_have_css("color", "rgb(0, 0, 0)")

    page.emulate_media(media="screen")
    page.get_by_role("combobox").select_option(label="Table")
    page.set_viewport_size(PRINTED_WIDTH)
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.locator("article:visible")).to_have_count(10)
    assert page.get_by_role("table").bounding_box()["width"] <= PRINTED_WIDTH["width"]
