"""The dialog that turns a stretch of the analysis board's line into an exercise."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from lasca.coach import homework
from lasca.coach.homework import MAX_ANSWER_PLIES, MAX_TASK, Alternative, Assignment
from lasca.match.saved import SavedGame, new_id
from lasca.message import Message
from lasca.render.board import thumbnail
from lasca.render.markup import Content, Markup, tag
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position
from lasca.storage.homework import ExerciseSet, ExerciseSets
from lasca.text import moves
from lasca.text.language import _, say
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.homework import links, sending
from lasca.ui.notices import Offer
from lasca.ui.study.fair_play import FairPlay
from lasca.ui.widgets.controls import Button, button, dialog, drop_down, switch
from lasca.worker.client import JobSlot
from lasca.worker.homework import CheckMove

_SAME_SITTING_SECONDS = 6 * 3600  # After this long, an exercise is likely meant for a new set.


class Check(NamedTuple):
    """What the engine makes of one move of the answer."""

    is_beaten: bool
    others: list[Move]


class MakingDialog(Dialog):
    def __init__(self, context: Context, saved: SavedGame, node: Node) -> None:
        """Open on a game that has moves. The answer begins after the node, if a move follows it."""
        self._context, self._saved, self._engine = context, saved, JobSlot(context.worker)
        self._line = next(end for end in node.tree() if not end.children).line()
        self._checks: dict[Node, Check] = {}
        self._stored = ExerciseSets(context.store)
        self._sets = [each for each in self._stored.all() if each.is_own]
        since = context.host.now() - _SAME_SITTING_SECONDS
        self._set_id = next((each.id for each in self._sets if each.updated > since), "")
        # An author who has just played the answer from a set-up position stands at its end.
        is_whole = node.depth <= MAX_ANSWER_PLIES + 1 and saved.game.start != Position()
        self._choose_first(node.depth + 1 if node.children else 1 if is_whole else node.depth)
        asked = self._line[0].comment if self._first == 1 else ""
        self._task = asked if len(asked) <= MAX_TASK else ""

    @property
    def _answer(self) -> list[Node]:
        return self._line[self._first : self._last + 1]

    @property
    def _ends(self) -> range:
        """The depths at which the answer can end, which is always with the solver's move."""
        return range(self._first, min(len(self._line), self._first + MAX_ANSWER_PLIES), 2)

    def _choose_first(self, depth: int) -> None:
        self._first = depth
        is_rest_of_long_game = len(self._line) - depth > MAX_ANSWER_PLIES + 1
        self._last = depth if is_rest_of_long_game else self._ends[-1]
        self._accepted = homework.marked_good(self._line[depth : self._ends[-1] + 1])
        self._check()

    def on_choose(self, **fields: str) -> None:
        for name, value in fields.items():
            match name.split():
                case ["first"]:
                    self._choose_first(int(value))
                case ["last"]:
                    self._last = int(value)
                    self._check()
                case ["task"]:
                    self._task = value
                case ["set"]:
                    self._set_id = value
                case ["accept", plies, move]:
                    change = self._accepted.add if value == "on" else self._accepted.discard
                    change((int(plies), Move.parse(move)))

    def on_add(self) -> None:
        if self._is_checking:
            return
        now, made = self._context.host.now(), homework.cut(self._answer, self._task, self._accepted)
        exercises = self._stored.get(self._set_id) or ExerciseSet(new_id(), True, now)
        # A new exercise replaces one with the same position, which is how an author corrects it.
        kept = [made if each.position == made.position else each for each in exercises.assignments]
        assignments = tuple(dict.fromkeys([*kept, made]))
        self._stored.put(replace(exercises, assignments=assignments, updated=now))
        self._context.go(f"{links.HOME}/{exercises.id}")
        if replaced := [each for each in exercises.assignments if each not in assignments]:
            self._context.tell(
                Message("This replaces the exercise that had the same position."),
                Offer(Message("Keep both"), partial(self._keep_too, exercises.id, replaced)),
            )

    def _keep_too(self, set_id: str, replaced: list[Assignment]) -> None:
        if exercises := self._stored.get(set_id):
            self._stored.put(replace(exercises, assignments=(*exercises.assignments, *replaced)))
            self._context.router.refresh()

    def close(self) -> None:
        self._engine.cancel()

    # The engine's check.

    @property
    def _unchecked(self) -> list[Node]:
        """The solver's moves that had an alternative, and that the engine has yet to weigh."""
        turns = [node for node in self._answer[::2] if node not in self._checks]
        return [node for node in turns if node.parent and node.parent.position.legal_moves()[1:]]

    @property
    def _is_checking(self) -> bool:
        return bool(self._unchecked) and self._may_check and not self._context.worker.has_failed

    def _check(self) -> None:
        self._engine.cancel()
        # The engine's verdict on a game that is still being played would be help with that game.
        fair_play, turns = FairPlay(self._context), self._line[self._first - 1 : self._last : 2]
        self._may_check = not any(fair_play.games_at(self._saved, node) for node in turns)
        if self._may_check and (unchecked := self._unchecked):
            self._engine.ask(CheckMove(), unchecked[0], partial(self._hear, unchecked[0]))

    def _hear(self, node: Node, answer: tuple[bool, list[str]]) -> None:
        self._checks[node] = Check(answer[0], list(map(Move.parse, answer[1])))
        self._check()

    # The markup.

    def render(self) -> Markup:
        start = self._line[self._first - 1].position
        pattern, flipped = self._context.settings["board"], start.turn is Color.BLACK
        task = tag(
            "input",
            name="task",
            value=self._task,
            maxlength=MAX_TASK,
            placeholder=_("Find the best move."),
            data_input="choose",
        )
        sets = [("", _("A new set")), *((each.id, _listed(each)) for each in self._sets)]
        return dialog(
            _("Share as exercise"),
            tag(
                "div",
                thumbnail(start.columns, pattern, flipped),
                tag(
                    "div",
                    self._move_list(
                        "first", _("First move"), range(1, len(self._line)), self._first
                    ),
                    self._move_list("last", _("Last move"), self._ends, self._last),
                ),
                class_="stretch",
            ),
            tag("div", self._findings(), role="status", class_="findings"),
            tag("label", _("What should the pupil do?"), task, class_="field"),
            drop_down("set", _("Add it to"), sets, self._set_id) if self._sets else None,
            footer=button(Button(_("Continue"), "add"), main=True, enabled=not self._is_checking),
            class_="making",
        )

    def _move_list(self, name: str, label: str, depths: range, chosen: int) -> Markup:
        options = [(str(depth), say(moves.numbered(self._line[depth]))) for depth in depths]
        return drop_down(name, label, options, str(chosen))

    def _findings(self) -> Content:
        findings = [self._finding(plies) for plies in range(0, len(self._answer), 2)]
        if self._is_checking:
            summary = _("The computer is checking the answer…")
        elif not self._may_check:
            summary = _("The answer is not checked, because you are still playing this game.")
        elif self._unchecked:
            summary = _("The computer could not check the answer.")
        elif any(map(self._doubt, self._answer)):
            summary = ""
        else:
            summary = _("The computer finds no other answer that is as good.")
        return [findings, summary and tag("p", summary, class_="note")]

    def _finding(self, plies: int) -> Content:
        node = self._answer[plies]
        check = self._checks.get(node, Check(False, []))
        marked = homework.marked_good(self._answer)
        others = [*check.others, *sorted((move for at, move in marked if at == plies), key=str)]
        doubt = self._doubt(node)
        return [
            doubt and tag("p", doubt, class_="doubt"),
            [self._switch((plies, move)) for move in dict.fromkeys(others)],
        ]

    def _doubt(self, node: Node) -> str:
        if not (check := self._checks.get(node)) or not check.others:
            return ""
        move, other = moves.numbered(node), check.others[0]
        if check.is_beaten:
            return _(
                "Check your answer. The computer finds {other} better than {move}.",
                move=move,
                other=other,
            )
        return _("The computer finds another move as good as {move}.", move=move)

    def _switch(self, alternative: Alternative) -> Markup:
        plies, move = alternative
        label = _("Accept {move} too", move=move)
        return switch(f"accept {plies} {move}", label, alternative in self._accepted)


def _listed(exercises: ExerciseSet) -> str:
    return f"{sending.title_of(exercises)} ({len(exercises.assignments)})"
