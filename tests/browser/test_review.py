from playwright.sync_api import expect

from lasca import Color
from lasca.match.seats import Seats
from lasca.ui import second_tap
from tests.browser.test_everyone_can_play import CHOOSE_LANGUAGE, LANGUAGES, MISFITS
from tests.coach.review.cases import KNIFE_EDGES, game_from, losing_move, winning_moves
from tests.support import random_game
from tests.ui.review.reviewing import reviewing

# Whatever has more to show than it has room for.
CUT_OFF = """() => [...document.querySelectorAll(".review-notes, .tool, .button")]
    .filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
    .map((each) => each.outerHTML.slice(0, 80))"""


def test_from_the_deciding_move_to_learning_from_it_and_back_on_a_phone(phone):
    start = KNIFE_EDGES[0]
    blunder, better = losing_move(start), winning_moves(start)[0]
    game = game_from(start, blunder)
    game.resign(Color.WHITE)
    player = reviewing(game, Seats("here", "1"), "/deciding")
    page = phone.open(player.route, player.host.storage).page
    phone.says(f"{blunder} decided the game")
    for width, height in ((320, 568), (360, 640), (390, 720)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(MISFITS) + page.evaluate(CUT_OFF) == []
    phone.button("Better move").dblclick()
    phone.shows(start.play(better))
    page.wait_for_timeout(1000 * second_tap.SECONDS)
    phone.click("Back to game", "Go to the start")
    for name in ("My mistakes", "Go to the last move"):
        expect(phone.button(name)).to_be_in_viewport(ratio=1)
    phone.press(page.locator(".turning-points button"))
    phone.click("More", "My mistakes")
    phone.play(str(better))
    phone.says("Yes")
    page.go_back()
    phone.says("This lets Black")
    phone.reload().says("This lets Black")


def test_the_progress_bar_shows_whole_on_a_small_phone_in_every_language(phone):
    player = reviewing(random_game(1, 400))
    page = phone.open(player.route, player.host.storage).page
    phone.click("Cancel")
    for language in LANGUAGES:
        page.evaluate(CHOOSE_LANGUAGE, language)
        for action in ("resume", "stop"):
            expect(page.locator(".review-progress progress")).to_be_in_viewport(ratio=0.99)
            assert page.evaluate(MISFITS) == []
            page.locator(f"[data-action={action}]").press("Enter")
