"""What must hold on every screen: second taps, Back, near misses and other tabs."""

from playwright.sync_api import expect

from lasca import Position
from lasca.match.seats import Seats
from tests.browser.tab import Tab
from tests.support import game_of, random_game
from tests.ui.review.reviewing import finished, reviewing


def double_tap(tab, target):
    """The events carry their own times, so that a busy machine cannot stretch the gap."""
    box, session = target.bounding_box(), tab.context.new_cdp_session(tab.page)
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    tab.page.wait_for_timeout(600)
    now = tab.page.evaluate("Date.now() / 1000")
    for step, kind in enumerate(["mousePressed", "mouseReleased"] * 2):
        event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": now + step * 0.06}
        session.send("Input.dispatchMouseEvent", event | point)
    tab.page.wait_for_timeout(600)


def test_second_taps_and_back(phone):
    page, dialog = (
        phone.seat("here", "here", moves="c3-d4 e5xc3 b2xd4").page,
        phone.page.locator("dialog"),
    )
    double_tap(phone, phone.button("Back"))
    phone.shows(game_of("c3-d4").position)
    double_tap(phone, phone.button("More"))
    expect(dialog).to_contain_text("New game")
    double_tap(phone, phone.button("New game"))
    expect(dialog).to_contain_text("Opponent")
    page.go_back()
    expect(dialog).to_have_count(0)
    expect(phone.board).to_be_visible()
    page.get_by_role("link", name="Games").click()
    phone.click("Settings", "Close")
    page.evaluate("history.back()")
    expect(phone.board).to_be_visible()


def test_a_double_tap_skips_one_mistake(phone):
    player = finished(reviewing(random_game(1, 30), Seats("here", "1")))
    player.click("Learn")
    total = len(player.screen.errors)
    assert total > 2
    page = phone.open(player.route, player.host.storage).page
    double_tap(phone, phone.button("Skip"))
    expect(page.get_by_text(f"2 of {total}", exact=True)).to_be_visible()
    phone.click("Skip")
    expect(page.get_by_text(f"3 of {total}", exact=True)).to_be_visible()


def test_only_a_share_sheet_that_fails_brings_up_the_link_to_copy(phone):
    page = phone.page
    page.add_init_script("navigator.share = async () => { throw new DOMException('', fault) }")
    phone.seat("here", "here", moves="c3-d4").click("More", "Share")
    # The sheet was closed; it was still opening at a second tap; the browser refused it.
    for fault, fields in (("AbortError", 0), ("InvalidStateError", 0), ("NotAllowedError", 1)):
        page.evaluate("(fault) => { window.fault = fault }", fault)
        phone.click("Send link")
        page.wait_for_timeout(300)
        expect(page.locator("dialog textarea")).to_have_count(fields)


def test_a_notice_hides_nothing_at_the_foot_of_a_list(phone):
    page = phone.open("/puzzles").page
    phone.go("/puzzle/none")
    expect(page.locator("#app .notice")).to_contain_text("There is no such puzzle.")
    page.locator("main").evaluate("(main) => { main.scrollTop = main.scrollHeight }")
    last = phone.button("Print puzzles").bounding_box()
    notice = page.locator("#app .notice").bounding_box()
    assert last["y"] + last["height"] <= notice["y"] <= 640 - notice["height"]


def test_a_tap_straight_ahead_is_refused_and_another_tab_is_followed(tab):
    tab.seat("here", "here").click("c3")
    (x, _), (_, y) = tab.centre("c3"), tab.centre("d4")
    for slip in (-25, 25):
        tab.page.mouse.click(x + slip, y - 20)
        tab.says("Men move diagonally")
    tab.shows(Position())
    Tab(tab.context, tab.address).open().play("c3-d4")
    tab.shows(game_of("c3-d4").position)
