"""One page of the app, driven as a player would."""

import json
import re
import time
from contextlib import contextmanager
from math import dist

from playwright.sync_api import expect

from lasca import Move, Position
from lasca.ui import second_tap
from tests.ui.fakes import Player


class Tab:
    def __init__(self, context, address):
        self.context, self.address, self.faults = context, address, []
        context.set_default_timeout(60_000)
        context.on("console", lambda m: m.type == "error" and self.faults.append(m.text))
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("request", self._check_request)
        self.page = context.new_page()
        self._last_click = (0, 0), 0, False

    def _check_request(self, request):
        if not request.url.startswith((self.address, "blob:", "data:")):
            self.faults.append(f"a request left the site: {request.url}")

    def open(self, route="", storage=None):
        if storage:
            fill = f"localStorage.length || Object.assign(localStorage, {json.dumps(storage)})"
            self.page.add_init_script(fill)
        self.page.goto(self.address + (route and f"#{route}"))
        return self.ready()

    def seat(self, white, black, start=None, moves=""):
        """Open on a game that was saved earlier."""
        return self.open(storage=Player.seated(white, black, start, moves).host.storage)

    def go(self, route):
        self.page.evaluate(
            """(route) => new Promise((resolve) => {
                if (location.hash === route) return resolve()
                addEventListener("hashchange", resolve, {once: true})
                location.hash = route
            })""",
            f"#{route}",
        )
        self.page.locator(".waiting").wait_for(state="detached")

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.locator("body[data-ready]").wait_for()
        return self

    def cached(self):
        """Wait until the service worker has the site and controls the page."""
        self.page.evaluate(
            """async () => {
                const workers = navigator.serviceWorker
                while (!workers.controller) await new Promise(r => setTimeout(r, 50))
            }"""
        )
        return self

    @property
    def board(self):
        return self.page.locator("#board")

    @property
    def status(self):
        return self.page.locator("#status")

    @property
    def position(self):
        return Position.from_fen(self.board.get_attribute("data-fen"))

    def square(self, name):
        return self.board.locator(f'[data-square="{name}"]')

    def centre(self, name):
        """In one step, so that no redraw can come between finding the square and measuring it."""
        return self.page.evaluate(
            """(name) => {
                const ground = document.querySelector(`#board [data-square=${name}] .ground`)
                const box = ground?.getBoundingClientRect()
                return box && [box.x + box.width / 2, box.y + box.height / 2]
            }""",
            name,
        )

    def button(self, name):
        """In the dialog, while one is open: the rest of the page is then out of reach."""
        reachable = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return reachable.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            is_square = re.fullmatch("[a-g][1-7]", name)
            self.press(self.square(name) if is_square else self.button(name).first, is_square)

    def press(self, target, is_square=False):
        """Click, but never so soon after a click on the same spot that the two are a double tap."""
        target.scroll_into_view_if_needed()
        box = target.bounding_box() or {"x": 0, "y": 0, "width": 0, "height": 0}
        point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        last_point, last_time, was_square = self._last_click
        if dist(point, last_point) < 2 * second_tap.PIXELS and not (is_square and was_square):
            time.sleep(max(0, last_time + second_tap.SECONDS - time.monotonic()))
        target.click()
        self._last_click = point, time.monotonic(), is_square

    @contextmanager
    def finger(self, *points, seconds=0.1):
        """Down at the first point, and up at the last when the block ends.

        The events carry their own times, so that a busy machine cannot make the press a long one.
        """
        session, start = self.context.new_cdp_session(self.page), time.time()

        def send(kind, touching, at):
            event = {"type": kind, "touchPoints": touching, "timestamp": at}
            session.send("Input.dispatchTouchEvent", event)

        for step, (x, y) in enumerate(points):
            at = start + seconds * step / len(points)
            send("touchMove" if step else "touchStart", [{"x": x, "y": y}], at)
        yield
        send("touchEnd", [], start + seconds)

    def touch(self, *points):
        with self.finger(*points):
            pass

    def choose(self, **choices):
        for name, value in choices.items():
            self.press(self.page.locator(f'[name="{name}"][value="{value}"]'))

    def play(self, moves):
        for move in moves.split():
            self.click(*Move.parse(move).path)

    def shows(self, position):
        expect(self.board).to_have_attribute("data-fen", position.fen())

    def says(self, text):
        expect(self.status).to_contain_text(text)

    def has_moves(self, count):
        expect(self.page.locator(".moves .move")).to_have_count(count)

    def stored(self):
        return self.page.evaluate("({...localStorage})")
