"""Two browsers and two real relays on loopback. Pages are slow to start, so they are shared."""

import json
import threading
from base64 import b64decode
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from lasca import Game
from lasca.online import links
from lasca.site import assemble
from tests.browser.conftest import Host
from tests.browser.tab import Tab
from tests.browser.test_everyone_can_play import audit
from tests.online.relays import LoopbackRelay

SHORT_GAME = """a3-b4 c5xa3 c3-d4 e5xc3 b2xd4 d6-e5 c1-b2 a3xc1 a1-b2 c1xa3 d4-c5 b6xd4xb2 g3-f4
    e5xg3 e3-d4 c5xe3xc1 e1-d2 g3xe1 g1-f2 c1xe3xg1"""
MOVES = SHORT_GAME.split()


class Device(Tab):
    def __init__(self, chromium, address):
        viewport = {"width": 1280, "height": 800}
        permissions = ["clipboard-read", "clipboard-write"]
        context = chromium.new_context(
            viewport=viewport, permissions=permissions, reduced_motion="reduce"
        )
        super().__init__(context, address)
        self.sockets, self.sent, self.received = [], [], []
        self.page.on("websocket", self._note_socket)

    def _note_socket(self, socket):
        self.sockets.append(socket.url)
        socket.on("framesent", lambda text: self.sent.append(text))
        socket.on("framereceived", lambda text: self.received.append(text))

    def follow(self, link):
        self.page.goto(link)
        return self.ready()

    def hook(self, name):
        self.press(self.page.locator(f'[data-hook="{name}"]'))
        self.page.locator(".online-form").wait_for(state="detached")

    def copied(self, *buttons):
        self.page.evaluate("navigator.clipboard.writeText('')")
        self.click(*buttons)
        expect(self.page.locator("#app .notices")).to_contain_text("copied")
        self.click("Dismiss")
        return self.page.evaluate("navigator.clipboard.readText()")

    def notes(self, text):
        expect(self.page.locator(".presence", has_text=text)).to_be_visible()

    @property
    def real_faults(self):
        """A browser logs each connection to a relay that is down."""
        return [fault for fault in self.faults if not fault.startswith("WebSocket connection to")]


@pytest.fixture(scope="module")
def club(chromium):
    with (
        LoopbackRelay() as one,
        LoopbackRelay() as other,
        Host(assemble.site_files(relays=[one.address, other.address])) as host,
    ):
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        anna, boris = (Device(chromium, host.address).open("/invite") for _ in range(2))
        for device in (anna, boris):
            expect(device.page.locator('[data-hook="invite"]')).to_be_visible()
            assert device.sockets == []
        yield SimpleNamespace(anna=anna, boris=boris, relays=(one, other), address=host.address)
        for device in (anna, boris):
            device.context.close()
        host.shutdown()


@pytest.fixture
def friends(club):
    """Gives Anna, who has White, Boris, and the invitation."""

    def friends(clock=None, names=("", "")):
        anna, boris = club.anna, club.boris
        anna.go("/invite")
        anna.press(anna.page.locator('[data-hook="white"]'))
        if clock:
            anna.page.select_option("[name=clock]", clock)
        anna.page.fill("[name=name]", names[0])
        anna.hook("invite")
        link = anna.page.locator("[data-invitation]").get_attribute("data-invitation")
        boris.follow(link).page.fill("[name=name]", names[1])
        boris.hook("join")
        anna.says("Your move")
        return anna, boris, link

    yield friends
    for relay in club.relays:
        if not relay.is_as_at_first:
            relay.start()
    assert club.anna.real_faults == club.boris.real_faults == []
    assert {url.rstrip("/") for url in club.anna.sockets} == {r.address for r in club.relays}


def exchange(white, black, first, last):
    for ply in range(first, last):
        mover, waiter = (black, white) if ply % 2 else (white, black)
        mover.play(MOVES[ply])
        waiter.has_moves(ply + 1)


