"""Whatever goes wrong, the page says so and offers a way forward."""

import pytest
from playwright.sync_api import expect

from lasca.site import assemble


def complains(tab, text):
    expect(tab.page.locator("#trouble")).to_contain_text(text)
    expect(tab.button("Reload")).to_be_visible()
    tab.faults.clear()


@pytest.mark.parametrize(
    "missing", [".wasm", "stdlib.zip", ".bin", "core.js", "pyodide.mjs", "asm.mjs", "main.py"]
)
def test_a_failed_download(tab, host, site, missing):
    host.publish({name: content for name, content in site.items() if not name.endswith(missing)})
    tab.page.goto(tab.address)
    tab.says("Lasca could not start")
    complains(tab, "eload")
    if missing == ".wasm":
        host.publish(site)
        tab.click("Reload")
        tab.ready()
    tab.page.close()
    tab.faults.clear()


def test_play_does_not_wait_for_the_data_and_its_failure_is_told(tab):
    held = []
    tab.page.route("**/*.whl", lambda route: held.append(route))
    tab.open().play("c3-d4")
    tab.has_moves(2)
    tab.page.get_by_role("link", name="Games").click()
    expect(tab.page.locator("main")).to_have_text("Loading…")
    held[0].abort()
    complains(tab, "could not be downloaded")


def test_a_move_made_while_loading_is_pending_and_then_played(tab):
    tab.open().play("c3-d4")
    tab.has_moves(2)
    before, held = tab.cached().position, []
    tab.context.route("**/*.wasm", lambda route: held.append(route))
    tab.page.evaluate("navigator.serviceWorker.ready.then(r => r.unregister())")
    tab.page.goto("about:blank")
    tab.page.goto(tab.address)
    tab.shows(before)
    tab.click("b2", "d4")
    tab.says("b2-d4, is waiting")
    expect(tab.board.locator(".pending")).to_have_count(2)
    tab.context.unroute("**/*.wasm")
    expect(tab.ready().page.locator(".move").nth(2)).to_have_text("b2×d4")


def test_the_board_shows_with_progress_before_python_has_loaded(tab):
    tab.page.route("**/*.wasm", lambda route: None)
    tab.page.goto(tab.address)
    expect(tab.board.locator("[data-man]")).to_have_count(22)
    tab.says("Loading the game")
    tab.says("10%")
    assert tab.page.locator("body[data-ready]").count() == 0


def test_a_file_address(tab, site, tmp_path):
    assemble.write(site, tmp_path / "dist")
    tab.page.goto((tmp_path / "dist" / "index.html").as_uri())
    complains(tab, "lasca serve")


def test_a_browser_without_webassembly(tab):
    tab.page.add_init_script("delete globalThis.WebAssembly")
    tab.page.goto(tab.address)
    complains(tab, "lacks WebAssembly")


def test_a_python_error_at_the_start(tab, host, site):
    host.publish(
        {
            name: b"1 / 0".ljust(len(site[name])) if name.endswith("main.py") else site[name]
            for name in site
        }
    )
    tab.page.goto(tab.address)
    complains(tab, "Something went wrong while starting")


def test_a_python_error_in_play(tab):
    tab.open().button("Flip").evaluate("button => button.dataset.action = 'explode'")
    tab.click("Flip")
    complains(tab, "nothing handles the action 'explode'")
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
