"""A board on which moves are made."""

from collections.abc import Callable

from lasca.host import Host
from lasca.message import Message
from lasca.notation import moves
from lasca.render.board import BoardView
from lasca.rules import board as squares
from lasca.rules.board import Color, Square
from lasca.rules.effects import Effects
from lasca.rules.errors import LascaError
from lasca.rules.move import Move
from lasca.rules.movement import follow
from lasca.rules.node import Node
from lasca.rules.position import Position
from lasca.rules.refusal import Breach, Refusal
from lasca.storage.settings import Settings
from lasca.text.language import Words, _, say
from lasca.ui.board.animation import Animation
from lasca.ui.board.entry import MoveEntry
from lasca.ui.board.premove import Premove
from lasca.ui.board.widget import BoardWidget
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.status import Status


class MoveBoard(BoardWidget):
    """A board that gives each whole move to `on_move`, which calls `show` or raises LascaError."""

    takes_typed_moves = True

    def __init__(self, host: Host, settings: Settings, on_move: Callable[[Move], None]) -> None:
        super().__init__(host, settings)
        self._on_move = on_move
        self.node = Node(Position())
        self.entry = MoveEntry(self.node.position)
        self.may_confirm = False  # Whether the setting that confirms moves applies here.
        self.locked: Words | None = None  # Why no move may be made just now.
        self.refusal: Words | None = None  # What was wrong with the last try.
        self.premove: Premove | None = None  # Set while a side may choose a move before its turn.
        self._animation = Animation(host, settings)
        self._shows_effects = False

    def show(
        self,
        node: Node,
        animate: bool = False,
        locked: Words | None = None,
        premover: Color | None = None,
    ) -> None:
        """Set out a position. `animate` plays the move that led to it."""
        was_entered_here = node.parent is self.node and node.move == self.entry.move
        if not was_entered_here:
            self.rest()
            if animate and node.parent and node.move:
                self._animation.play(node.parent.position.columns, node.move.path)
        self.node, self.entry, self.locked = node, MoveEntry(node.position), locked
        self.refusal, self._shows_effects = None, animate
        self.arrow, self.badge = (), ""
        self.premove = Premove(node.position, premover) if premover else None
        self.let_go()

    def status(self, usual: Status) -> Status:
        """A screen's status, unless a move half entered or refused has more to say."""
        cancel = Button(_("Cancel"), "cancel")
        if move := self.entry.move:
            usual = Status(
                _("Play this move?"), say(move), (Button(_("Confirm"), "confirm_move"), cancel)
            )
        elif self.entry.is_half_way:
            detail = _("You must keep capturing. Choose the next square.")
            usual = Status(_("Jump again"), detail, (cancel,))
        return usual._replace(detail=say(self.refusal), tone="warning") if self.refusal else usual

    def cancel(self) -> None:
        """Put down the chosen column, and take back the jumps entered so far."""
        super().cancel()
        self.rest()
        self.entry.path, self.refusal = (), None
        if self.premove:
            self.premove.path = ()

    def grab(self, square: Square) -> bool:
        if self.locked:
            is_able = self.premove is not None and self.premove.can_pick(square)
        else:
            is_able = not self.entry.move and self.entry.can_choose(square)
        if is_able := is_able and square != self._chosen:
            self.choose(square)
        return is_able

    def choose(self, square: Square) -> None:
        if self.premove and self.premove.choose(square):
            self.refusal = None
        elif self.locked:
            self.refusal = self.locked
        elif self.entry.move:  # It awaits confirmation, which a second tap gives.
            (self.confirm if square == self.entry.at else self.cancel)()
        elif self.entry.path == (square,):
            self.cancel()
        elif square != self.entry.at:
            self._enter(square)

    def can_carry(self, square: Square) -> bool:
        return square == self._chosen and not self.entry.move

    def drop(self, origin: Square, target: Square) -> None:
        if self.locked:
            self.choose(target)
        elif self.entry.is_half_way or target not in self.node.position.columns:
            self._enter(target, carried=True)
        else:  # Dropping on a column is a try to move there, not a choice of that column.
            self.refusal = _by_sight(self.entry.refusal(target))

    def miss(self) -> None:
        if self._chosen:
            self.refusal = Message("Men move diagonally, and stand only on the light squares.")

    def type(self, text: str) -> None:
        """Enter a move written in any notation."""
        self.cancel()
        if self.locked:
            self.refusal = self.locked
            return
        try:
            self.enter(moves.read(text, self.node.position))
        except LascaError as error:
            self.refusal = error

    def enter(self, move: Move) -> None:
        """Take a whole legal move, as if its squares had been chosen."""
        if self._asks_to_confirm:
            self.entry.path = move.path
        else:
            self._on_move(move)

    def confirm(self) -> None:
        """Play the move that has been entered in full."""
        try:
            if move := self.entry.move:
                self._on_move(move)
        except LascaError as error:
            self.cancel()
            self.refusal = error

    def first_cursor(self) -> Square:
        legal = self.node.position.legal_moves()
        return self.entry.at or (legal[0].origin if legal else "d4")

    @property
    def seconds_of_animation(self) -> float:
        return self._animation.seconds

    def rest(self) -> None:
        self._animation.finish()

    def fen(self) -> str:
        return self.node.position.fen()

    def contents(self) -> BoardView:
        node, entry, hop = self.node, self.entry, self._animation.hop
        legal = [] if self.locked or hop else entry.position.legal_moves()
        origins = {move.origin for move in legal if not entry.is_half_way}
        effects = None
        if self._shows_effects and node.parent and node.move and not (hop or entry.is_half_way):
            effects = Effects.of(node.parent.position.columns, node.move)
        last_move = node.move.path if node.move else ()
        return BoardView(
            follow(hop.before, (hop.origin, hop.landing)) if hop else self.columns(),
            trail=entry.path if entry.is_half_way else last_move,
            movable=origins,
            must_capture=origins if legal and legal[0].is_capture else (),
            selected=entry.at,
            targets=entry.targets,
            later_targets=entry.later_targets,
            premove=self.premove.path if self.premove else (),
            hop=hop,
            promoted=last_move[-1] if effects and effects.promotes else None,
            freed=effects.freed if effects else (),
        )

    def columns(self) -> squares.Board:
        """The columns as they stand after the jumps entered so far."""
        columns = self.node.position.columns
        return follow(columns, self.entry.path) if self.entry.is_half_way else columns

    @property
    def _chosen(self) -> Square | None:
        return self.premove.chosen if self.premove else self.entry.at

    @property
    def _asks_to_confirm(self) -> bool:
        return self.may_confirm and self.settings["confirm"] == "on"

    def _enter(self, square: Square, carried: bool = False) -> None:
        self.rest()
        before, earlier = self.columns(), self.entry.path
        try:
            self.entry.choose(square)
        except LascaError as error:
            self.refusal = _by_sight(error.args[0])
            return
        if (path := self.entry.path) == earlier:  # An empty square, with no column chosen.
            return
        self.refusal, done = None, len(earlier)
        if done and len(path) > done:
            self._animation.play(before, path[done - 1 :], carried and len(path) == done + 1)
        if not self._asks_to_confirm:
            self.confirm()


def _by_sight(refusal: Message) -> Message:
    """Reword a refusal for someone who moves by touch, and may not yet read the notation."""
    if isinstance(refusal, Refusal) and refusal.cause is Breach.MUST_CAPTURE:
        return Message("You must capture. Jump with a man that has a red ring.")
    return refusal
