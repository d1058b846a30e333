"""Turns pointers and keys on the board into gestures. A subclass says what each one does."""

from collections.abc import Callable

from lasca.host import Host, Timer
from lasca.render.board import BoardView
from lasca.rules.board import COORDINATES, SQUARE_AT, Square
from lasca.rules.drawing import Arrow, Ring
from lasca.rules.movement import Path
from lasca.storage.settings import Settings

LONG_PRESS_SECONDS = 0.45
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}


class BoardWidget:
    takes_typed_moves = False

    def __init__(self, host: Host, settings: Settings) -> None:
        self._host, self.settings = host, settings
        self.flipped = False
        self.arrow: Path = ()  # A move that is suggested.
        self.badge = ""
        self.drawings: tuple[Arrow | Ring, ...] = ()
        # Called with each arrow or ring that the player draws. Without it, nothing can be drawn.
        self.on_draw: Callable[[Arrow | Ring], None] | None = None
        self.pen = ""  # While this is a colour, every press draws in it and none moves a man.
        self.hovered: Square | None = None
        self.long_pressed: Square | None = None
        self.cursor: Square | None = None  # The keyboard's square.
        self.held: Square | None = None  # The column that is being dragged.
        self._pressed: Square | None = None
        self._press_is_used = False
        self._press_timer: Timer | None = None
        self._stroke: Arrow | Ring | None = None  # What is being drawn.

    # What a subclass defines.

    def contents(self) -> BoardView:
        """The columns, and the marks on their squares."""
        raise NotImplementedError

    def fen(self) -> str:
        raise NotImplementedError

    def grab(self, square: Square) -> bool:
        """Act as soon as a square is pressed, or answer False to get a `choose` on its release."""
        return False

    def choose(self, square: Square) -> None:
        raise NotImplementedError

    def can_carry(self, square: Square) -> bool:
        raise NotImplementedError

    def drop(self, origin: Square, target: Square) -> None:
        raise NotImplementedError

    def miss(self) -> None:
        """Act on a tap or a drop that fell between the playing squares."""

    def type(self, text: str) -> None:
        """Act on a typed move. This is called only if `takes_typed_moves` is set."""

    def first_cursor(self) -> Square:
        return self.contents().selected or "d4"

    def cancel(self) -> None:
        self.held = self._stroke = None

    def rest(self) -> None:
        """Stop whatever is moving."""

    # What the page tells it.

    def press(self, square: Square, pen: str = "") -> None:
        """Start a tap or a drag on a square or, given a pen's colour, start a drawing."""
        self.cursor = None
        if self.on_draw and (color := pen or self.pen):
            self._stroke = Ring(square, color)
            return
        self._pressed = square
        self._press_timer = self._host.later(LONG_PRESS_SECONDS, self._long_press)
        self._press_is_used = self.grab(square)

    def drag(self, over: Square | None = None) -> None:
        """Start or continue a drag, now that the pointer is well away from where it was pressed."""
        self._end_long_press()
        if self._stroke and over:
            self._stroke = _drawn_to(self._stroke, over)
        elif self._pressed and not self.held and self.can_carry(self._pressed):
            self.rest()
            self.held = self._pressed

    def release(self, square: Square | None, seconds: float = 0) -> None:
        """End a press that lasted so many seconds. The square is None if it ended over none."""
        stroke, held, pressed = self._stroke, self.held, self._pressed
        # A busy page may hear of a short tap's end only after the long press's timer has run.
        was_read = self.long_pressed and seconds >= LONG_PRESS_SECONDS
        self.let_go()
        if stroke:
            if square and self.on_draw:
                self.on_draw(_drawn_to(stroke, square))
        elif held and not square:
            self.miss()
        elif held and square and square != held:
            self.drop(held, square)
        elif pressed and square and not (held or was_read or self._press_is_used):
            self.choose(pressed)

    def let_go(self) -> None:
        """Forget a press without acting on it, as when the browser takes the pointer away."""
        self._stroke = self.held = self._pressed = None
        self._end_long_press()

    def tap(self, square: Square) -> None:
        self.press(square)
        self.release(square)

    @property
    def is_drawing(self) -> bool:
        return self._stroke is not None

    def flip(self) -> None:
        self.rest()
        self.flipped = not self.flipped

    def focus(self) -> None:
        """Show the keyboard's cursor, because the board has been given the focus."""
        self.cursor = self.cursor or self.first_cursor()

    def key(self, key: str) -> bool:
        """Act on a key pressed while the board has focus. False if it means nothing here."""
        if not (cursor := self.cursor):
            # After a click the board has focus too, and then left and right step through moves.
            if key not in ("ArrowUp", "ArrowDown", "Enter", " "):
                return False
            self.focus()
        elif key in _ARROWS:
            self.cursor = _neighbour(cursor, *_ARROWS[key], self.flipped)
        elif key in ("Enter", " "):
            self.tap(cursor)
            self.cursor = cursor
        else:
            return False
        return True

    def view(self) -> BoardView:
        view = self.contents()
        return view._replace(
            pattern=self.settings["board"],
            flipped=self.flipped,
            numbered=self.settings["notation"] == "numbers",
            selected=self.held or view.selected,
            held=self.held in view.columns,
            cursor=self.cursor,
            arrow=self.arrow,
            badge="" if view.hop else self.badge,
            drawings=(*self.drawings, self._stroke) if self._stroke else self.drawings,
        )

    def _long_press(self) -> None:
        if self._pressed in self.contents().columns:
            self.long_pressed = self._pressed

    def _end_long_press(self) -> None:
        self.long_pressed = None
        if self._press_timer:
            self._press_timer.cancel()


def _drawn_to(stroke: Arrow | Ring, square: Square) -> Arrow | Ring:
    origin = stroke.origin if isinstance(stroke, Arrow) else stroke.square
    return Ring(origin, stroke.color) if square == origin else Arrow(origin, square, stroke.color)


def _neighbour(square: Square, right: int, up: int, flipped: bool) -> Square:
    """The next square along the rank, or in a zigzag up the board that stays in two files."""
    sign = -1 if flipped else 1
    file, rank = COORDINATES[square]
    if right:
        return SQUARE_AT.get((file + 2 * right * sign, rank), square)
    beside = file - 1 if file % 2 or file == 6 else file + 1
    return SQUARE_AT.get((beside, rank + up * sign), square)
