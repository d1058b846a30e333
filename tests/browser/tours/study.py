def places(tab, finished_id):
    tab.go(f"/analysis/{finished_id}")
    tab.page.keyboard.press("Home")
    yield "the book"
    tab.click("Engine")
    yield "the engine"
    tab.click("Engine", "More")
    yield "the menu"
    tab.click("Draw arrows")
    yield "drawing"
    tab.click("Stop drawing", "More", "Comment")
    yield "a comment"
    tab.page.keyboard.press("Escape")
    tab.play("e3-f4")
    tab.page.keyboard.press("u")
    yield "a change undone"
    tab.go("/editor")
    tab.click("c3")
    yield "a chosen column"
