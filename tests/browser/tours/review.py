def places(tab, finished_id):
    tab.go(f"/review/{finished_id}")
    tab.says("Review complete")
    yield "the summary"
    tab.click("Next mistake", "Next mistake")
    yield "an error"
    tab.click("More", "Summary")
    yield "the figures"
    tab.page.keyboard.press("Escape")
    tab.click("More", "My mistakes", "Solution")
    yield "a mistake set again, and its answer"
