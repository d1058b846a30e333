"""My mistakes, for one game: the player tries again at each bad move of its review."""

from functools import partial
from itertools import pairwise
from typing import Any, ClassVar

from lasca.coach.puzzles.puzzle import id_of
from lasca.coach.puzzles.repetition import Try
from lasca.coach.review.reason import Cause
from lasca.coach.review.verdict import ABOUT_AS_GOOD, Review, Verdict, mover
from lasca.coach.review.verdict_json import read_verdict
from lasca.match.saved import SavedGame
from lasca.message import Message
from lasca.rules.board import Color
from lasca.rules.drawing import Arrow
from lasca.rules.history import detached
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.storage import own_names, practice_score
from lasca.storage.puzzle_progress import PuzzleStore
from lasca.text import review_moves
from lasca.text.language import paragraph, say
from lasca.text.moves import numbered
from lasca.ui.board.moves import MoveBoard
from lasca.ui.context import Context
from lasca.ui.review.demonstration import Demonstration
from lasca.ui.screen import Screen, Shortcut
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.status import Status
from lasca.worker.review import JudgeAttempt

# Causes that can be told to a player who is still looking for the best move.
_HARMS = Cause.ALLOWS, Cause.COSTS, Cause.RETAKEN, Cause.DRAWS, Cause.THREAT, Cause.CRAMPS
_NEXT, _AGAIN = (Message("Next mistake"), "next"), (Message("Try again"), "ask")


def own_side(context: Context, saved: SavedGame) -> Color | None:
    """Give the player's side, in a game played here or in an imported one that has their name."""
    return (
        saved.own_color
        if saved.seats
        else own_names.side_of(saved.tags, own_names.read(context.store))
    )


def own_errors(own: Color | None, review: Review) -> list[Node]:
    """List the bad moves of the player's side, or else of both, in the order of play."""
    errors = [node for node in review if review[node].is_bad]
    return sorted((n for n in errors if own in (None, mover(n))), key=lambda n: n.ply)


