from playwright.sync_api import expect

from lasca.notation import pdn
from tests.support import game_of, random_game, setup
from tests.ui.analysis.studying import analysing

# What does not fit its box or the window. Only the lists may scroll.
CUT_OFF = """() => {
    const main = document.querySelector("main"), parts = ".reading, .tool, .link, .engine button"
    const showing = [...main.querySelectorAll(parts)].filter((each) => each.clientWidth > 1)
    return [main, ...showing]
        .filter((each) => each.scrollWidth > each.clientWidth + 1
            || each.scrollHeight > each.clientHeight + 2)
        .map((each) => each.textContent.slice(-40))
}"""
LINES_TAKEN = "all => all.map(each => new Set([...each.getClientRects()].map(box => box.y)).size)"


def test_analysing_an_opening_with_the_engine_and_keeping_notes(tab):
    page = tab.open("/analysis").page
    tab.play("c3-d4 e5xc3")
    page.keyboard.press("Home")
    tab.click("Engine")
    best = page.locator(".lines button").first
    expect(best).to_contain_text("%")
    expect(page.locator("#board .arrow")).to_be_visible()
    page.locator('.lines [data-value="a3-b4"]').first.press("Enter")
    expect(best).to_be_focused()
    expect(best).to_contain_text("c5×a3")
    best.press("Enter")
    tab.click("Engine", "Move this variation up", "Comment")
    page.keyboard.type("A <b>gambit</b>")
    tab.choose(mark="5")
    tab.reload()
    expect(page.locator("textarea")).to_have_value("A <b>gambit</b>")
    page.mouse.click(5, 400)
    tab.shows(game_of("a3-b4 c5xa3").position)
    tab.says("A <b>gambit</b>")
    page.mouse.move(*tab.centre("e3"))
    page.mouse.down(button="right")
    page.mouse.move(*tab.centre("d4"), steps=3)
    page.mouse.up(button="right")
    expect(page.locator("#board .arrow")).to_have_count(1)
    tab.click("More", "Share")
    with page.expect_download() as download:
        page.locator('[data-action="save"][data-value="pdn"]').click()
    text = download.value.path().read_text()
    assert "1. a3-b4 (1. c3-d4 e5xc3) 1... c5xa3!? {[%cal Ge3d4] A <b>gambit</b>} *" in " ".join(
        text.split()
    )
    assert pdn.read(text).end.comment == "A <b>gambit</b>"


def test_building_a_position_by_touch_and_playing_it(phone):
    page = phone.open("/editor").page
    phone.click("Clear")
    for man, square in (("b", "d4"), ("w", "d4"), ("w", "d4"), ("b", "a1")):
        phone.choose(tool=man)
        page.touchscreen.tap(*phone.centre(square))
    phone.says("soldier on a1 is on top in the last row")
    page.mouse.move(*phone.centre("a1"))
    page.mouse.down()
    page.mouse.move(*phone.centre("c7"), steps=4)
    page.mouse.up()
    phone.choose(tool="hand")
    page.touchscreen.tap(*phone.centre("d4"))
    phone.click("Black soldier, number 3 from the top", "Make an officer")
    position = setup(d4="wwB", c7="b")
    phone.shows(position)
    phone.click("Play", "Start")
    phone.says("Your move")
    phone.shows(position)


