import re
import time
from io import BytesIO

import pytest
from babel.messages.mofile import write_mo
from playwright.sync_api import expect

from lasca.site import assemble, npm
from tests.browser.screens import lived_in, tour
from tests.support import random_game
from tests.ui.fakes import Player
from tools.languages import catalogues

AXE = npm.Package(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASy"
    "FNNtuFooJpZe37OgudVGtQ==",
)
VIOLATIONS = """async () => (await axe.run()).violations.flatMap(
    (rule) => rule.nodes.slice(0, 3).map((node) => `${rule.id}: ${node.html.slice(0, 150)}`))"""

# Whatever is to be tapped and is too small or covered, or on a screen with a board is out of sight.
MISFITS = """() => {
    const misfits = [], main = document.querySelector("main")
    const scope = document.querySelector("dialog") ?? document.getElementById("app")
    for (const each of scope.querySelectorAll("button, nav a, a.button, select, input")) {
        const box = (each.closest("label") ?? each).getBoundingClientRect()
        const showing = each.checkVisibility() && !each.closest(".typing")
        if (showing && Math.min(box.width, box.height) < 43.5)
            misfits.push(`${box.width} by ${box.height}: ${each.outerHTML.slice(0, 120)}`)
    }
    for (const each of [document.documentElement, main, document.querySelector("header")]) {
        if (each.scrollWidth > each.clientWidth) misfits.push(`${each.nodeName} scrolls sideways`)
        if (document.getElementById("board") && each.scrollHeight > each.clientHeight + 1)
            misfits.push(`${each.nodeName} scrolls`)
    }
    for (const each of scope.querySelectorAll("nav, .tool, .button, .options span"))
        if (each.checkVisibility() && each.scrollWidth > each.clientWidth + 1)
            misfits.push(`cut off: ${each.textContent}`)
    const body = scope.querySelector(".dialog-body")
    if (body?.scrollWidth > body?.clientWidth) misfits.push("the dialog scrolls sideways")
    const notice = document.querySelector("#app .notice")?.getBoundingClientRect()
    for (const each of notice ? scope.querySelectorAll("button, a, #board .ground") : []) {
        const box = each.getBoundingClientRect()
        const hit = document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2)
        if (!each.closest(".notice") && hit.includes(each) && hit[0].closest(".notice"))
            misfits.push(`under the notice: ${each.outerHTML.slice(0, 120)}`)
    }
    const status = scope.querySelector(".play .status")
    if (status?.scrollHeight > status?.clientHeight + 1)
        misfits.push(`${status.textContent} scrolls`)
    return misfits
}"""

# All that can be read or heard, with the words apart.
TEXTS = """() => {
    const texts = [document.title], walker = document.createTreeWalker(document.body)
    for (let node; (node = walker.nextNode()); ) {
        if (node.parentElement.closest("script, script-py, noscript, textarea, kbd")) continue
        if (node.nodeType === Node.TEXT_NODE) texts.push(node.data)
        for (const name of ["aria-label", "title", "placeholder", "alt"])
            texts.push(node.getAttribute?.(name) ?? "")
    }
    return texts
}"""
CHOOSE_LANGUAGE = """async (language) => {
    const settings = JSON.parse(localStorage["lasca.settings"] ?? '{"version": 1}')
    localStorage["lasca.settings"] = JSON.stringify({...settings, language})
    dispatchEvent(new StorageEvent("storage"))
    while (document.documentElement.lang !== language) await new Promise((r) => setTimeout(r, 10))
}"""
HOLD_ANIMATIONS = """() => addEventListener("animationstart", ({target}) => {
    for (const animation of target.getAnimations()) {
        animation.pause()
        animation.currentTime = 0
        target.dataset.held = ""
    }
})"""
LANGUAGES = sorted(path.stem for path in catalogues.FOLDER.glob("*.po"))
LONGEST = "de"
SAME_IN_ANY_LANGUAGE = {"Lasca", "English", "Deutsch", "Nederlands", "Русский", "Zoë"}


def untranslated(tab):
    texts = tab.page.evaluate(TEXTS)
    unmarked = rf"(?<![\w/#.])[^\W\d_]{{2,}}(?![\w{catalogues.PSEUDO_MARK}])"
    return [
        text
        for text in texts
        if set(re.findall(unmarked, text)) - SAME_IN_ANY_LANGUAGE and "://" not in text
    ]


def audit(tab, scheme):
    if not tab.page.evaluate("'axe' in window"):
        tab.page.evaluate((AXE.folder() / "axe.min.js").read_text(encoding="utf-8"))
    tab.page.emulate_media(color_scheme=scheme)
    return tab.page.evaluate(VIOLATIONS)


def test_no_text_bypasses_the_catalogue_and_axe_finds_nothing_in_light_or_dark(new_tab, host):
    write_mo(pseudo := BytesIO(), catalogues.pseudo())
    host.publish(assemble.site_files(catalogues={"eo": pseudo.getvalue()}))
    tab, faults = new_tab(locale="eo", reduced_motion="reduce"), []
    for place in tour(tab):
        found = untranslated(tab) + audit(tab, "light") + audit(tab, "dark")
        faults += [(place, fault) for fault in found]
    tab.page.goto(tab.address + "rules.html")
    tab.page.locator("html[lang=eo] main").wait_for()
    assert faults + untranslated(tab) + audit(tab, "light") + audit(tab, "dark") == []


