"""Three browsers of one player, and two real relays on loopback."""

import threading

from playwright.sync_api import expect

from lasca.site import assemble
from tests.browser.conftest import Host
from tests.browser.test_everyone_can_play import MISFITS, audit
from tests.browser.test_online import Device
from tests.online.relays import LoopbackRelay
from tests.ui.games.test_library import with_games


def hook(device, name):
    device.press(device.page.locator(f'[data-hook="{name}"]'))


def is_up_to_date(device):
    expect(device.page.locator("main")).to_contain_text("This device is up to date.")


def has_games(device, count):
    device.go("/games")
    expect(device.page.locator(".game")).to_have_count(count)


def posts(*devices):
    return [text for device in devices for text in device.sent if text.startswith('["EVENT"')]


def faults_on_a_phone(device):
    device.page.set_viewport_size({"width": 360, "height": 640})
    return audit(device, "dark") + device.page.evaluate(MISFITS)


def test_games_follow_the_player_until_a_device_is_unlinked(chromium):
    with (
        LoopbackRelay() as one,
        LoopbackRelay() as other,
        Host(assemble.site_files(relays=[one.address, other.address])) as host,
    ):
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        phone, laptop, tablet = devices = [Device(chromium, host.address) for _ in range(3)]
        phone.open("/devices", with_games().host.storage)
        phone.page.locator('[data-hook="link-device"]').wait_for()
        assert (faults_on_a_phone(phone), phone.sockets) == ([], [])
        hook(phone, "link-device")
        link = phone.page.locator("[data-device-link]").get_attribute("data-device-link")
        phone.page.locator(".qr-code svg").wait_for()
        is_up_to_date(phone)
        assert faults_on_a_phone(phone) == []
        phone.page.goto(host.address + "rules.html")  # The app is shut.

        one.kill()
        for device in (laptop, tablet):
            hook(device.follow(link), "confirm-link")
            is_up_to_date(device)
            assert device.page.url.endswith("#/devices")
            has_games(device, 4)
        laptop.click("Options for You – Cadet", "Delete")
        has_games(tablet, 3)
        sent = len(posts(*devices))
        has_games(phone.open("/games"), 3)
        phone.go("/devices")
        is_up_to_date(phone)
        assert (faults_on_a_phone(phone), len(posts(*devices))) == ([], sent)
        assert all(len(text) < 65_536 and "Cadet" not in text for text in posts(*devices))

        phone.click("Unlink", "All the others")
        expect(laptop.page.locator("#app .notices")).to_contain_text("has unlinked this one")
        assert "lasca.devices" not in laptop.stored()
        assert [fault for device in devices for fault in device.real_faults] == []
        for device in devices:
            device.context.close()
        host.shutdown()
