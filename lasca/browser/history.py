"""The browser's Back and Forward.

An open dialog has an entry of its own, so that Back closes it. If it is closed in another way its
entry stays, to be reused or stepped over: `history.back()` would race with whatever comes next.
"""

import js

from lasca.browser.ffi import optional

_DIALOG, _UNDER_DIALOG = "dialog", "under dialog"


class History:
    def __init__(self) -> None:
        self._is_on_dialog_entry = optional(js.history.state) == _DIALOG

    @property
    def route(self) -> str:
        return str(js.location.hash[1:])

    def set_route(self, route: str, replace: bool) -> None:
        address = js.location.pathname + js.location.search + ("" if route == "/" else f"#{route}")
        if self._is_on_dialog_entry and route == (self.route or "/"):
            return
        replace, self._is_on_dialog_entry = replace or self._is_on_dialog_entry, False
        (js.history.replaceState if replace else js.history.pushState)(None, "", address)

    def note_dialog(self) -> None:
        if not self._is_on_dialog_entry:
            js.history.replaceState(_UNDER_DIALOG, "")
            js.history.pushState(_DIALOG, "")
            self._is_on_dialog_entry = True

    def arrive(self, is_same_screen: bool, has_dialog: bool) -> None:
        """Note the player's move to another entry, and skip one that a closed dialog left."""
        state, was_on_dialog_entry = optional(js.history.state), self._is_on_dialog_entry
        self._is_on_dialog_entry = state == _DIALOG
        if was_on_dialog_entry and state == _UNDER_DIALOG and is_same_screen and not has_dialog:
            js.history.back()
