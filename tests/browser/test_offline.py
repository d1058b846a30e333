import threading
from collections import Counter

import pytest
from playwright.sync_api import expect

from lasca.site import assemble, wheel
from tests.ui.games.test_nothing_is_lost import last_release

NEW_STYLE = b":root { --version: two }"


@pytest.fixture(scope="module")
def next_version():
    return assemble.site_files(wheel.web_files() | {"new.css": NEW_STYLE})


def version(tab):
    return tab.page.evaluate("getComputedStyle(document.body).getPropertyValue('--version')")


def go_offline(tab, host):
    host.unplugged = True
    tab.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.context.set_offline(True)


def test_the_plainest_host_is_asked_once_and_then_all_works_offline(tab, host):
    class Plain(host.RequestHandlerClass):
        """It sends no cache headers."""

        def send_header(self, name, value):
            if name != "Cache-Control":
                super().send_header(name, value)

    host.RequestHandlerClass = Plain
    tab.seat("here", "6").cached().play("c3-d4")
    tab.has_moves(2)
    tab.play("b2xd4")
    tab.has_moves(4)
    runtime = Counter(path for path in host.asked_for if "/py" in path or path.endswith(".xz"))
    assert set(runtime.values()) == {1}
    go_offline(tab, host)
    tab.reload().play(str(tab.position.legal_moves()[0]))
    tab.has_moves(6)
    tab.go("/games")
    pdn = '[White "Иванов"]\n[Black "Петров"]\n\n1. c3-d4 {Хороший первый ход} e5xc3 *'
    file = {"name": "game.pdn", "mimeType": "text/plain", "buffer": pdn.encode("cp1251")}
    tab.page.get_by_role("button", name="Import").first.click()
    tab.page.locator("dialog input[type=file]").set_input_files(file)
    expect(tab.page.locator("#app")).to_contain_text("Иванов")
    assert tab.page.evaluate("lascaBoot.module('qr.js').then(qr => qr.encode('a').size)") == 23


@pytest.mark.parametrize(("lost_at", "is_told"), [("sw.js", True), ("licences.txt", False)])
def test_a_first_visit_that_loses_its_connection_is_installed_when_that_returns(
    tab, host, lost_at, is_told
):
    """A browser tells a page when it has a network again, but not when a weak signal recovers."""

    class Failing(host.RequestHandlerClass):
        def do_GET(self):  # noqa: N802
            if self.path.endswith(lost_at):
                host.unplugged = True
                lost.set()
            else:
                super().do_GET()

    lost, working = threading.Event(), host.RequestHandlerClass
    host.RequestHandlerClass = Failing
    tab.page.clock.install()
    tab.open()
    assert lost.wait(60)
    tab.page.evaluate(
        """async () => {
            const workers = navigator.serviceWorker
            while (await workers.getRegistration()) await new Promise(r => setTimeout(r, 50))
        }"""
    )
    host.RequestHandlerClass, host.unplugged = working, False
    if is_told:
        # With the page's timers stopped, only the browser's word can start another try.
        tab.page.clock.pause_at(tab.page.evaluate("Date.now() / 1000") + 5)
        tab.context.set_offline(True)
        tab.context.set_offline(False)
        tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        tab.page.clock.resume()
    else:
        tab.page.clock.fast_forward(30_000)
    tab.cached().faults.clear()  # The browser reports the requests that failed.
    go_offline(tab, host)
    expect(tab.reload().board).to_be_visible()


def test_what_the_first_release_stored_opens_in_a_browser(tab):
    tab.open(storage=last_release()).has_moves(1)
    tab.go("/games")
    expect(tab.page.locator(".games li")).to_have_count(3)
    for route, text in {"/analysis": "Иванов said so", "/puzzles": "782"}.items():
        tab.go(route)
        expect(tab.page.locator("main")).to_contain_text(text)


def test_it_can_be_installed(tab):
    tab.open().cached()
    session = tab.context.new_cdp_session(tab.page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error for error in errors if error["errorId"] != "in-incognito"] == []
    assert session.send("Page.getAppManifest")["errors"] == []


def test_an_update_is_offered_keeps_the_game_and_spares_the_runtime(tab, host, next_version):
    tab.open().cached().play("c3-d4")
    tab.has_moves(2)
    tab.page.evaluate("caches.open('another site')")
    tab.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    host.publish(next_version)
    host.asked_for.clear()
    tab.reload()
    expect(tab.button("Update")).to_be_visible()
    assert version(tab.reload()) == "", "the old version stays whole until the offer is taken"
    tab.play("b2xd4")
    tab.has_moves(4)  # So its engine has loaded too.
    position = tab.position
    typing = tab.context.new_page()
    typing.goto(tab.address)
    typing.locator("body[data-ready] #typed").fill("half a mo", force=True)
    tab.page.bring_to_front()
    with tab.page.expect_event("load"):
        tab.click("Update")
    expect(typing.locator("#update")).to_contain_text("finish that first")
    expect(typing.locator("#typed")).to_have_value("half a mo")
    typing.close()
    assert version(tab.ready()) == "two"
    tab.shows(position)
    assert [path for path in host.asked_for if "/pyodide-" in path or "/pyscript-" in path] == []
    caches = tab.page.evaluate("caches.keys()")
    assert "another site" in caches
    assert sum(" app-" in name for name in caches) == 1
    go_offline(tab, host)
    assert version(tab.reload()) == "two"


def test_a_half_published_update_is_not_installed(tab, host, next_version):
    tab.open().cached()
    host.publish(
        {name: b"cut" if "lasca_rest" in name else next_version[name] for name in next_version}
    )
    state = tab.page.evaluate(
        """async () => {
            const worker = (await (await navigator.serviceWorker.ready).update()).installing
            while (worker?.state === "installing") await new Promise(r => setTimeout(r, 50))
            return worker?.state ?? "redundant"
        }"""
    )
    assert state == "redundant"
    assert version(tab.reload()) == ""
    expect(tab.button("Update")).to_be_hidden()
    tab.faults.clear()  # The browser reports the file that failed its checksum.
