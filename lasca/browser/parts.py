"""What is downloaded only after the first move can be made."""

import asyncio
from collections.abc import Callable

import js
from pyodide.ffi import JsException

from lasca.browser.archive import unpack


class BrowserParts:
    """Downloads and unpacks the parts "rest", "weights", "encodings" and "language CODE"."""

    def __init__(self, run: Callable[[Callable[[], object]], None]) -> None:
        """Take `run`, which makes a call into the app and then redraws."""
        self._run = run
        self._unpacked: set[str] = set()
        self._tasks: set[asyncio.Future[None]] = set()

    def has(self, name: str) -> bool:
        return name in self._unpacked

    def load(self, name: str, done: Callable[[bool], None]) -> None:
        """Fetch a part, and later tell `done` whether it came. To retry, ask again."""
        task = asyncio.ensure_future(self._load(name, done))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _load(self, name: str, done: Callable[[bool], None]) -> None:
        try:
            archives = await js.lascaBoot.download(name)
        except JsException:
            self._run(lambda: done(False))
            return

        def finish() -> None:
            if not self.has(name):
                for archive in archives:
                    unpack(archive.to_bytes())
                self._unpacked.add(name)
            done(True)

        self._run(finish)
