"""One exercise of a set that the player was sent. It touches no rating."""

from collections.abc import Sequence
from dataclasses import replace

from lasca.message import Message, isolated
from lasca.render.markup import Markup, tag
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.storage import study
from lasca.storage.homework import Effort, ExerciseSet, ExerciseSets, Help
from lasca.text import moves
from lasca.text.game import to_move
from lasca.text.language import _, say
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.exercise.screen import Exercise, Phase
from lasca.ui.homework import links, sending
from lasca.ui.widgets.controls import dialog
from lasca.ui.widgets.status import Status

_SHORT_NOTES = 120  # As many letters as fit under a headline on a small phone.


class SolvingScreen(Exercise):
    section = "/puzzles"
    title = Message("Exercise")

    def __init__(self, context: Context, exercises: ExerciseSet, number: int) -> None:
        super().__init__(context)
        self.exercises, self.number = exercises, number
        self.assignment = exercises.assignments[number - 1]
        self._stored = ExerciseSets(context.store)
        self.begin(Node(self.assignment.position), self.assignment.answers)
        self.skip_to(self.effort.played, to_the_end=self.effort.is_done)

    @property
    def effort(self) -> Effort:
        return self.exercises.effort(self.number)

    @property
    def next_label(self) -> str:
        if max(self.exercises.unfinished, default=0) > self.number:
            return _("Next exercise")
        return _("All exercises") if self.exercises.unfinished else _("Your result")

    @property
    def notes(self) -> list[Node]:
        """The author's comments on the solution, or on the wrong move that was just tried."""
        if self.phase is Phase.MISTAKEN:
            found = self.assignment.notes(self.answers.rebuttal(self.tried))
            return [node for node in found if node.depth >= len(self.tried)]
        return self.assignment.notes(self.played) if self.phase is Phase.SOLVED else []

    def asking(self) -> Status:
        sentences = [isolated(task) if (task := self.assignment.task) else _("Find the best move.")]
        if self.hints:
            sentences = [self.hint()]
        elif self.played:
            sentences = [self.account(self.reached)]
        if self.expected[0].is_capture and not self.hints:
            sentences.append(_("You must capture."))
        return Status(_("Keep going") if self.played else to_move(self.solver), " ".join(sentences))

    def watching(self) -> Status:
        if self.effort.help is Help.SOLUTION:
            return Status(_("The solution"), self.account(self.board.node, is_solution=True))
        return super().watching()

    def mistaken(self) -> Status:
        why = self._short_notes() or _("The exercise has another answer.")
        return Status(_("That is not the move"), why, tone="warning")

    def solved(self) -> Status:
        if self.effort.help is Help.SOLUTION:
            return Status(_("That was the solution"), self._short_notes())
        return Status(say(sending.OUTCOMES[self.effort.help]), self._short_notes(), tone="result")

    def _short_notes(self) -> str:
        text = " ".join(" ".join(map(_comment, self.notes)).split())
        short = text if len(text) <= _SHORT_NOTES else f"{text[:_SHORT_NOTES].rstrip()}…"
        return short and isolated(short)

    def _try(self, move: Move) -> None:
        super()._try(move)
        self._note(Help.NONE)

    def note_mistake(self) -> None:
        self._note(Help.SECOND_TRY)

    def note_solved(self) -> None:
        self._note(Help.NONE, is_done=True)

    def _note(self, taken: Help, is_done: bool = False) -> None:
        """Store the place and any help. An exercise that is finished keeps its result."""
        latest = self._stored.get(self.exercises.id) or self.exercises
        if not latest.effort(self.number).is_done:
            effort = latest.effort(self.number).joined(Effort(taken, self.played, is_done))
            efforts = latest.efforts | {self.number: effort}
            latest = replace(latest, efforts=efforts, updated=self.context.host.now())
            self._stored.put(latest)
        self.exercises = latest

    def go_on(self) -> None:
        self.context.go(links.next_route(self.exercises, after=self.number))

    def on_hint(self, _kind: str = "") -> None:
        if self.phase is Phase.ASKING:
            super().on_hint()
            self._note(Help.HINT)

    @property
    def can_give_up(self) -> bool:
        return self.phase is not Phase.SOLVED and not self.effort.is_done

    def on_solution(self) -> None:
        if self.can_give_up:
            self._note(Help.SOLUTION, is_done=True)
            self.show_solution()

    def on_skip(self) -> None:
        self.go_on()

    def on_notes(self) -> None:
        self.context.dialog = NotesDialog(self.notes)

    def on_analyse(self) -> None:
        if self.phase is Phase.SOLVED:
            game = self.assignment.game()
            self.context.go(study.stage(self.context.store, game, game.root, self.board.flipped))


class NotesDialog(Dialog):
    def __init__(self, notes: Sequence[Node]) -> None:
        self._notes = notes

    def render(self) -> Markup:
        paragraphs = [
            tag(
                "p",
                [tag("b", say(moves.numbered(node))), " "] if node.move else None,
                tag("bdi", _comment(node)),
            )
            for node in self._notes
        ]
        return dialog(_("Notes"), tag("div", paragraphs, class_="stack exercise-notes"))


def _comment(node: Node) -> str:
    return f"{node.lead_in} {node.comment}".strip()
