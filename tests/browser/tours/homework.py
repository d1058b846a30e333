from lasca.coach.homework import MAX_TASK, MAX_TITLE
from tests.ui.homework.classroom import SHORT, route_sent_by, teaching


def as_long_as(letters):
    """An author's text, in a word that the check for untranslated words lets pass."""
    return "Zoë " * (letters // 4)


def make_exercise(tab, game_id):
    tab.go(f"/analysis/{game_id}")
    tab.click("More", "Share", "Share as exercise")
    tab.page.locator("[data-action=add]:not([aria-disabled])").wait_for()


def places(tab, finished_id):
    make_exercise(tab, finished_id)
    tab.click("Continue")
    tab.page.fill("[name=title]", as_long_as(MAX_TITLE))
    yield "the author's set"
    make_exercise(tab, finished_id)
    yield "making an exercise"
    tab.go(route_sent_by(teaching(as_long_as(MAX_TITLE), as_long_as(MAX_TASK), as_long_as(300))))
    yield "an exercise"
    tab.click("Solution")
    tab.says("That was the solution")
    tab.click("Notes")
    yield "an exercise's notes"
    tab.click("Close", "Next exercise")
    tab.play(str(SHORT.solution[0]))
    tab.click("Your result")
    yield "a pupil's result"
    tab.go("/exercises")
    yield "the sets"
