"""One puzzle of the collection."""

from lasca.coach.puzzles import collection
from lasca.coach.puzzles.progress import Result
from lasca.coach.puzzles.puzzle import Puzzle
from lasca.coach.puzzles.repetition import NEW, Try
from lasca.message import Message
from lasca.render.markup import Content
from lasca.rules.game import Game
from lasca.rules.node import Node
from lasca.rules.position import Position
from lasca.storage import puzzle_visit, study
from lasca.storage.puzzle_progress import PuzzleStore
from lasca.storage.puzzle_visit import Visit
from lasca.text import puzzles as words
from lasca.text import titles
from lasca.text.language import _
from lasca.ui.context import Context
from lasca.ui.exercise.screen import Exercise, Phase
from lasca.ui.puzzles import mistakes, printing, series
from lasca.ui.widgets.copy import CopyDialog
from lasca.ui.widgets.menu import Menu, MenuItem
from lasca.ui.widgets.status import Status


class PuzzleScreen(Exercise):
    section = series.HOME
    title = Message("Puzzle")
    is_rated = True

    def __init__(self, context: Context, puzzle: Puzzle, series_name: str = series.ANY) -> None:
        super().__init__(context)
        self.puzzle, self.series, self.stored = puzzle, series_name, PuzzleStore(context.store)
        self.progress = self.stored.progress()
        # A reload does not undo a hint, but in My mistakes a puzzle starts afresh.
        if series_name == series.MISSED and self.progress.has_open_hint(puzzle):
            self.progress.close_hint(puzzle)
            self.stored.keep_progress(self.progress)
        self.counts = self.is_rated and self.progress.would_count(puzzle)
        self.result = Result.HINTED if self.progress.has_open_hint(puzzle) else None
        self._card = self.stored.card(puzzle.id)
        self.change = 0  # The change in the player's rating.
        self.gave_up = False
        self._day = series.today(context)
        self.begin(Node(Position.from_fen(puzzle.before)).play(puzzle.slip), puzzle.answers)
        self.board.show(self.start, animate=True)

    def resume(self, visit: Visit) -> None:
        self.result, self.gave_up = visit.result, visit.gave_up
        self.counts, self.change = visit.counts, visit.change
        self.skip_to(visit.played, to_the_end=self.gave_up)

    @property
    def next_label(self) -> str:
        return _("Next mistake") if self.series == series.MISSED else _("Next puzzle")

    @property
    def is_decided(self) -> bool:
        return self.result not in (None, Result.HINTED)

    @property
    def can_give_up(self) -> bool:
        return self.phase is not Phase.SOLVED and not self.gave_up

    @property
    def can_skip(self) -> bool:
        return self.phase is not Phase.SOLVED

    def asking(self) -> Status:
        if self.hints:
            sentences = [self.hint()]
            if self.counts and not self.is_decided:
                sentences.append(
                    _("After a hint you cannot gain rating points, but you can still lose some.")
                )
        else:
            sentences = [self.account(self.reached)]
            if self.expected[0].is_capture:
                sentences.append(_("You must capture."))
        return Status(words.goal(self.puzzle, self.played), " ".join(sentences))

    def watching(self) -> Status:
        if self.gave_up:
            return Status(_("The solution"), self.account(self.board.node, is_solution=True))
        return super().watching()

    def mistaken(self) -> Status:
        why = words.why_not(self.puzzle, self.tried)
        if self.came_near:
            return Status(_("Good, but not the best"), why)
        return Status(_("That is not the move"), why, tone="warning")

    def solved(self) -> Status:
        headline, why = _("Solved"), ""
        if self.gave_up:
            headline, why = _("That was the solution"), _("It counts as not solved.")
        elif self.result is Result.MISSED:
            headline, why = _("Solved after a mistake"), _("Only the first try counts.")
        elif self.result is Result.HELPED:
            headline, why = _("Solved with help"), _("With a hint, your rating stays as it is.")
        if self.series == series.MISSED:
            why = words.comes_back(self._card, series.today(self.context))
        elif self.is_rated and not self.counts:
            why = _("You have tried it before, so your rating stays as it is.")
        detail = " ".join([words.gain(self.start.position, self.reached.position), why]).rstrip()
        return Status(headline, detail, tone="" if self.gave_up else "result")

    @property
    def came_near(self) -> bool:
        return self.answers.rebuttal(self.tried) in self.answers.near

    def note_mistake(self) -> None:
        if not self.came_near:
            self.note(Result.MISSED)

    def note_solved(self) -> None:
        self.note(Result.HELPED if self.result is Result.HINTED else Result.SOLVED)
        was_shown = self.gave_up or self._card.was_shown(series.today(self.context))
        if not was_shown and self.puzzle is collection.of_the_day(self._day):
            self.stored.add_day(self._day)

    def note(self, result: Result) -> None:
        """Store a result. The first miss or the last right move decides, and a hint does not."""
        if self.is_decided:
            return
        progress = self.progress = self.stored.progress()  # Another tab may have added to it.
        self._card = self.stored.card(self.puzzle.id)
        is_first = progress.would_count(self.puzzle)
        if not is_first:
            if result is Result.SOLVED and self._card.is_fresh_in_mind(series.today(self.context)):
                result = Result.HELPED
            if result is not Result.SOLVED:
                self._note_try(Try.FAILED)
            elif self._card != NEW or self.puzzle.id in progress.missed:
                self._note_try(Try.SOLVED)
        # If a hint is stored although none was taken here, another tab has taken it.
        was_hinted = result is Result.SOLVED and progress.has_open_hint(self.puzzle)
        self.result, self.counts = result, self.is_rated and is_first and not was_hinted
        before = progress.rating
        progress.note(self.puzzle, result, self.context.host.now(), self.is_rated)
        self.stored.keep_progress(progress)
        self.change = progress.rating - before

    def _note_try(self, last: Try) -> None:
        self._card = self.stored.note_try(self.puzzle.id, last, self.context.host.now())

    def go_on(self) -> None:
        if self.series == series.MISSED:
            self.context.go(mistakes.ROUTE)
        else:
            following = series.ANY if self.series == series.DAILY else self.series
            self.context.go(series.next_route(self.context, following, after=self.puzzle))

    def on_hint(self, _kind: str = "") -> None:
        if self.phase is Phase.ASKING:
            super().on_hint()
            self.note(Result.HINTED)

    def on_solution(self) -> None:
        if self.can_give_up:
            self.gave_up = True
            self.note(Result.MISSED)
            self._note_try(Try.SHOWN)
            self.show_solution()

    def on_skip(self) -> None:
        if self.can_skip:
            progress = self.stored.progress()
            progress.skip(self.puzzle)
            self.stored.keep_progress(progress)
            if self.series == series.MISSED:
                self._note_try(Try.SKIPPED)
            self.go_on()

    def on_menu(self) -> None:
        self.context.dialog = Menu(self._menu_items)

    def _menu_items(self) -> list[MenuItem]:
        """List what the buttons do not offer. Analyse and Print would give the answer away."""
        is_open = self.phase is not Phase.SOLVED
        offered = {
            MenuItem("analyse", "gauge", _("Analyse")): self.is_decided and is_open,
            MenuItem("copy_link", "link", _("Copy link")): is_open,
            MenuItem("print", "printer", _("Print")): self.is_decided,
            MenuItem("flip", "flip", _("Flip the board")): True,
        }
        return [item for item, is_offered in offered.items() if is_offered]

    def on_analyse(self) -> None:
        """Open the puzzle with its solution, which for an unsolved one counts as being shown."""
        if self.phase is not Phase.SOLVED:
            self._note_try(Try.SHOWN)
        game = Game(Position.from_fen(self.puzzle.before))
        for move in (*self.start.moves(), *self.puzzle.solution):
            game.play(move)
        game.tags["Event"] = titles.of_puzzle(self.puzzle)
        node = start = game.root.children[0]
        for move in self.board.node.moves()[1:]:  # What was played here, if it differs.
            node = node.play(move)
        figures = self.result, self.gave_up, self.counts, self.change
        visit = Visit(self.context.router.route, self.puzzle.id, self.played, *figures)
        puzzle_visit.write(self.context.tab_store, visit)
        self.context.go(study.stage(self.context.store, game, start, self.board.flipped))

    def on_copy_link(self) -> None:
        link = f"{self.context.host.address}#/puzzle/{self.puzzle.id}"

        def done(copied: bool) -> None:
            if copied:
                self.context.tell(Message("The link to this puzzle is copied."), briefly=True)
            else:
                self.context.dialog = CopyDialog(Message("The link to this puzzle"), link)

        self.context.host.copy(link, done)

    def printed(self) -> Content:
        """Give a sheet only once the puzzle is decided, since it has the answer on it."""
        return printing.sheets_of([self.puzzle]) if self.is_decided else None
