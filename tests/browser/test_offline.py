import pytest
from playwright.sync_api import expect

from lasca.site import assemble, wheel
from lasca.site.archives import read_folder

NEW_STYLE = b":root { --version: two }"


@pytest.fixture(scope="module")
def next_version():
    return assemble.site_files(read_folder(wheel.WEB) | {"styles/9-new.css": NEW_STYLE})


def version(tab):
    return tab.page.evaluate("getComputedStyle(document.body).getPropertyValue('--version')")


def go_offline(tab, host):
    host.unplugged = True
    tab.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.context.set_offline(True)


def test_after_one_visit_it_reloads_offline_and_the_engine_replies(tab, host):
    tab.open().cached().play("c3-d4")
    tab.has_moves(2)
    go_offline(tab, host)
    tab.reload().play("b2xd4")
    tab.has_moves(4)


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
    with tab.page.expect_event("load"):
        tab.click("Update")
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
        {name: b"cut" if name.endswith(".whl") else next_version[name] for name in next_version}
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
