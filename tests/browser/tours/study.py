def places(tab, finished_id):
    tab.go(f"/analysis/{finished_id}")
    tab.page.keyboard.press("Home")
    if tab.button("Book").get_attribute("aria-pressed") != "true":
        tab.click("Book")
    yield "the book"
    tab.click("Engine")
    yield "the engine"
    tab.press(tab.page.locator("[data-action=open_line]").first)
    yield "a whole line"
    tab.click("Engine", "More")
    yield "the menu"
    tab.page.keyboard.press("Escape")
    if tab.button("Edit").is_visible():
        tab.click("Edit")
        yield "the edits"
    tab.click("Draw arrows")
    yield "drawing"
    tab.click("Stop drawing")
    tab.page.keyboard.press("c")
    yield "a comment"
    tab.page.keyboard.press("Escape")
    tab.play("e3-f4")
    tab.page.keyboard.press("u")
    yield "a change undone"
    tab.go("/editor")
    tab.click("c3")
    yield "a chosen column"
