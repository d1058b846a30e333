"""What shows before Python starts, and the language in which the page then goes on."""

import json
import time

from playwright.sync_api import expect

from lasca.site import assemble
from tests.site.test_pages import catalogue


def open_unstarted(tab, **settings):
    stored = json.dumps(json.dumps({"version": 1, **settings}))
    tab.page.add_init_script(f"localStorage['lasca.settings'] = {stored}")
    tab.page.route("**/*.wasm.xz", lambda route: None)
    tab.page.goto(tab.address)
    tab.says("Loading the game")
    return tab.page.locator(".introduction svg")


def test_three_pictures_move_beside_the_whole_board_on_a_small_phone(phone):
    pictures = open_unstarted(phone)
    expect(pictures).to_have_count(3)
    expect(phone.page.locator(".what-it-is")).to_contain_text("Lasca is checkers")
    board = phone.board.bounding_box()
    assert board["width"] > 359
    for figure in phone.page.locator(".introduction figure").all():
        box = figure.bounding_box()
        assert board["y"] + board["height"] <= box["y"] < box["y"] + box["height"] <= 640
    places = pictures.nth(1).evaluate(
        """(svg) => [0, 8].map((seconds) => {
            svg.setCurrentTime(seconds)
            return svg.querySelector("[data-man=w]").getBoundingClientRect().x
        })"""
    )
    assert places[0] < places[1]


def test_the_pictures_keep_still_or_stay_away_as_the_player_wishes(new_tab):
    calm = new_tab(reduced_motion="reduce")
    expect(open_unstarted(calm)).to_have_count(3)
    expect(calm.page.locator("animate, animateTransform")).to_have_count(0)
    expect(open_unstarted(new_tab(), coach="off")).to_have_count(0)


def test_the_stored_theme_is_there_before_python(new_tab):
    def background(theme, device):
        tab = new_tab(color_scheme=device)
        open_unstarted(tab, theme=theme)
        return tab.page.evaluate("getComputedStyle(document.body).backgroundColor")

    dark = background("device", "dark")
    assert background("dark", "light") == dark != background("light", "dark")


def test_the_language_follows_the_browser_and_then_the_setting(new_tab, host):
    swedish = catalogue({"Puzzles": "Problem", "The rules of Lasca": "Reglerna"}, "Svenska")
    danish = catalogue({"Puzzles": "Opgaver", "About this page": "Om siden"}, "Dansk")
    host.publish(assemble.site_files(catalogues={"sv": swedish, "da": danish}))
    tab, held = new_tab(locale="sv-FI", service_workers="block"), []
    page, puzzles = tab.page, tab.page.locator("header nav a").nth(1)
    page.route("**/*.wasm.xz", lambda route: held.append(route))
    page.goto(tab.address)
    expect(puzzles).to_have_text("Problem")
    page.unroute("**/*.wasm.xz")
    expect(tab.ready().page.locator("html")).to_have_attribute("lang", "sv")
    expect(puzzles).to_have_text("Problem")
    expect(page.locator(".introduction, .what-it-is")).to_have_count(0)

    page.route("**/language-*/*", lambda route: route.abort())
    tab.click("Settings")
    page.select_option("[name=language]", "da")
    expect(page.locator("#app .notice")).to_contain_text("language could not be downloaded")
    page.unroute("**/language-*/*")
    page.keyboard.press("Escape")
    tab.click("Try again")
    expect(puzzles).to_have_text("Opgaver")
    expect(page.locator("html")).to_have_attribute("lang", "da")
    expect(page.locator("aside.notices")).to_have_accessible_name("Om siden")
    tab.faults[:] = [fault for fault in tab.faults if "ERR_FAILED" not in fault]

    page.goto(tab.address + "rules.html#moving")
    expect(page).to_have_url(tab.address + "rules.da.html#moving")


def test_a_notice_follows_a_change_of_language(tab):
    tab.open().click("Settings")
    for language in ("de", "en"):  # Now both catalogues are here.
        tab.page.select_option("[name=language]", language)
        expect(tab.page.locator("html")).to_have_attribute("lang", language)
    tab.page.keyboard.press("Escape")
    tab.page.clock.install()
    tab.page.clock.pause_at(time.time() + 60)  # The notice would go by itself.
    tab.page.keyboard.press("m")
    tab.click("Settings")
    expect(tab.page.locator("#app .notice").first).to_contain_text("Sound is off.")
    tab.page.select_option("[name=language]", "de")
    expect(tab.page.locator("#app .notice").first).to_contain_text("Der Ton ist aus.")
