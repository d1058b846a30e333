"""The browser as the RelayNetwork of online games. The work is done by web/relay.js."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import js
from pyodide.ffi import JsException, create_proxy

from lasca.browser.ffi import JsObject, plain
from lasca.host import KeyPair

T = TypeVar("T")
Run = Callable[[Callable[[], object]], None]
_REDRAW_SECONDS = 0.2


class BrowserNetwork:
    def __init__(self, run: Run) -> None:
        """Make every call into the app through `run`, which redraws afterwards."""
        self._run = run
        self.relays: list[str] = list(js.lascaBoot.relays)
        self._module: JsObject = None
        self._redraw: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Future[None]] = set()

    def load(self, done: Callable[[bool], None]) -> None:
        self._start(self._load(), lambda module: done(module is not None))

    def on_waking(self, callback: Callable[[], None]) -> None:
        listener = create_proxy(lambda event: None if js.document.hidden else self._run(callback))
        js.addEventListener("online", listener)
        js.document.addEventListener("visibilitychange", listener)

    def connect(
        self,
        address: str,
        on_open: Callable[[], None],
        on_message: Callable[[str], None],
        on_close: Callable[[], None],
    ) -> "WebSocket":
        def hear(kind: str, text: str) -> None:
            calls = {"open": on_open, "message": lambda: on_message(text), "close": on_close}
            self._run_and_redraw_soon(calls[kind])

        listener = create_proxy(hear)
        return WebSocket(self._module.connect(address, listener), listener)

    def new_key_pair(self) -> KeyPair:
        return KeyPair(*self._module.newKeyPair().split())

    def shared_secret(self, secret: str, public: str) -> str:
        return str(self._module.sharedSecret(secret, public))

    def seal(
        self,
        draft: dict[str, Any],
        content: bytes,
        key: str,
        secret: str,
        done: Callable[[dict[str, Any]], None],
    ) -> None:
        sealing = self._module.seal(json.dumps(draft), content.hex(), key, secret)
        self._start(sealing, lambda text: done(json.loads(text)) if text else None)

    def unseal(self, event: dict[str, Any], key: str, done: Callable[[bytes | None], None]) -> None:
        async def unseal() -> bytes:
            module = self._module or await self._load()
            return bytes.fromhex(await module.unseal(json.dumps(event), key))

        self._start(unseal(), done)

    def qr_code(self, text: str, done: Callable[[list[list[bool]] | None], None]) -> None:
        async def encode() -> list[list[bool]]:
            module = await js.lascaBoot.module("qr.js")
            return list(module.encode(text, plain({"border": 0})).data.to_py())

        self._start(encode(), done)

    def _run_and_redraw_soon(self, call: Callable[[], None]) -> None:
        """Make a call and redraw a little later, so that a run of messages costs one redraw."""

        def run_without_redrawing() -> bool:
            call()
            return False

        def redraw() -> None:
            self._redraw = None

        self._run(run_without_redrawing)
        loop = asyncio.get_event_loop()
        self._redraw = self._redraw or loop.call_later(_REDRAW_SECONDS, self._run, redraw)

    async def _load(self) -> JsObject:
        module = await js.lascaBoot.module("relay.js")
        await module.load()
        self._module = module
        return module

    def _start(self, work: Awaitable[T], done: Callable[[T | None], object]) -> None:
        """Run the work in the background. `done` is given None if the browser refuses."""

        async def wait() -> None:
            try:
                result: T | None = await work
            except JsException:
                result = None
            self._run(lambda: done(result))

        task = asyncio.ensure_future(wait())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


class WebSocket:
    def __init__(self, socket: JsObject, listener: JsObject) -> None:
        self._socket, self._listener = socket, listener

    def send(self, text: str) -> None:
        self._socket.send(text)

    def close(self) -> None:
        self._socket.close()
        asyncio.get_event_loop().call_soon(self._listener.destroy)  # It may be our caller.
