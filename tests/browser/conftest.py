"""The built site, served under a sub-path to a real Chromium."""

import threading

import pytest
from playwright.sync_api import expect

from lasca.site.server import SiteHandler, SiteServer
from tests.browser.tab import Tab
from tools.page import harness

SUB_PATH = "some/where/"
# A test's page is too short-lived to repay the time that optimising the interpreter takes.
QUICK_COMPILER_ONLY = "--js-flags=--liftoff-only"
expect.set_options(timeout=60_000)


class RecordingHandler(SiteHandler):
    def parse_request(self):
        parsed = super().parse_request()
        if self.server.unplugged:
            self.close_connection = True
            return False
        self.server.asked_for.append(self.path)
        return parsed


class Host(SiteServer):
    """It can be unplugged, since a browser's offline mode does not stop its service worker."""

    def __init__(self, files):
        super().__init__({}, 0)
        self.RequestHandlerClass, self.asked_for, self.unplugged = RecordingHandler, [], False
        self.publish(files)

    def publish(self, files):
        self.files = {SUB_PATH + name: content for name, content in files.items()}

    @property
    def address(self):
        return super().address + SUB_PATH


@pytest.fixture(scope="module")
def chromium():
    """Not for the whole run: Playwright's event loop would stop other tests from starting one."""
    with harness.chromium(QUICK_COMPILER_ONLY) as browser:
        yield browser


@pytest.fixture
def host(site):
    with Host(site) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def new_tab(chromium, host):
    """Each call is another device. Any console error or request off the site fails the test."""
    tabs = []

    def new_tab(**options):
        context = chromium.new_context(**{"viewport": {"width": 1280, "height": 800}} | options)
        tabs.append(Tab(context, host.address))
        return tabs[-1]

    yield new_tab
    for tab in tabs:
        tab.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture
def phone(new_tab):
    return new_tab(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
