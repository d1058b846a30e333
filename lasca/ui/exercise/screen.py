"""What all exercises have in common: a board on which moves are right or wrong."""

from collections.abc import Callable
from enum import Enum, auto
from typing import ClassVar

from lasca.coach.puzzles.answers import Answers, Line
from lasca.host import Timer
from lasca.message import Message, SquareName
from lasca.rules.board import Color
from lasca.rules.drawing import Ring
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.text import board as words
from lasca.text.language import _, say
from lasca.ui.board.moves import MoveBoard
from lasca.ui.context import Context
from lasca.ui.screen import Screen, Shortcut
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.status import Status

PAUSE_SECONDS = 0.5  # The pause before each move that the solver only watches.


class Phase(Enum):
    ASKING = auto()
    WATCHING = auto()
    MISTAKEN = auto()
    SOLVED = auto()


# Why no move can be made. Each takes the headline's place, so that the text below it stays.
_LOCKED = {
    Phase.WATCHING: Message("Wait for the next move"),
    Phase.MISTAKEN: Message("Press “Try again” first"),
    Phase.SOLVED: Message("You have finished this one"),
}


class Exercise(Screen):
    keys: ClassVar = {
        "h": Shortcut("hint", Message("Hint")),
        "r": Shortcut("retry", Message("Try again")),
        "n": Shortcut("next", Message("Go to the next one")),
    }
    board: MoveBoard

    def __init__(self, context: Context) -> None:
        self.context = context
        self.board = MoveBoard(context.host, context.settings, self._try)
        self._timer: Timer | None = None

    def begin(self, start: Node, answers: Answers) -> None:
        self.start, self.answers = start, answers
        self.reached = start  # The node after the right moves that have been played so far.
        self.tried: Line = ()  # The line that ends in the latest wrong move.
        self.hints = 0  # How many hints have been given at this turn.
        self.board.flipped = self.solver is Color.BLACK
        self._show(start, Phase.ASKING)

    def skip_to(self, played: Line, to_the_end: bool) -> None:
        """Set out the position after these right moves and any reply, or after the solution."""
        for move in played:
            if move in self.expected:
                self.reached = self.reached.play(move)
        while self.expected and (to_the_end or self.reached.position.turn is not self.solver):
            self.reached = self.reached.play(self.expected[0])
        self._show(self.reached, Phase.ASKING if self.expected else Phase.SOLVED)

    # What a subclass defines.

    def asking(self) -> Status:
        raise NotImplementedError

    def mistaken(self) -> Status:
        raise NotImplementedError

    def solved(self) -> Status:
        raise NotImplementedError

    def watching(self) -> Status:
        return Status(_("Good"), self.account(self.board.node))

    def locked(self) -> Message:
        """Why no move can be made in this phase."""
        return _LOCKED[self.phase]

    def note_mistake(self) -> None:
        """Hear that the wrong move in `tried` has just been played."""

    def note_solved(self) -> None:
        raise NotImplementedError

    def go_on(self) -> None:
        raise NotImplementedError

    @property
    def next_label(self) -> str:
        raise NotImplementedError

    @property
    def rings_hint(self) -> bool:
        """Whether the first hint shows which column to move."""
        return True

    # The state of play.

    @property
    def solver(self) -> Color:
        return self.start.position.turn

    @property
    def played(self) -> Line:
        return tuple(self.reached.moves()[self.start.depth :])

    @property
    def expected(self) -> list[Move]:
        return self.answers.next_moves(self.played)

    def status(self) -> Status:
        if self.phase is Phase.ASKING:
            return self.board.status(self.asking())._replace(buttons=())
        if self.phase is Phase.WATCHING:
            status = self.watching()
        else:
            status = self.solved() if self.phase is Phase.SOLVED else self.mistaken()
        return status._replace(headline=say(self.board.refusal or status.headline))

    def account(self, node: Node, is_solution: bool = False) -> str:
        """Describe the move that led to the node. In a solution, no move is called "yours"."""
        if not (node.parent and node.move):
            return ""
        before = node.parent.position
        player = None if before.turn is self.solver and not is_solution else before.turn
        return words.account(before.columns, node.move, player)

    def hint(self) -> str:
        move = self.expected[0]
        if self.hints > 1:
            return _("Follow the arrow: {move}.", move=move)
        return _("Move the column on {square}.", square=SquareName(move.origin))

    def main_button(self) -> Button:
        """Choose the main button. There is one in every phase, so that it keeps the focus."""
        if self.board.entry.is_half_way:
            return Button(_("Cancel"), "cancel")
        if self.phase is Phase.SOLVED:
            return Button(self.next_label, "next")
        if self.phase is Phase.MISTAKEN:
            return Button(_("Try again"), "retry")
        # The value tells the two apart, so that a double tap does not take both hints.
        return (
            Button(_("Show the move"), "hint", "move") if self.hints else Button(_("Hint"), "hint")
        )

    @property
    def main_is_enabled(self) -> bool:
        return self.phase is not Phase.WATCHING

    def on_hint(self, _kind: str = "") -> None:
        if self.phase is Phase.ASKING:
            self.board.cancel()
            self.hints += 1
            self._point()

    def on_retry(self) -> None:
        if self.phase is Phase.MISTAKEN:
            self._show(self.reached, Phase.ASKING)

    def on_next(self) -> None:
        if self.phase is Phase.SOLVED:
            self.go_on()

    def leave(self) -> None:
        self._stop()

    def show_solution(self) -> None:
        self._show(self.reached, Phase.WATCHING)
        self._then(lambda: self._advance(self.expected[0], to_the_end=True))

    def _point(self) -> None:
        """Draw the hint: first a ring around the column to move, and then an arrow.

        The column is not selected instead, because the player's tap on it would then put it down.
        """
        hints = self.hints if self.phase is Phase.ASKING else 0
        rings = hints == 1 and self.rings_hint
        self.board.drawings = (Ring(self.expected[0].origin, "blue"),) if rings else ()
        self.board.arrow = self.expected[0].path if hints > 1 else ()

    def _try(self, move: Move) -> None:
        if move in self.expected:
            self._advance(move)
            return
        self.tried = (*self.played, move)
        self._rebut(self.reached, self.answers.rebuttal(self.tried)[len(self.played) :])
        self.note_mistake()

    def _advance(self, move: Move, to_the_end: bool = False) -> None:
        """Play a right move and its reply, or all the rest of the solution."""
        self.reached, self.hints = self.reached.play(move), 0
        if not (expected := self.expected):
            self._show(self.reached, Phase.SOLVED, animate=True)
            self.note_solved()
            if not to_the_end:
                self._then(lambda: self.context.sound("win"), pause=0)
        elif self.reached.position.turn is self.solver and not to_the_end:
            self._show(self.reached, Phase.ASKING, animate=True)
        else:
            self._show(self.reached, Phase.WATCHING, animate=True)
            self._then(lambda: self._advance(expected[0], to_the_end))

    def _rebut(self, node: Node, line: Line) -> None:
        shown = node.play(line[0])
        self._show(shown, Phase.MISTAKEN, animate=True)
        if line[1:]:
            self._then(lambda: self._rebut(shown, line[1:]))

    def _show(self, node: Node, phase: Phase, animate: bool = False) -> None:
        self._stop()
        self.phase = phase
        self.board.show(node, animate, None if phase is Phase.ASKING else self.locked())
        self._point()

    def _then(self, callback: Callable[[], None], pause: float = PAUSE_SECONDS) -> None:
        self._timer = self.context.host.later(self.board.seconds_of_animation + pause, callback)

    def _stop(self) -> None:
        if self._timer:
            self._timer.cancel()
