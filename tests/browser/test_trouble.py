"""Whatever goes wrong, the page says so and offers a way forward."""

import re

import pytest
from playwright.sync_api import Error, expect

from lasca.site import assemble, runtime, server, wheel


def complains(tab, text):
    expect(tab.page.locator("#trouble")).to_contain_text(text)
    expect(tab.button("Reload")).to_be_visible()
    tab.page.goto("about:blank")
    tab.faults.clear()


@pytest.mark.parametrize("missing", ["stdlib.zip.xz", "core.js", "asm.js"])
def test_a_missing_file_is_blamed_on_the_host(tab, host, site, missing):
    host.publish({name: content for name, content in site.items() if not name.endswith(missing)})
    tab.page.goto(tab.address)
    tab.says("Lasca could not start")
    complains(tab, "missing or changed on this site")


def test_a_cut_download_is_blamed_on_the_connection_and_a_reload_mends_it(tab):
    tab.page.route("**/*.wasm.xz", lambda route: route.abort(), times=1)
    tab.page.goto(tab.address)
    expect(tab.page.locator("#trouble")).to_contain_text("Check the connection")
    tab.click("Reload")
    tab.ready().faults.clear()


@pytest.mark.parametrize(
    ("damage", "blame"),
    [
        (lambda packed: packed[:-9000], "Check the connection"),
        (lambda packed: packed[:9000] + bytes(9) + packed[9009:], "missing or changed"),
    ],
    ids=["cut short", "changed"],
)
def test_an_interpreter_that_cannot_be_unpacked_is_blamed_rightly(tab, host, site, damage, blame):
    host.publish(site | {name: damage(site[name]) for name in site if name.endswith(".wasm.xz")})
    tab.page.goto(tab.address)
    complains(tab, blame)


def test_scripts_of_the_wrong_type_are_blamed_on_the_host(tab, monkeypatch):
    monkeypatch.setitem(server._MEDIA_TYPES, ".js", "text/plain")
    tab.page.goto(tab.address)
    complains(tab, "wrong media type")


def test_a_failed_compilation_is_blamed_on_the_browser(tab, host, monkeypatch):
    files = runtime.pyodide_files() | {"pyodide.asm.wasm": b"\0asm\xff\0\0\0"}
    monkeypatch.setattr(runtime, "pyodide_files", lambda: files)
    host.publish(assemble.site_files())
    tab.page.goto(tab.address)
    complains(tab, "this browser could not run it")


def test_an_error_in_python_is_shown_with_its_traceback(tab):
    tab.open().page.evaluate("() => { document.body.toggleAttribute = null }")
    tab.click("c3")
    expect(tab.page.locator("#trouble pre")).to_contain_text(
        re.compile(r'File "lasca/browser/page.py", line \d+, in _draw\nTypeError: ')
    )
    complains(tab, "Details")


def test_a_low_level_needs_no_later_part_and_a_cut_one_can_be_tried_again(tab):
    def is_later(address):
        return re.search(r"lasca_rest|/(data|weights)-|sw\.js", address)

    tab.context.route(is_later, lambda route: route.abort())
    tab.open().play("c3-d4")
    tab.has_moves(2)
    tab.play("b2xd4")
    tab.has_moves(4)  # That was a choice, so the worker made it.
    tab.page.get_by_role("link", name="Games").click()
    expect(tab.page.locator("main")).to_contain_text("could not be downloaded")
    tab.context.unroute(is_later)
    tab.click("Try again")
    expect(tab.page.locator(".waiting")).to_have_count(0)
    assert [fault for fault in tab.faults if "Traceback" in fault] == []
    tab.page.goto("about:blank")
    tab.faults.clear()


def test_a_move_made_while_loading_is_pending_and_then_played(tab):
    tab.open().play("c3-d4")
    tab.has_moves(2)
    before, held = tab.cached().position, []
    tab.context.route("**/*.wasm.xz", lambda route: held.append(route))
    tab.page.evaluate("navigator.serviceWorker.ready.then(r => r.unregister())")
    tab.page.evaluate("caches.keys().then(names => Promise.all(names.map(n => caches.delete(n))))")
    tab.page.goto("about:blank")
    tab.page.goto(tab.address)
    tab.shows(before)
    expect(tab.page.locator(".introduction")).to_have_count(0)
    tab.click("b2", "d4")
    tab.says("b2-d4, is waiting")
    expect(tab.board.locator(".pending")).to_have_count(2)
    tab.context.unroute("**/*.wasm.xz")
    expect(tab.ready().page.locator(".move").nth(2)).to_have_text("b2×d4")


def test_the_board_shows_with_progress_before_python_has_loaded(tab):
    tab.page.route("**/*.wasm.xz", lambda route: None)
    tab.page.goto(tab.address)
    expect(tab.board.locator("[data-man]")).to_have_count(22)
    tab.says("Loading the game")
    tab.page.wait_for_function("() => document.body.style.getPropertyValue('--progress') > 0.04")
    assert tab.page.locator("body[data-ready]").count() == 0
    expect(tab.page.locator("#old-browser")).to_be_hidden()


def test_a_file_address(tab, site, tmp_path):
    assemble.write(site, tmp_path / "dist")
    tab.page.goto((tmp_path / "dist" / "index.html").as_uri())
    complains(tab, "lasca serve")


def test_a_browser_without_webassembly(tab):
    tab.page.add_init_script("delete globalThis.WebAssembly")
    tab.page.goto(tab.address)
    complains(tab, "lacks WebAssembly")


def test_an_old_browser_is_told_so_even_if_it_cannot_read_the_boot_script(tab):
    tab.page.add_init_script("CSS.supports = () => false")
    tab.page.route("**/boot.js", lambda route: route.fulfill(body=""))
    tab.page.goto(tab.address)
    expect(tab.page.locator("#old-browser")).to_contain_text("Use at least Safari or iOS 16.4")
    tab.click("Close")
    expect(tab.page.locator("#old-browser")).to_be_hidden()


def test_a_python_error_at_the_start(tab, host):
    host.publish(assemble.site_files(wheel.web_files() | {"main.py": b"1 / 0"}))
    tab.page.goto(tab.address)
    complains(tab, "Something went wrong while starting")


def test_a_python_error_in_play(tab):
    tab.open().button("More").evaluate("button => button.dataset.action = 'explode'")
    tab.click("More")
    expect(tab.page.locator("#trouble")).to_contain_text("nothing handles the action 'explode'")
    tab.faults.clear()
    tab.play("c3-d4")
    tab.has_moves(2)


def test_the_policy_stops_injected_scripts_and_other_origins(tab, host):
    tab.open()
    elsewhere = tab.address.replace("127.0.0.1", "localhost") + "elsewhere"
    ran = tab.page.evaluate(
        """async (elsewhere) => {
            document.head.append(Object.assign(document.createElement("script"), {text: "ran = 1"}))
            await fetch(elsewhere, {mode: "no-cors"}).catch(() => {})
            return "ran" in window
        }""",
        elsewhere,
    )
    assert not ran
    assert not any("elsewhere" in path for path in host.asked_for)
    tab.faults.clear()


def test_the_tests_browser_can_look_up_no_host_but_this_one(chromium, host):
    """An ordinary Chromium takes any name under .localhost for this machine, and would load it."""
    with chromium.new_context() as context:
        page = context.new_page()
        assert page.goto(host.address.replace("127.0.0.1", "localhost") + "licences.txt").ok
        with pytest.raises(Error, match="ERR_NAME_NOT_RESOLVED"):
            page.goto(host.address.replace("127.0.0.1", "relay.localhost") + "licences.txt")