def test_a_whole_timed_game_and_a_rematch_and_what_the_relays_saw(friends):
    anna, boris, link = friends("5+3", ("Annabel", "<i>Borislav</i>"))
    expect(anna.page.locator(".bar.black b")).to_have_text("<i>Borislav</i>")
    assert anna.page.title().startswith("Your move")
    exchange(anna, boris, 0, len(MOVES))
    game = Game()
    for move in MOVES:
        game.play(move)
    for device in (anna, boris):
        device.shows(game.position)
        expect(device.button("Review")).to_be_visible()
    clocks = [sorted(each.page.locator(".clock").all_text_contents()) for each in (anna, boris)]
    assert clocks[0] == clocks[1] != ["5:00", "5:00"]
    boris.click("Rematch")
    anna.click("Accept the rematch")
    boris.says("Your move")
    exchange(boris, anna, 0, 1)

    ticket = links.read(link.rpartition("/")[2])
    events = [json.loads(text)[1] for text in anna.sent + boris.sent if text.startswith('["EVENT"')]
    seen = "".join(anna.sent + boris.sent).encode() + b"".join(
        b64decode(e["content"]) for e in events
    )
    stored = json.loads(boris.stored()[f"lasca.game.{ticket.game_id}"])["exchange"]
    secrets = ticket.reading_key, stored["secret"], ticket.first_id
    for hidden in ("Annabel", "Borislav", MOVES[0], *secrets):
        assert hidden.encode() not in seen
    event = [each for each in events if each["pubkey"] == stored["key"]][-1]
    other = next(each for each in events if each["pubkey"] == stored["key"])
    cases = [
        (event, ticket.reading_key),
        (event, "00" * 16),
        (event | {"pubkey": ticket.inviter}, ticket.reading_key),
        (event | {"content": other["content"]}, ticket.reading_key),
        (event | {"sig": other["sig"]}, ticket.reading_key),
    ]
    opens = """async ([event, key]) => (await lascaBoot.module("relay.js"))
        .unseal(JSON.stringify(event), key).then(() => true, () => false)"""
    assert [anna.page.evaluate(opens, case) for case in cases] == [True, False, False, False, False]


def test_one_relay_killed_then_all_down_and_back(friends, club):
    anna, boris, _link = friends()
    one, other = club.relays
    one.kill()
    exchange(anna, boris, 0, 2)
    other.kill()
    anna.play(MOVES[2])
    anna.says("Cannot reach the game servers")
    boris.notes("no connection")
    boris.follow(anna.copied("Copy link")).has_moves(3)
    boris.play(MOVES[3])
    one.start()
    anna.has_moves(4)
    boris.notes("move delivered")


def test_a_rate_limit_only_delays_a_move(friends, club):
    anna, boris, _link = friends()
    club.relays[0].kill()
    club.relays[1].start(posts_a_minute=6)
    anna.received.clear()
    boris.received.clear()
    for ply in range(len(MOVES)):
        exchange(anna, boris, ply, ply + 1)
        if any("rate-limited" in text for text in anna.received + boris.received):
            break
    else:
        pytest.fail("The limit was never reached.")
    exchange(anna, boris, ply + 1, ply + 2)


def test_both_away_in_turn_and_a_third_browser_let_in_by_the_friend(friends, club, chromium):
    anna, boris, link = friends()
    boris.page.goto("about:blank")
    anna.play(MOVES[0])
    anna.notes("move sent")
    anna.page.goto("about:blank")
    boris.open().has_moves(1)
    boris.play(MOVES[1])
    boris.notes("move sent")
    laptop = Device(chromium, club.address).follow(link)
    laptop.hook("join")
    laptop.says("You are watching")
    laptop.has_moves(2)
    laptop.click("I am a player", "White")
    boris.click("Let it in")
    laptop.says("You can now play on this device")
    exchange(laptop, boris, 2, 4)
    laptop.context.close()
    assert laptop.real_faults == []
    anna.open().says("Is it yours?")
    anna.has_moves(2)
    anna.click("It is mine")
    anna.has_moves(4)


def test_two_strangers_meet_in_the_lobby_and_a_third_is_too_late(club, chromium):
    anna, boris = club.anna.open("/lobby"), club.boris.open("/lobby")
    clara = Device(chromium, club.address).open("/lobby")
    anna.press(anna.page.locator('[data-hook="challenge"]'))
    expect(anna.page.locator("main")).to_contain_text("You can close this page")
    anna.page.goto("about:blank")
    assert clara.sockets == []
    for device in (boris, clara):
        device.press(device.page.locator('[data-hook="look"]'))
        expect(device.page.locator('[data-hook="accept"]')).to_have_count(1)
    assert audit(clara, "light") + audit(clara, "dark") == []
    boris.hook("accept")
    expect(clara.page.locator("main")).to_contain_text("Nobody else is waiting")
    clara.context.close()
    anna.open("/games").click("Go to the game")
    anna.says("You play")
    white, black = (anna, boris) if "White" in anna.status.text_content() else (boris, anna)
    exchange(white, black, 0, 2)
    white.click("More", "Say something", "Nice move!")
    black.notes("Nice move!")
    assert anna.real_faults == boris.real_faults == clara.real_faults == []
