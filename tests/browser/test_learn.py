from playwright.sync_api import expect

from lasca.coach.lessons.course import LESSONS
from lasca.coach.puzzles.answers import along
from lasca.coach.puzzles.collection import puzzles
from tests.browser.test_everyone_can_play import CHOOSE_LANGUAGE

# Whether the words and every button are on the screen, with nothing to scroll to.
FITS = """() => {
    const main = document.querySelector("main")
    const parts = [...main.querySelectorAll("#board, #status, button")]
    return main.scrollHeight <= main.clientHeight
        && parts.every(part => part.getBoundingClientRect().bottom <= innerHeight)
}"""


def test_a_newcomer_learns_on_a_phone_and_comes_back_to_it(phone):
    phone.open("/learn")
    phone.page.get_by_role("link", name="Start").click()
    phone.play("d2-c3")
    phone.click("Next step")
    phone.play("c3xe5")
    phone.says("Your first prisoner")
    phone.click("Next lesson")
    phone.play("e3xg5")
    phone.click("Next step")
    phone.play("b2-a3")
    phone.says("Not quite")
    assert phone.page.evaluate(FITS)
    phone.reload()
    phone.shows(LESSONS["must-capture"].steps[1].position)


def test_the_rules_a_historic_game_and_a_puzzle_all_work_offline(phone, host):
    phone.open("/learn").cached()
    host.unplugged = True
    phone.page.get_by_role("link", name="The rulebook").click()
    expect(phone.page.get_by_role("img", name="Before c3×e5").first).to_be_visible()
    phone.page.get_by_role("link", name="Moscow 1996").click()
    phone.ready().says("playlaska")

    puzzle = next(p for p in puzzles().values() if p.length == 2 and len(p.themes) > 3)
    phone.open(f"/puzzle/{puzzle.id}")
    positions = along(puzzle.position, puzzle.solution)
    for position, move in zip(positions[::2], puzzle.solution[::2], strict=True):
        phone.shows(position)
        phone.play(str(move))
    phone.says("Solved")
    assert phone.page.evaluate(FITS)
    phone.click("Analyse")
    phone.shows(puzzle.position)


def test_the_rulebook_follows_a_change_of_language_in_another_tab_or_before_back(new_tab):
    tab = new_tab().open("/learn")
    tab.page.evaluate(CHOOSE_LANGUAGE, "de")
    rules = tab.context.new_page()
    rules.goto(tab.address + "rules.html#capturing")
    expect(rules).to_have_url(tab.address + "rules.de.html#capturing")
    tab.page.evaluate(CHOOSE_LANGUAGE, "ru")
    expect(rules).to_have_url(tab.address + "rules.ru.html#capturing")
    rules.goto("about:blank")
    tab.page.evaluate(CHOOSE_LANGUAGE, "en")
    rules.go_back(wait_until="commit")
    expect(rules.locator("h1")).to_have_text("The rules of Lasca")
