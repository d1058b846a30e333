"""The engine's worker, as the page holds it."""

import asyncio
import json
from collections.abc import Callable

import js
from pyodide.ffi import create_proxy

from lasca.browser.ffi import JsObject


class EngineWorker:
    def __init__(self, on_message: Callable[[str], None]) -> None:
        self._on_message = on_message
        self._listener = create_proxy(self._hear)
        self._handle = js.lascaBoot.startWorker(self._listener)

    def send(self, message: str) -> None:
        self._handle.send(message)

    def terminate(self) -> None:
        self._handle.terminate()
        # Not at once: this may be running inside the listener.
        asyncio.get_event_loop().call_soon(lambda: self._listener.destroy())

    def _hear(self, message: JsObject) -> None:
        is_text = isinstance(message, str)
        self._on_message(message if is_text else json.dumps({"error": "It could not be loaded."}))
