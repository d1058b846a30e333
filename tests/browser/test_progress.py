from playwright.sync_api import expect

from tests.support import game_of
from tests.ui.fakes import Player
from tests.ui.progress.histories import add_game


def test_progress_fills_by_itself_and_its_drill_is_a_tap_away(phone):
    player = Player()
    for _ in range(5):
        add_game(player, game_of("g3-f4 e5xg3"))
    page = phone.open("/progress", player.host.storage).page
    habit = page.get_by_role("listitem").filter(has_text="You keep playing g3-f4")
    expect(page.get_by_text("You have finished 5 games.")).to_be_visible()
    habit.get_by_role("link", name="Practise").click()
    phone.play("c3-b4")
    phone.says("It comes back tomorrow.")
    phone.click("Next mistake")
    expect(habit).to_be_visible()