class Practice(Screen):
    section = "/analysis"
    title = Message("My mistakes")
    keys: ClassVar = {
        "f": Shortcut("flip", Message("Flip the board")),
        "n": Shortcut("next", Message("Next mistake")),
    }
    board: MoveBoard

    def __init__(self, context: Context, saved: SavedGame, review: Review, at: Node | None) -> None:
        self._context, self._review, self._address = context, review, f"/review/{saved.id}"
        self._both_sides = own_errors(own_side(context, saved), review)
        self._is_own = bool(
            own_side(context, saved) or (saved.seats and saved.seats.kind == "friend")
        )
        self.board = MoveBoard(context.host, context.settings, self._try)
        self.errors: list[Node] = []  # The mistakes of the side that is being practised.
        self.place = 0
        if not at:  # The practice starts afresh. After a reload, the address names a mistake.
            practice_score.drop(context.tab_store)
        self.score = practice_score.load(context.tab_store, saved.id)
        self.is_open = False  # Whether the position on the board has still to be solved.
        self._harm: tuple[Move, ...] = ()  # The line that refutes the last try.
        self._demonstration: Demonstration | None = None
        self._say(Message("Whose mistakes?"), [Message("You can try each position again.")])
        if at and at in self._both_sides:
            self._begin(at)
        elif len({*map(mover, self._both_sides)}) == 1:
            self._begin(self._both_sides[0])
        else:
            self.board.flipped = saved.flipped
            self.board.show(saved.game.root, locked=Message("Choose a side first."))

    def status(self) -> Status:
        buttons = [Button(say(label), action) for label, action in self._buttons]
        if not self.errors:
            buttons = [Button(say(color), "side", color.value) for color in Color]
        said = Status(say(self._headline), paragraph(self._detail), tuple(buttons), self._tone)
        return self.board.status(said)

    def leave(self) -> None:
        self._context.engine.cancel()
        self.board.drawings = ()
        if self._demonstration:
            self._demonstration.stop()

    def on_side(self, side: str) -> None:
        self._begin(next(node for node in self._both_sides if mover(node) is Color(side)))

    def on_pick(self, place: str | int) -> None:
        self.place = int(place)
        self._context.router.rename(f"{self._address}/practice/{self._error.depth}")
        self.on_ask()

    def on_ask(self) -> None:
        self.leave()
        self.board.show(detached(self._before))  # Tries go into a copy, not into the game.
        self.is_open, move = True, self._verdict.played.moves[0]
        self.board.drawings = tuple(Arrow(*jump, "red") for jump in pairwise(move.path))
        played = Message("In the game, {move} was played.", move=numbered(self._error))
        if mover(self._error) is Color.WHITE:
            self._say(Message("Find a better move for White"), [played])
        else:
            self._say(Message("Find a better move for Black"), [played])

    def on_answer(self) -> None:
        if self.is_open:
            verdict, self.is_open = self._verdict, False
            self._note(self.score.shown)
            self._note_try(Try.SHOWN)
            self._demonstrate(
                verdict.reason.other_line if verdict.reason else verdict.best.moves[:1]
            )
            headline = Message("{move} was better", move=verdict.best.moves[0])
            self._say(headline, self._lesson(), _NEXT)

    def on_show_why(self) -> None:
        if self._harm:
            self._demonstrate(self._harm)

    def on_next(self, _place: str = "") -> None:
        if self.place + 1 < len(self.errors):
            self.on_pick(self.place + 1)
        elif self.errors:
            self.leave()
            self.is_open, self.board.locked = False, Message("There are no more mistakes.")
            score = Message(
                "You found a better move in {found} of {total} positions.",
                found=sum(node.depth in self.score.solved for node in self.errors),
                total=len(self.errors),
            )
            self._say(
                Message("That was the last one"), [score], (Message("Back to review"), "finish")
            )

    def on_finish(self) -> None:
        self._context.go(self._address, replace=True)

    @property
    def _error(self) -> Node:
        return self.errors[self.place]

    @property
    def _before(self) -> Node:
        return self._error.parent or self._error

    @property
    def _verdict(self) -> Verdict:
        return self._review[self._error]

    def _begin(self, error: Node) -> None:
        self.errors = [node for node in self._both_sides if mover(node) is mover(error)]
        self.board.flipped = mover(error) is Color.BLACK
        self.on_pick(self.errors.index(error))

    def _say(
        self,
        headline: Message,
        detail: list[Message],
        *buttons: tuple[Message, str],
        tone: str = "",
    ) -> None:
        self._headline, self._detail, self._buttons, self._tone = headline, detail, buttons, tone

    def _note(self, plies: set[int]) -> None:
        plies.add(self._error.depth)
        practice_score.keep(self._context.tab_store, self.score)

    def _note_try(self, last: Try) -> None:
        """Count a try here as one in the queue of the Puzzles tab, if this mistake is in it."""
        if self._is_own and self._verdict.is_grave:
            stored, now = PuzzleStore(self._context.store), self._context.host.now()
            stored.note_try(id_of(self._before.position), last, now)

    def _demonstrate(self, moves: tuple[Move, ...]) -> None:
        self.leave()
        self._demonstration = Demonstration(self._context.host, self.board, self._before, moves)

    def _lesson(self) -> list[Message]:
        return [review_moves.in_the_game(self._error, self._verdict)]

    def _try(self, move: Move) -> None:
        verdict, self.board.drawings = self._verdict, ()
        self.board.show(
            self.board.node.play(move), True, Message("Press a button below to continue.")
        )
        if move == verdict.best.moves[0]:
            self._accept(Message("Yes, {move} is best", move=move))
        elif move in verdict.answers:
            self._accept(Message("Yes, {move} is good too", move=move))
        elif move == self._error.move:
            self._refuse(Message("That was the game’s move"), verdict)
        else:
            self._say(Message("Checking {move}…", move=move), [])
            job = JudgeAttempt(str(move), str(verdict.best.moves[0]))
            self._context.engine.ask(job, detached(self._before), partial(self._hear, move))

    def _hear(self, move: Move, written: list[Any]) -> None:
        verdict = read_verdict(written, self._before.position)
        if verdict.loss <= ABOUT_AS_GOOD:
            self._accept(Message("Yes, {move} is good too", move=move))
        else:
            self._refuse(Message("That is not the move"), verdict)

    def _accept(self, headline: Message) -> None:
        if self._error.depth not in self.score.shown:
            self._note(self.score.solved)
        self._note_try(Try.SOLVED)
        self.is_open = False
        self._say(headline, self._lesson(), _NEXT, tone="result")

    def _refuse(self, headline: Message, verdict: Verdict) -> None:
        self._note_try(Try.FAILED)
        if verdict.reason and verdict.reason.cause in _HARMS:
            self._harm = verdict.reason.line
            harm = review_moves.harm(self.board.node, verdict)
            self._say(headline, harm, _AGAIN, (Message("Show why"), "show_why"))
        else:
            self._say(headline, [Message("There is a better move than that.")], _AGAIN)