def test_every_screen_fits_a_phone_in_every_language_and_either_way_up(phone):
    def check(width, height, language="en"):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.evaluate(CHOOSE_LANGUAGE, language)
        found = phone.page.evaluate(MISFITS) + (
            audit(phone, "light") if language == LONGEST else []
        )
        misfits.extend((place, width, height, language, misfit) for misfit in found)

    misfits = []
    for place in tour(phone):
        for size in ((640, 360), (640, 400), (320, 640)):  # The second is 1280 by 800 at 200%.
            check(*size)
        for language in (*LANGUAGES, "en"):
            check(360, 640, language)
        if phone.board.count() and phone.board.bounding_box()["width"] < 359.5:
            misfits.append((place, "the board is narrower than the screen"))
    assert not misfits, "\n".join(map(str, misfits))


def test_a_notice_hides_no_button_and_does_not_move_the_board(phone):
    storage, finished = lived_in()
    phone.open(storage=storage)
    for route in ("/", f"/analysis/{finished}", f"/review/{finished}", "/editor", "/lesson"):
        phone.go(route)
        before = phone.board.bounding_box()
        phone.page.keyboard.press("m")
        expect(phone.page.locator("#app .notice")).to_be_visible()
        assert (phone.page.evaluate(MISFITS), phone.board.bounding_box()) == ([], before), route


@pytest.mark.parametrize(("height", "is_covered"), [(844, False), (640, True)])
def test_a_notice_covers_a_clock_only_to_keep_the_status_whole(phone, height, is_covered):
    player = Player()
    player.menu("New game")
    player.choose(opponent="friend", clock="10+5")
    player.click("Start")
    player.play("c3-d4")
    phone.page.set_viewport_size({"width": 360, "height": height})
    phone.open(storage=dict(player.host.storage))
    phone.page.clock.install()
    phone.page.clock.pause_at(time.time() + 60)  # The notice would go by itself.
    phone.page.keyboard.press("m")
    notice = phone.page.locator("#app .notice").bounding_box()
    clock = phone.page.locator(".above .clock").bounding_box()
    assert (notice["y"] < clock["y"] + clock["height"]) is is_covered
    assert phone.page.evaluate(MISFITS) == []


def test_text_is_scaled_to_one_width_whichever_fonts_are_installed(phone):
    width_of_a_figure = """(text) => {
        text.textContent = "0".repeat(10)
        const range = document.createRange()
        range.selectNodeContents(text)
        const size = parseFloat(getComputedStyle(text).fontSize)
        return range.getBoundingClientRect().width / 10 / size
    }"""
    phone.open()
    for part, width in (("h2", 0.5), ("p", 0.556)):
        text = phone.status.locator(part)
        text.evaluate("text => text.style.fontFamily = 'monospace, monospace'")  # A wide face.
        assert text.evaluate(width_of_a_figure) == pytest.approx(width, abs=0.03)


def test_the_card_that_ends_a_game_fits_a_phone_while_it_arrives(phone):
    storage, finished = lived_in()
    phone.open(storage=storage)
    phone.page.evaluate(HOLD_ANIMATIONS)
    phone.go(f"/game/{finished}")
    expect(phone.page.locator(".status[data-held]")).to_be_visible()
    assert phone.page.evaluate(MISFITS) == []


def test_in_forced_colours_the_men_keep_theirs_and_the_choice_is_outlined(new_tab):
    tab = new_tab(forced_colors="active").open()
    fill = "man => getComputedStyle(man.querySelector('ellipse')).fill"
    assert len({tab.board.locator(f"[data-man={m}]").first.evaluate(fill) for m in "wb"}) == 2
    tab.click("New game")
    expect(tab.page.locator(":checked + span").first).to_have_css("outline-style", "solid")


def steer(tab, square):
    """Take the board's cursor to the square with the arrow keys."""
    while (at := tab.board.get_attribute("aria-activedescendant")[-2:]) != square:
        if at[1] != square[1]:
            tab.page.keyboard.press("ArrowUp" if at[1] < square[1] else "ArrowDown")
        else:
            tab.page.keyboard.press("ArrowRight" if at < square else "ArrowLeft")


def test_a_whole_game_by_keyboard(new_tab):
    tab, game = new_tab(reduced_motion="reduce"), random_game(1)
    keyboard = tab.seat("here", "here").page.keyboard
    while not tab.board.evaluate("board => board === document.activeElement"):
        keyboard.press("Tab")
    keyboard.press("Enter")
    expect(tab.square("a3")).to_have_accessible_name("a3: White soldier. Picked.")
    keyboard.press("Escape")
    for move in game.moves:
        if move.is_capture and len(move.path) == 2:
            keyboard.press("/")
            keyboard.type(" ".join(move.path))
            keyboard.press("Enter")
            keyboard.press("Escape")
        else:
            for square in move.path:
                steer(tab, square)
                keyboard.press("Enter")
        expect(tab.board).to_be_focused()
    tab.shows(game.position)
    tab.says(f"{game.outcome.winner} wins")
    keyboard.press("Tab")
    keyboard.press("Tab")
    expect(tab.button("Rematch")).to_be_focused()
    assert tab.page.evaluate("document.getAnimations().length") == 0
