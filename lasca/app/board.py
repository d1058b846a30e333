"""The board that every screen plays on: pointer and keys in, a BoardView out."""

from collections.abc import Callable

from lasca.app.animation import Animation
from lasca.app.entry import MoveEntry
from lasca.app.host import Host, Timer
from lasca.app.settings import Settings
from lasca.notation import moves
from lasca.render import words
from lasca.render.board import BoardView
from lasca.rules.board import COORDINATES, SQUARE_AT, Board, Square, promotes
from lasca.rules.errors import IllegalMoveError, LascaError
from lasca.rules.move import Move
from lasca.rules.movement import Path, follow
from lasca.rules.node import Node
from lasca.rules.position import Position

LONG_PRESS_SECONDS = 0.45
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}


class BoardControl:
    """`on_move` gets each move that is entered, and must answer by calling `show`."""

    takes_typed_moves = True

    def __init__(self, host: Host, settings: Settings, on_move: Callable[[Move], None]) -> None:
        self._host, self.settings, self._on_move = host, settings, on_move
        self.node = Node(Position())
        self.entry = MoveEntry(self.node.position)
        self.flipped = False
        self.may_confirm = False  # Whether the setting that confirms moves applies here.
        self.locked = ""  # Why no move may be made just now.
        self.refusal = ""  # What was wrong with the last try.
        self.arrow: Path = ()
        self.badge = ""
        self.hovered: Square | None = None
        self.long_pressed: Square | None = None
        self.cursor: Square | None = None
        self.held = False
        self._pressed: Square | None = None
        self._release_cancels = False
        self._press_timer: Timer | None = None
        self._animation = Animation(host, settings)
        self._flourish = False

    def show(self, node: Node, animate: bool = False, locked: str = "") -> None:
        """Set out a position. `animate` plays the move that led to it."""
        entered_here = node.parent is self.node and node.move == self.entry.move
        if not entered_here:
            self.finish_animation()
            if animate and node.parent and node.move:
                self._animation.play(node.parent.position.columns, node.move.path)
        self.node, self.entry, self.locked = node, MoveEntry(node.position), locked
        self.refusal, self.held, self._flourish = "", False, animate
        self.arrow, self.badge = (), ""

    def cancel(self) -> None:
        """Put down the chosen column, and take back the leaps entered so far."""
        self.finish_animation()
        self.entry.path, self.refusal, self.held = (), "", False

    def press(self, square: Square) -> None:
        self.cursor, self._pressed = None, square
        self._press_timer = self._host.later(LONG_PRESS_SECONDS, self._long_press)
        self._release_cancels = self.entry.path == (square,)
        if square != self.entry.at or self.entry.move:
            self._choose(square)

    def drag(self) -> None:
        """The pointer has moved away from where it was pressed."""
        self._end_long_press()
        if self._pressed and self._pressed == self.entry.at:
            self.finish_animation()
            self.held = True

    def release(self, square: Square | None) -> None:
        carried, self.held, self._pressed = self.held, False, None
        if carried and square and square != self.entry.at:
            self._drop(square)
        elif self._release_cancels and not carried and not self.long_pressed:
            self.cancel()
        self._release_cancels = False
        self._end_long_press()

    def tap(self, square: Square) -> None:
        if self.entry.path == (square,):
            self.cancel()
        elif square != self.entry.at or self.entry.move:
            self._choose(square)

    def type(self, text: str) -> None:
        """Play a move written in any notation."""
        self.cancel()
        try:
            if self.locked:
                raise IllegalMoveError(self.locked)
            move = moves.read(text, self.node.position)
        except LascaError as error:
            self.refusal = str(error)
        else:
            self._on_move(move)

    def confirm(self) -> None:
        """Play the move that has been entered in full."""
        if move := self.entry.move:
            self._on_move(move)

    def focus(self) -> None:
        """The keyboard has arrived."""
        legal = self.node.position.legal_moves()
        self.cursor = self.cursor or self.entry.at or (legal[0].origin if legal else "d4")

    def key(self, key: str) -> bool:
        """Act on a key pressed while the board has focus. False if it means nothing here."""
        if not self.cursor:
            # After a click the board has focus too, and then left and right step through moves.
            if key not in ("ArrowUp", "ArrowDown", "Enter", " "):
                return False
            self.focus()
        elif key in _ARROWS:
            self.cursor = _neighbour(self.cursor, *_ARROWS[key], self.flipped)
        elif key in ("Enter", " "):
            self.tap(self.cursor)
        else:
            return False
        return True

    @property
    def seconds_of_animation(self) -> float:
        return self._animation.seconds

    def finish_animation(self) -> None:
        self._animation.finish()

    def view(self) -> BoardView:
        node, entry = self.node, self.entry
        hop = self._animation.hop
        legal = [] if self.locked or hop else entry.position.legal_moves()
        origins = {move.origin for move in legal if not entry.is_half_way}
        last_move = node.move.path if node.move else ()
        promoted, freed = None, []
        if self._flourish and node.parent and not hop and not entry.is_half_way:
            before = node.parent.position.columns
            promoted = last_move[-1] if promotes(before[last_move[0]], last_move[-1]) else None
            freed = words.freed_squares(before, last_move)
        return BoardView(
            follow(hop.before, (hop.origin, hop.landing)) if hop else self.columns(),
            self.settings["board"],
            self.flipped,
            numbered=self.settings["notation"] == "numbers",
            trail=entry.path if entry.is_half_way else last_move,
            movable=origins,
            must_capture=origins if legal and legal[0].is_capture else (),
            selected=entry.at,
            targets=entry.targets,
            later_targets=entry.later_targets,
            held=self.held,
            cursor=self.cursor,
            arrow=self.arrow,
            badge="" if hop else self.badge,
            hop=hop,
            promoted=promoted,
            freed=freed,
        )

    def columns(self) -> Board:
        """As they stand after the leaps entered so far."""
        columns = self.node.position.columns
        return follow(columns, self.entry.path) if self.entry.is_half_way else columns

    def _drop(self, square: Square) -> None:
        if self.entry.is_half_way or square not in self.node.position.columns:
            self._choose(square, carried=True)
        else:  # Dropping on a column is a try to move there, not a choice of that column.
            self.refusal = self.entry.why_not(square)

    def _choose(self, square: Square, carried: bool = False) -> None:
        if self.locked:
            self.refusal = self.locked
            return
        if self.entry.move:  # It awaits confirmation, which a second tap gives.
            self._pressed = None
            (self.confirm if square == self.entry.at else self.cancel)()
            return
        self.finish_animation()
        before, done = self.columns(), len(self.entry.path)
        try:
            self.entry.choose(square)
        except IllegalMoveError as error:
            self.refusal = str(error)
            return
        self.refusal, path = "", self.entry.path
        if done and len(path) > done:
            self._animation.play(before, path[done - 1 :], carried and len(path) == done + 1)
        if self.entry.move:
            self._pressed = None
            if not (self.may_confirm and self.settings["confirm"] == "on"):
                self.confirm()

    def _long_press(self) -> None:
        self.long_pressed = self._pressed

    def _end_long_press(self) -> None:
        self.long_pressed = None
        if self._press_timer:
            self._press_timer.cancel()


def _neighbour(square: Square, right: int, up: int, flipped: bool) -> Square:
    """The next square along the rank, or in a zigzag up the board that stays in two files."""
    sign = -1 if flipped else 1
    file, rank = COORDINATES[square]
    if right:
        return SQUARE_AT.get((file + 2 * right * sign, rank), square)
    beside = file - 1 if file % 2 or file == 6 else file + 1
    return SQUARE_AT.get((beside, rank + up * sign), square)
