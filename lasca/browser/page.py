"""The page: a few delegated listeners call into the app, and each call ends in a redraw."""

import traceback
from collections.abc import Callable
from contextlib import suppress

import js
from pyodide.ffi import create_proxy

from lasca.app.host import StorageError
from lasca.app.play.table import Table
from lasca.app.shell import App
from lasca.browser import dom, pointer, start
from lasca.browser.ffi import JsObject, optional
from lasca.browser.host import BrowserHost
from lasca.notation.errors import MAX_BYTES
from lasca.views import preview, shell


def main() -> None:
    Page()


class Page:
    def __init__(self) -> None:
        self._root = js.document.getElementById("app")
        self._markup = ""
        self._screen_shown: object = None
        self._node_shown: object = None
        self._pressed_on_backdrop = False
        self._pointer = pointer.Pointer()
        self._host = BrowserHost(self.run)
        self._app = App(self._host, js.location.hash[1:])
        listeners: dict[str, Callable[[JsObject], object]] = {
            "beforeunload": self._before_unload,
            "cancel": self._dialog_cancelled,
            "change": self._change,
            "click": self._click,
            "contextmenu": self._context_menu,
            "dragover": self._drag_over,
            "drop": self._drop,
            "focus": self._window_focus,
            "focusin": self._focus,
            "focusout": self._focus,
            "hashchange": lambda _: self._app.follow(js.location.hash[1:]),
            "keydown": self._key,
            "paste": self._paste,
            "pointercancel": self._point,
            "pointerdown": self._point,
            "pointermove": self._point,
            "pointerup": self._point,
            "resize": lambda _: dom.reveal_current_move(self._root),
            "submit": self._submit,
            "visibilitychange": self._visibility,
        }
        self._drawing = False
        listener = create_proxy(lambda event: self.run(lambda: listeners[event.type](event)))
        for name in listeners:
            js.addEventListener(name, listener, True)
        self._previewed: object = None
        self._play_early_taps()
        self._draw()
        js.lascaBoot.ready()
        start.resume_collecting_garbage()
        self._app.engine.start()
        js.lascaBoot.wheel.then(lambda wheel: self.run(lambda: self._take_data(wheel)))

    def run(self, call: Callable[[], object]) -> None:
        """Make a call into the app, and redraw unless it returns False."""
        if self._drawing:  # Redrawing can move the focus, which is an event.
            return
        try:
            if call() is not False:
                self._draw()
        except Exception:
            js.lascaBoot.crashed(traceback.format_exc())

    def _draw(self) -> None:
        app = self._app
        markup = shell.render(app)
        js.document.body.toggleAttribute("data-unsaved", app.library.has_unsaved_games)
        if markup == self._markup:
            return
        self._markup, self._drawing = markup, True
        try:
            dom.update(self._root, markup)
            if app.screen is not self._screen_shown:
                self._screen_shown = app.screen
                js.document.title = f"{app.screen.title} · Lasca"
                self._root.querySelector("main").scrollTo(0, 0)
                if js.document.hidden:
                    app.screen.visibility_changed(False)
            node = app.screen.board and app.screen.board.node
            if node is not self._node_shown:
                self._node_shown = node
                dom.reveal_current_move(self._root)
            self._keep_preview()
        finally:
            self._drawing = False

    def _take_data(self, wheel: JsObject) -> None:
        start.unpack_data(wheel.to_bytes())
        self._host.has_data = True
        self._app.data_arrived()

    def _play_early_taps(self) -> None:
        """Those made on the still picture count, if it showed the position that is now in play."""
        board = self._app.screen.board
        pictured = js.document.getElementById("board").getAttribute("data-fen")
        if board and pictured == board.node.position.fen():
            for square in js.lascaBoot.taps:
                board.tap(square)

    def _keep_preview(self) -> None:
        table = self._app.screen
        if isinstance(table, Table) and table.is_current and table.record.stamp:
            state = table.record.stamp, table.board.flipped, self._app.settings["board"]
            if state != self._previewed:
                self._previewed = state
                with suppress(StorageError):
                    self._host.storage.put(preview.KEY, preview.render(table))

    def _click(self, event: JsObject) -> bool:
        target, board = event.target, self._app.screen.board
        control = optional(target.closest("#app [data-action]"))
        if control is not None:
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
            self._import(field.files)
            field.value = ""
        elif action := optional(field.getAttribute("data-change")):
            self._app.act(action, **{field.name: field.value})

    def _drag_over(self, event: JsObject) -> bool:
        if event.dataTransfer.types.includes("Files"):
            event.preventDefault()
        return False

    def _drop(self, event: JsObject) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            self._import(event.dataTransfer.files)

    def _paste(self, event: JsObject) -> None:
        text = event.clipboardData.getData("text")
        if text.strip() and not event.target.matches("input, textarea"):
            self._app.on_import_games().on_read(text)

    def _import(self, files: JsObject) -> None:
        sources: list[tuple[str, str | bytes]] = []

        async def read(chosen: list[JsObject]) -> None:
            for file in chosen:
                # One byte over the limit is enough for the reader to refuse it.
                content = await file.slice(0, MAX_BYTES + 1).arrayBuffer()
                sources.append((file.name, content.to_bytes()))

        def done(succeeded: bool) -> None:
            if succeeded:
                self._app.on_import_games().read(sources)
            else:
                self._app.on_close_dialog()
                self._app.tell("The browser could not read that file.")

        self._host.attempt(lambda: read(list(files)), done)

    def _submit(self, event: JsObject) -> None:
        event.preventDefault()
        form = event.target
        fields = dict(js.FormData.new(form))
        if form.matches(".typing"):
            form.reset()
        self._app.act(form.dataset.submit, **fields)

    def _dialog_cancelled(self, event: JsObject) -> None:
        if event.target.nodeName == "DIALOG":
            field = js.document.activeElement
            if field.matches("input[data-change]:not([type=radio])"):  # It has not yet said so.
                self._app.act(field.dataset.change, **{field.name: field.value})
            self._app.act("close_dialog")

    def _point(self, event: JsObject) -> bool:
        board = self._app.screen.board
        if event.type == "pointerdown":
            self._pressed_on_backdrop = event.target.nodeName == "DIALOG"
            if pointer.square_of(event.target):
                self._app.move_on()
        if not board:
            return False
        handler = {"pointerdown": self._pointer.down, "pointermove": self._pointer.move}
        if handler.get(event.type, self._pointer.up)(board, event):
            self._draw()
        if board.held:
            pointer.carry(event)
        return False

    def _context_menu(self, event: JsObject) -> None:
        if pointer.square_of(event.target) or event.target.id == "board":
            event.preventDefault()  # A long press is ours.
            if event.button == 2:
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

    def _visibility(self, event: JsObject) -> None:
        self._app.screen.visibility_changed(not js.document.hidden)

    def _window_focus(self, event: JsObject) -> bool:
        """Two windows side by side are both visible, so coming back to one is only a focus."""
        if event.target != js.window:
            return False
        self._visibility(event)
        return True

    def _before_unload(self, event: JsObject) -> bool:
        if self._app.library.has_unsaved_games:
            event.preventDefault()
        return False
