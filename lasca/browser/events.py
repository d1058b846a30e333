"""What the player does on the page, turned into calls of the app."""

from collections.abc import Callable

import js

from lasca.browser import pointer
from lasca.browser.ffi import JsObject, optional
from lasca.browser.host import BrowserHost
from lasca.message import Message
from lasca.ui.app import App
from lasca.ui.second_tap import SecondTap

_CONTROLS = "#board, [data-action], a, button, label, input, select, textarea"
_LARGEST_FILE = 64 * 2**20  # No more is read. Each format has a lower limit, and says so.


class Events:
    """The page's listeners. Each returns False if there is nothing to redraw."""

    def __init__(self, app: App, host: BrowserHost, draw: Callable[[], None]) -> None:
        self._app, self._host, self._draw = app, host, draw
        self._pointer, self._second_tap = pointer.Pointer(), SecondTap()
        self._is_stray = self._pressed_on_backdrop = False
        self.listeners: dict[str, Callable[[JsObject], object]] = {
            "cancel": self._dialog_cancelled,
            "change": self._change,
            "click": self._click,
            "contextmenu": self._context_menu,
            "dragover": self._drag_over,
            "drop": self._drop,
            "focusin": self._focus,
            "focusout": self._focus,
            "input": self._input,
            "keydown": self._key,
            "mousedown": self._ignore_if_stray,
            "paste": self._paste,
            "pointercancel": self._point,
            "pointerdown": self._press,
            "pointermove": self._point,
            "pointerup": self._point,
            "submit": self._submit,
        }

    def _press(self, event: JsObject) -> bool:
        point, context = (event.clientX, event.clientY), self._app.context
        target = self._app.screen, context.dialog, _identity(event.target)
        acts_once = optional(event.target.closest("[data-once]")) is not None
        self._is_stray = self._second_tap.is_stray(target, point, event.timeStamp / 1000, acts_once)
        if self._is_stray:
            return False
        self._pressed_on_backdrop = event.target.nodeName == "DIALOG"
        if pointer.square_of(event.target):
            context.notices.dismiss()
        return self._point(event)

    def _ignore_if_stray(self, event: JsObject) -> bool:
        if self._is_stray:
            event.preventDefault()
        return False

    def _click(self, event: JsObject) -> bool:
        target, board = event.target, self._app.screen.board
        is_stray, self._is_stray = self._is_stray and event.detail, False
        control = optional(target.closest('#app :is([data-action], a[href^="#/"])'))
        if is_stray:
            event.preventDefault()
            return False
        if control is not None and control.nodeName == "A":
            if event.ctrlKey or event.metaKey or event.shiftKey:
                return False
            event.preventDefault()
            self._app.act("go", control.hash[1:])
        elif control is not None:
            if control.getAttribute("aria-disabled") != "true":
                value = optional(control.getAttribute("data-value"))
                self._app.act(control.dataset.action, *([] if value is None else [value]))
        elif target.nodeName == "DIALOG" and self._pressed_on_backdrop:
            self._app.act("close_dialog")
        elif board and event.detail == 0 and (square := pointer.square_of(target)):
            board.tap(square)  # A click with no pointer behind it, as from a screen reader.
        else:
            return False
        return True

    def _change(self, event: JsObject) -> None:
        field = event.target
        if field.type == "file":
            self._read(list(field.files))
            field.value = ""
        elif action := optional(field.getAttribute("data-change")):
            is_switch = field.type == "checkbox" and not field.hasAttribute("value")
            value = ("on" if field.checked else "off") if is_switch else field.value
            self._app.act(action, **{field.name: value})

    def _input(self, event: JsObject) -> bool:
        field = event.target
        if action := optional(field.getAttribute("data-input")):
            self._app.act(action, **{field.name: field.value})
        return bool(action)

    def _submit(self, event: JsObject) -> None:
        event.preventDefault()
        form = event.target
        fields = dict(js.FormData.new(form))
        if form.matches(".typing"):
            form.reset()
        self._app.act(form.dataset.submit, **fields)

    def _dialog_cancelled(self, event: JsObject) -> None:
        if event.target.nodeName == "DIALOG":
            self._app.act("close_dialog")

    def _drag_over(self, event: JsObject) -> bool:
        if event.dataTransfer.types.includes("Files"):
            event.preventDefault()
        return False

    def _drop(self, event: JsObject) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            self._read(list(event.dataTransfer.files))

    def _paste(self, event: JsObject) -> None:
        text = event.clipboardData.getData("text")
        if text.strip() and not event.target.matches("input, textarea"):
            self._app.take_text(text)

    def _read(self, chosen: list[JsObject]) -> None:
        files: list[tuple[str, bytes]] = []

        async def read() -> None:
            for file in chosen:
                content = await file.slice(0, _LARGEST_FILE).arrayBuffer()
                files.append((file.name, content.to_bytes()))

        def done(succeeded: bool) -> None:
            if succeeded:
                self._app.take_files(files)
            else:
                self._app.act("close_dialog")
                self._app.context.tell(Message("The browser could not read that file."))

        self._host.attempt(read, done)

    def _point(self, event: JsObject) -> bool:
        if not (board := self._app.screen.board):
            return False
        handler = {"pointerdown": self._pointer.down, "pointermove": self._pointer.move}
        if handler.get(event.type, self._pointer.up)(board, event):
            self._draw()
        if board.held:
            pointer.carry(event)
        return False

    def _context_menu(self, event: JsObject) -> None:
        board = self._app.screen.board
        if board and optional(event.target.closest("#board")) is not None:
            event.preventDefault()  # A long press enlarges a column, and opens no menu.
            if event.button == 2 and not board.is_drawing:
                self._app.act("cancel")

    def _key(self, event: JsObject) -> bool:
        target, board = event.target, self._app.screen.board
        if event.ctrlKey or event.metaKey or event.altKey or not hasattr(event, "key"):
            return False
        if board and (target.id, event.key) == ("typed", "Escape"):
            js.document.getElementById("board").focus()
        if target.matches("textarea, select, input:not([type=checkbox])"):
            return False
        if event.key == "/" and (field := optional(js.document.getElementById("typed"))):
            event.preventDefault()
            field.focus()
        used = (target.id == "board" and board and board.key(event.key)) or self._app.key(event.key)
        if used:
            event.preventDefault()
        return used

    def _focus(self, event: JsObject) -> bool:
        board = self._app.screen.board
        if not board or getattr(event.target, "id", "") != "board":
            return False
        if event.type == "focusout":
            board.cursor = None
        elif event.target.matches(":focus-visible"):
            board.focus()
        return True


def _identity(element: JsObject) -> tuple[str | None, ...]:
    """The attributes that identify a control, even after a redraw has replaced its element."""
    control = optional(element.closest(_CONTROLS))
    if control is None:
        return ()
    names = ("id", "data-action", "data-value", "href", "name", "value")
    return control.nodeName, *(optional(control.getAttribute(name)) for name in names)
