"""What must hold on every screen: second taps, Back, near misses and other tabs."""

import time

from playwright.sync_api import expect

from lasca import Position
from lasca.match.seats import Seats
from lasca.ui import second_tap
from tests.browser.tab import Tab
from tests.support import game_of, random_game
from tests.ui.review.reviewing import finished, reviewing


def double_tap(tab, target):
    """Tap twice, and return once the page has handled both taps.

    The events carry their own times, so that a busy machine cannot stretch the gap.
    """
    page, box = tab.page, target.bounding_box()
    session = tab.context.new_cdp_session(page)
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    # The app handles a click at once, and its listener comes before this one.
    page.evaluate("() => { window.taps = 0; window.count ??= () => taps++ }")
    page.evaluate("addEventListener('click', count, true)")
    time.sleep(second_tap.SECONDS)  # This keeps the gesture apart from the tap before it.
    now = time.time()
    for step, kind in enumerate(["mousePressed", "mouseReleased"] * 2):
        event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": now + step * 0.06}
        session.send("Input.dispatchMouseEvent", event | point)
    page.wait_for_function("() => taps === 2")
    time.sleep(second_tap.SECONDS + 0.2)  # And this keeps it apart from the tap after it.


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
    player.click("My mistakes")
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
    page.add_init_script("navigator.clipboard.writeText = async () => {}")
    phone.seat("here", "here", moves="c3-d4").click("More", "Share")
    # The sheet was closed, or it was still opening at a second tap.
    for fault in ("AbortError", "InvalidStateError"):
        page.evaluate("(fault) => { window.fault = fault }", fault)
        phone.click("Send link")
        expect(page.locator("dialog")).not_to_contain_text("copied")
        # The app hears the browser's answers in order, so by this news it has heard the sheet's.
        phone.click("Copy link")
        expect(page.locator("dialog")).to_contain_text("copied")
        expect(page.locator("dialog textarea")).to_have_count(0)
    page.evaluate("window.fault = 'NotAllowedError'")
    phone.click("Send link")
    expect(page.locator("dialog textarea")).to_have_count(1)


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
