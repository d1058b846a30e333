"""Mouse, pen and touch on the board."""

from math import hypot

import js

from lasca.browser.ffi import JsObject, optional
from lasca.ui.board.widget import BoardWidget

SLIP = 1 / 28  # A drag is at least this share of the board's width.
_LEFT, _RIGHT = 0, 2


class Pointer:
    """A mouse or a finger on the board. Each method returns whether the page needs redrawing."""

    def __init__(self) -> None:
        self._id: int | None = None  # A second finger is ignored.
        self._pressed_at = (0.0, 0.0)
        self._pressed_since = 0.0
        self._pressed = ""
        self._slip = 0.0
        self._dragging = False

    def down(self, board: BoardWidget, event: JsObject) -> bool:
        svg = optional(event.target.closest("#board"))
        draws = event.button == _RIGHT and board.on_draw is not None
        if svg is None or not event.isPrimary or not (event.button == _LEFT or draws):
            return False
        if not (square := square_of(event.target)):
            board.miss()
            return True
        self._id, self._pressed, self._dragging = event.pointerId, square, False
        self._pressed_at, self._slip = (event.clientX, event.clientY), svg.clientWidth * SLIP
        self._pressed_since = event.timeStamp
        # The element under a finger may be redrawn away, and would take its events with it.
        svg.setPointerCapture(event.pointerId)
        board.press(square, _pen(event) if draws else "")
        return True

    def move(self, board: BoardWidget, event: JsObject) -> bool:
        if event.pointerId != self._id:
            hovered = square_of(event.target) if event.pointerType == "mouse" else None
            changed, board.hovered = hovered != board.hovered, hovered
            return changed
        x, y = self._pressed_at
        if self._dragging and not board.is_drawing:
            return False
        if not self._dragging and hypot(event.clientX - x, event.clientY - y) < self._slip:
            return False
        self._dragging = True
        board.drag(self._square_under(event))
        return True

    def up(self, board: BoardWidget, event: JsObject) -> bool:
        if event.pointerId != self._id:
            return False
        self._id = None
        if event.type == "pointerup":
            square = self._square_under(event) if self._dragging else self._pressed
            board.release(square, (event.timeStamp - self._pressed_since) / 1000)
        else:
            board.let_go()
        return True

    def _square_under(self, event: JsObject) -> str | None:
        """The square under the pointer, even behind a tall column other than the pressed one."""
        under = [
            (square, element.matches(".ground"))
            for element in js.document.elementsFromPoint(event.clientX, event.clientY)
            if (square := square_of(element))
        ]
        return next((at for at, is_ground in under if is_ground or at == self._pressed), None)


def square_of(element: JsObject) -> str | None:
    square = (
        optional(element.closest("#board [data-square]")) if hasattr(element, "closest") else None
    )
    return None if square is None else str(square.dataset.square)


def carry(event: JsObject) -> None:
    """Put the dragged column under the pointer, which needs no redrawing."""
    held = optional(js.document.getElementById("held"))
    if held is not None:
        inverse = held.ownerSVGElement.getScreenCTM().inverse()
        point = js.DOMPoint.new(event.clientX, event.clientY).matrixTransform(inverse)
        held.style.transform = f"translate({point.x}px,{point.y}px) scale(1.12)"


def _pen(event: JsObject) -> str:
    """The colour to draw in, which the keys that are held choose, as on lichess."""
    return ("green", "red", "blue", "yellow")[(event.shiftKey or event.ctrlKey) + 2 * event.altKey]
