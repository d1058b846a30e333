"""The browser as the app's Host."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import cached_property

import js
from pyodide.ffi import JsException, to_js

from lasca.browser.engine_worker import EngineWorker
from lasca.browser.ffi import JsObject, plain
from lasca.browser.history import History
from lasca.browser.parts import BrowserParts
from lasca.browser.sound import Speaker, has_been_touched
from lasca.browser.storage import WebStorage
from lasca.host import RelayNetwork, Timer, Worker

_MEDIA_TYPES = {"svg": "image/svg+xml", "json": "application/json", "html": "text/html"}
_PNG_SCALE = 3


class BrowserHost:
    def __init__(
        self,
        run: Callable[[Callable[[], object]], None],
        history: History,
        fill_printed_page: Callable[[], None],
    ) -> None:
        """Make every call into the app through `run`, which redraws afterwards."""
        self._run, self._history, self._fill_printed_page = run, history, fill_printed_page
        self.storage = WebStorage("localStorage")
        self.tab_storage = WebStorage("sessionStorage")
        self.address: str = js.location.origin + js.location.pathname
        self.can_share = hasattr(js.navigator, "share")
        self.can_vibrate = hasattr(js.navigator, "vibrate") and js.navigator.maxTouchPoints > 0
        self._stillness = js.matchMedia("(prefers-reduced-motion: reduce)")
        self.languages: dict[str, str] = dict(js.lascaBoot.languages.to_py())
        self.parts = BrowserParts(run)
        self._speaker = Speaker()
        self._errands: set[asyncio.Future[None]] = set()
        # Safari on a Mac has `standalone` too, but no touch.
        self.is_ios = hasattr(js.navigator, "standalone") and js.navigator.maxTouchPoints > 0
        self.is_installed = bool(js.matchMedia("(display-mode: standalone)").matches)
        self.may_lose_storage = False
        self._note_promise(lambda: js.navigator.storage.persisted())

    @cached_property
    def network(self) -> RelayNetwork:
        from lasca.browser.relays import BrowserNetwork

        return BrowserNetwork(self._run)

    @property
    def reduced_motion(self) -> bool:
        return bool(self._stillness.matches)

    def sound(self, name: str) -> None:
        # After the redraw, since a browser takes a while to make its first sound.
        asyncio.get_event_loop().call_soon(self._speaker.play, name)

    def vibrate(self, milliseconds: int) -> None:
        if hasattr(js.navigator, "vibrate") and has_been_touched():
            js.navigator.vibrate(milliseconds)

    def now(self) -> float:
        return time.time()

    def later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_event_loop().call_later(seconds, self._run, callback)

    def start_worker(self, on_message: Callable[[str], None]) -> Worker:
        return EngineWorker(lambda text: self._run(lambda: on_message(text)))

    def set_route(self, route: str, replace: bool) -> None:
        self._history.set_route(route, replace)

    def print(self) -> None:
        self._fill_printed_page()
        asyncio.get_event_loop().call_soon(js.print)  # After the redraw, which may close a menu.

    def ask_to_keep_storage(self) -> None:
        self._note_promise(lambda: js.navigator.storage.persist())

    def _note_promise(self, ask: Callable[[], Awaitable[bool]]) -> None:
        async def hear() -> None:
            self.may_lose_storage = not (hasattr(js.navigator, "storage") and await ask())

        self.attempt(hear, lambda succeeded: None)

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        self.attempt(lambda: js.navigator.clipboard.writeText(text), done)

    def share(self, link: str, done: Callable[[bool], None]) -> None:
        self.attempt(lambda: js.navigator.share(plain({"url": link})), done)

    def download(self, name: str, text: str) -> None:
        suffix = name.rpartition(".")[2]
        kind = _MEDIA_TYPES.get(suffix, "application/octet-stream")
        if suffix == "png":
            self.attempt(lambda: _save_painted(name, text))
        else:
            _save(name, js.Blob.new(to_js([text]), plain({"type": kind})))

    def attempt(
        self, start: Callable[[], Awaitable[object]], done: Callable[[bool], None] | None = None
    ) -> None:
        """Ask the browser for something that it may lack or refuse, and say whether it obliged."""

        def finish(succeeded: bool) -> None:
            if done:
                self._run(lambda: done(succeeded))

        async def wait(promise: Awaitable[object]) -> None:
            try:
                await promise
            except JsException as error:
                # The player closed the share sheet, or tapped again while it was opening.
                if error.name not in ("AbortError", "InvalidStateError"):
                    finish(False)
            else:
                finish(True)

        try:
            # Started here and now, since browsers grant these things only during a click.
            errand = asyncio.ensure_future(wait(start()))
        except (JsException, AttributeError):
            self.later(0, lambda: finish(False))
        else:
            self._errands.add(errand)
            errand.add_done_callback(self._errands.discard)


def _save(name: str, blob: JsObject) -> None:
    address = js.URL.createObjectURL(blob)
    link = js.document.createElement("a")
    link.href, link.download = address, name
    link.click()
    asyncio.get_event_loop().call_later(60, js.URL.revokeObjectURL, address)


async def _save_painted(name: str, svg: str) -> None:
    image = js.Image.new()
    image.src = f"data:image/svg+xml,{js.encodeURIComponent(svg)}"
    await image.decode()
    canvas = js.OffscreenCanvas.new(image.width * _PNG_SCALE, image.height * _PNG_SCALE)
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height)
    _save(name, await canvas.convertToBlob())