def test_on_a_phone_the_main_buttons_show_and_nothing_is_cut_off(phone):
    game = game_of("c3-d4 e5xc3 b2xd4")
    game.end.comment = "or a3-b4, " * 3
    page = phone.open("/analysis", analysing(game).host.storage).page
    page.set_viewport_size({"width": 390, "height": 720})
    for name in ("Save", "Paste", "Set up", "Go to the start", "Go to the last move"):
        expect(phone.button(name)).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".tool:visible")).to_have_count(6)

    def cut_off():
        found = []
        for width, height, text in ((320, 568, 16), (360, 640, 16), (390, 720, 16), (320, 640, 24)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(f"document.documentElement.style.fontSize = '{text}px'")
            found += [(width, text, each) for each in page.evaluate(CUT_OFF)]
        return found

    assert cut_off() == []
    moves = phone.status.get_by_text("a3-b4", exact=True)
    for width in range(20, 200, 30):
        style = f"p => p.style.cssText = 'display:block;width:{width}px'"
        phone.status.locator("p").evaluate(style)
        assert moves.evaluate_all(LINES_TAKEN) == [1, 1, 1]
    phone.status.locator("p").evaluate("p => p.style.cssText = ''")
    for key, says in (("e", "or a3-b4"), ("Delete", "Deleted"), ("x", "Threat")):
        page.keyboard.press(key)
        phone.says(says)
        assert cut_off() == [], key
    phone.go("/editor")
    phone.click("c3")
    assert cut_off() == []


def test_a_tall_column_is_chosen_by_its_top_and_arrows_are_drawn_by_touch(phone):
    position = setup(d2="wwwwwwbbbbbb", a7="b")
    storage = {"lasca.editor": f'{{"version":1,"drafts":["{position.fen()}"],"flipped":false}}'}
    page = phone.open("/editor", storage).page
    column = phone.square("d2").locator(".column").bounding_box()
    x, y = column["x"] + column["width"] / 2, column["y"] + 8
    assert y < phone.centre("c3")[1]
    phone.touch((x, y), (x + 3, y - 4), (x + 5, y - 6))
    phone.says("Column on d2")
    phone.shows(position)
    for _ in range(5):
        page.get_by_role("button", name="Move this man down").tap()
    expect(page.locator(".column-editor [aria-pressed=true]")).to_be_in_viewport(ratio=0.99)

    phone.click("Analyse", "Edit", "Draw arrows")
    phone.touch(phone.centre("d2"), phone.centre("e3"), phone.centre("f4"))
    expect(page.locator("#board .arrow")).to_have_count(1)
    phone.shows(position)
    assert any("[%cal Gd2f4]" in text for text in phone.stored().values())


def test_a_comment_of_two_megabytes_leaves_the_page_working(tab):
    game = game_of("c3-d4")
    game.end.comment = "c3-d4 " * 350_000
    tab.open("/analysis", analysing(game).host.storage).says("c3-d4 c3-d4")
    tab.play("e5xc3")
    tab.has_moves(2)


def test_the_buttons_keep_the_focus_and_the_list_its_move_as_the_panel_changes(phone):
    page = phone.open("/analysis", analysing(random_game(1, 36)).host.storage).page
    current = page.locator(".moves [aria-current]")
    page.set_viewport_size({"width": 390, "height": 800})
    phone.button("Engine").focus()
    for key in ("Enter", "x", "x", "Enter", "Home", "End"):
        page.keyboard.press(key)
        expect(phone.button("Engine")).to_be_focused()
        if key != "Home":
            expect(current).to_be_in_viewport(ratio=0.9)
    page.set_viewport_size({"width": 360, "height": 640})
    page.keyboard.press("Home")
    phone.click("Next")
    expect(page.locator(".explorer button").first).to_be_in_viewport(ratio=0.99)
    phone.click("Book")
    expect(current).to_be_in_viewport(ratio=0.9)


def test_a_small_phone_shows_three_rows_of_the_book_or_the_engine_and_opens_a_line(phone):
    page = phone.open("/analysis").page
    expect(page.locator(".explorer button").nth(2)).to_be_in_viewport(ratio=0.99)
    phone.click("Engine")
    expect(page.locator(".lines > div").nth(2)).to_be_in_viewport(ratio=0.99)
    phone.press(page.locator("[data-action=open_line]").first)
    moves = page.locator(".whole-line button")
    expect(moves.nth(7)).to_be_in_viewport(ratio=0.99)
    phone.press(moves.nth(2))
    phone.shows(game_of("c3-b4 a5xc3 b2xd4").position)
