"""What runs inside the engine's worker."""

import asyncio
import json
import traceback
from collections.abc import Callable

import js
from pyodide.ffi import create_proxy

from lasca.browser.ffi import JsObject
from lasca.browser.parts import BrowserParts
from lasca.worker.runner import HEARTBEAT_SECONDS, Runner

# In the order in which a job that lacks something is given them.
_LATER_PARTS = ("rest", "weights")


def main() -> None:
    js.addEventListener("message", create_proxy(_JobLoop().hear))


class _JobLoop:
    """Hears the page's messages, and gives the runner turns until its jobs are done."""

    def __init__(self) -> None:
        self._loop = asyncio.get_event_loop()
        self._parts = BrowserParts(self._step)
        self._runner = Runner(js.postMessage)
        self._next_slice: asyncio.Handle | None = None
        self._downloading = False

    def hear(self, event: JsObject) -> None:
        self._step(lambda: self._runner.receive(event.data))

    def _work(self) -> None:
        self._next_slice = None
        self._step(self._runner.work)

    def _step(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Exception as error:
            missing = [part for part in _LATER_PARTS if not self._parts.has(part)]
            if not (missing and isinstance(error, ImportError | FileNotFoundError)):
                js.console.error(traceback.format_exc())
                js.postMessage(json.dumps({"error": f"{type(error).__name__}: {error}"}))
                return
            if not self._downloading:
                self._downloading = True
                self._parts.load(missing[0], self._downloaded)
                self._keep_alive()
        # Going back to the event loop between slices is what lets a new message in.
        if self._runner.busy and not self._next_slice:
            self._next_slice = self._loop.call_soon(self._work)

    def _keep_alive(self) -> None:
        if self._downloading:
            js.postMessage("{}")
            self._loop.call_later(HEARTBEAT_SECONDS, self._keep_alive)

    def _downloaded(self, succeeded: bool) -> None:
        self._downloading = False
        if succeeded:
            # A new runner says that it is ready, and the page then sends its open jobs again.
            self._runner = Runner(js.postMessage)
        else:
            js.postMessage(json.dumps({"error": "A download failed."}))
