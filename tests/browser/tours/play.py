from playwright.sync_api import expect


def places(tab, finished_id):
    tab.go("/")
    for button in ("More", "Settings"):
        tab.click(button)
        yield button
        tab.page.keyboard.press("Escape")
        expect(tab.button(button)).to_be_focused()
    tab.click("More", "New game")
    for opponent in ("online", "friend", "computer"):
        tab.choose(opponent=opponent)
        yield f"a new game against: {opponent}"
    tab.page.select_option("[name=clock]", "15+10")
    tab.page.select_option("[name=odds]", "1")
    tab.click("Start")
    yield "before the first move"
    tab.play("c3-d4")
    tab.page.mouse.move(0, 0)
    yield "a game with a clock and a handicap"
    tab.click("More", "Resign")
    yield "a question"
    tab.click("Resign")
    yield "an ending"
    tab.page.keyboard.press("?")
    yield "the keys"
