"""Keeping the screen on."""

import asyncio
from contextlib import suppress

import js
from pyodide.ffi import JsException

from lasca.browser.ffi import JsObject


class WakeLock:
    def __init__(self) -> None:
        self._is_wanted = False
        self._request: asyncio.Future[JsObject] | None = None

    def want(self, wanted: bool) -> None:
        """Keep the screen awake, or let it sleep.

        A browser lets go of the lock while the tab is hidden, so it is then asked for anew.
        """
        wanted = wanted and not js.document.hidden and hasattr(js.navigator, "wakeLock")
        if wanted != self._is_wanted:
            self._is_wanted = wanted
            self._request = asyncio.ensure_future(_change(self._request, wanted))


async def _change(earlier: "asyncio.Future[JsObject] | None", wanted: bool) -> JsObject:
    with suppress(JsException):  # It is refused on a low battery, for one.
        if earlier and (lock := await earlier):
            await lock.release()
        if wanted:
            return await js.navigator.wakeLock.request("screen")
    return None
