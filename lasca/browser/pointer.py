"""Mouse, pen and touch on the board."""

from math import hypot

import js

from lasca.app.board import BoardControl
from lasca.browser.ffi import JsObject, optional

DRAG_THRESHOLD_PIXELS = 7


class Pointer:
    """Each method returns whether the page needs redrawing."""

    def __init__(self) -> None:
        self._id: int | None = None  # A second finger is ignored.
        self._pressed_at = (0.0, 0.0)
        self._dragging = False

    def down(self, board: BoardControl, event: JsObject) -> bool:
        square = square_of(event.target)
        if not square or event.button != 0 or not event.isPrimary:
            return False
        self._id, self._dragging = event.pointerId, False
        self._pressed_at = event.clientX, event.clientY
        # The element under a finger may be redrawn away, and would take its events with it.
        event.target.closest("#board").setPointerCapture(event.pointerId)
        board.press(square)
        return True

    def move(self, board: BoardControl, event: JsObject) -> bool:
        if event.pointerId != self._id:
            hovered = square_of(event.target) if event.pointerType == "mouse" else None
            changed, board.hovered = hovered != board.hovered, hovered
            return changed
        x, y = self._pressed_at
        if self._dragging or hypot(event.clientX - x, event.clientY - y) < DRAG_THRESHOLD_PIXELS:
            return False
        self._dragging = True
        board.drag()
        return True

    def up(self, board: BoardControl, event: JsObject) -> bool:
        if event.pointerId != self._id:
            return False
        self._id = None
        board.release(_nearest_square(event) if event.type == "pointerup" else None)
        return True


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


def _nearest_square(event: JsObject) -> str | None:
    """A drop goes by the ground under the pointer, even where a tall column stands before it."""
    under = js.document.elementsFromPoint(event.clientX, event.clientY)
    return next((square_of(element) for element in under if element.matches(".ground")), None)
