"""Playing out a won ending against the computer's best defence."""

from functools import partial
from typing import Any

from lasca.coach.endings.collection import Ending, endings
from lasca.coach.endings.ideas import Idea
from lasca.coach.puzzles.answers import Answers
from lasca.coach.puzzles.days import day_of
from lasca.message import Message
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.storage import training
from lasca.text import game as words
from lasca.text.language import _, ngettext, say
from lasca.ui.context import Context
from lasca.ui.exercise.screen import Phase
from lasca.ui.train.drill import Drill
from lasca.ui.widgets.status import Status
from lasca.worker.training import Defend, FindWin, Prospect

# Each idea's name, and the advice that goes with it.
IDEAS = {
    Idea.HUNT: (
        Message("More columns win"),
        Message("Use your columns together, and push the enemy to the edge."),
    ),
    Idea.DUEL: (
        Message("One against one"),
        Message("Leave the enemy only moves that let you capture."),
    ),
    Idea.BLOCK: (
        Message("Blocking"),
        Message("You also win when the enemy has men but cannot move."),
    ),
    Idea.PROMOTE: (
        Message("Make an officer"),
        Message("The quickest win needs an officer. Get a soldier to the last row."),
    ),
    Idea.OFFER: (
        Message("Give a man away"),
        Message("Let the enemy capture. It must, even when that is bad for it."),
    ),
    Idea.RESCUE: (
        Message("Free your prisoners"),
        Message("Capture a commander, and your men under it can fight again."),
    ),
}


class EndingScreen(Drill):
    """One ending. `reached` is the last node that is known to be won, where Try again goes."""

    title = Message("Won endings")

    def __init__(self, context: Context, ending: Ending) -> None:
        start = Node(ending.position)
        super().__init__(context, f"/train/endings/{ending.id}", start)
        self.ending = ending
        self._wins_in[start] = ending.wins_in
        self._hinted: list[Move] = []
        self._latest = start  # The node after the player's latest move.
        self._is_doubtful = False
        self.begin(start, Answers(()))
        if place := self._left_at:
            self.reached, self.is_flawless = self._last_won(place.node), place.is_flawless
            self._show(place.node, Phase.SOLVED if place.is_solved else Phase.ASKING)

    def _last_won(self, node: Node) -> Node:
        return next(each for each in node.back_to_start() if each in self._wins_in)

    def note_help(self) -> None:
        training.note_help(self.context.store, self.ending.id, day_of(self.context.host.now()))

    @property
    def expected(self) -> list[Move]:
        """The move that the hint shows. The player may make any other that keeps the win."""
        return self._hinted

    def on_hint(self, _kind: str = "") -> None:
        if self.phase is not Phase.ASKING:
            return
        self.note_help()
        if self._hinted:
            super().on_hint()
        else:
            self.context.engine.ask(FindWin(), self.board.node, self._hear_hint)

    def on_undo(self) -> None:
        """Go back to the player's turn before this one."""
        node = self.board.node
        turns = (each for each in node.back_to_start() if each.position.turn is self.solver)
        if earlier := next((each for each in turns if each is not node), None):
            self.context.engine.cancel()
            self.reached = self._last_won(earlier)
            self._hinted, self.hints = [], 0
            self.is_flawless = self._is_doubtful = False
            self._show(earlier, Phase.ASKING)

    def _hear_hint(self, move: str) -> None:
        self._hinted = [Move.parse(move)]
        super().on_hint()

    def _try(self, move: Move) -> None:
        self.context.engine.cancel()
        self._latest = self.board.node.play(move)
        self._hinted, self.hints, self._is_doubtful = [], 0, False
        if not self._ends_at(self._latest):
            self._show(self._latest, Phase.WATCHING, animate=True)
            self.context.engine.ask(Defend(), self._latest, self._hear_defence)

    def _hear_defence(self, answer: list[Any]) -> None:
        move, prospect, wins_in = answer
        self._then(partial(self._defend, self._latest.play(move), Prospect(prospect), wins_in), 0.2)

    def _defend(self, node: Node, prospect: Prospect, wins_in: int | None) -> None:
        if self._ends_at(node):
            return
        self._is_doubtful = prospect is Prospect.DOUBTFUL
        if prospect is Prospect.WON:
            self.reached, self._wins_in[node] = node, wins_in
        is_gone = prospect is Prospect.LOST
        self.is_flawless &= not is_gone
        self._show(node, Phase.MISTAKEN if is_gone else Phase.ASKING, animate=True)

    def _ends_at(self, node: Node) -> bool:
        if not node.outcome:
            return False
        if node.outcome.winner is self.solver:
            self._show(node, Phase.SOLVED, animate=True)
            self.note_solved()
        else:
            self.is_flawless = False
            self._show(node, Phase.MISTAKEN, animate=True)
        return True

    def note_solved(self) -> None:
        store, ending_id = self.context.store, self.ending.id
        was_helped = ending_id in training.helped_endings(store, day_of(self.context.host.now()))
        training.note_win(store, ending_id, self.is_flawless and not was_helped)
        self._then(lambda: self.context.sound("win"), pause=0)

    def go_on(self) -> None:
        """Open the next ending that has not been won, or else the list."""
        ids, won = list(endings()), training.won_endings(self.context.store)
        later = ids[ids.index(self.ending.id) :] + ids
        following = next((each for each in later if each not in won), "")
        self.context.go(f"/train/endings/{following}".removesuffix("/"), replace=True)

    # The words.

    @property
    def next_label(self) -> str:
        return _("Next ending")

    def asking(self) -> Status:
        node = self.board.node
        if self.hints:
            return Status(_("Hint"), self.hint())
        headline = self.turn_headline()
        if self._is_doubtful:
            return Status(
                headline, _("The computer no longer sees a win. You can play on, or undo.")
            )
        if count := self._wins_in.get(node):
            headline = ngettext("Win in {count} move", "Win in {count} moves", count)
        return Status(headline, self.account(node) or say(IDEAS[self.ending.idea][1]))

    def watching(self) -> Status:
        return Status(_("The computer is defending"), self.account(self.board.node))

    def mistaken(self) -> Status:
        defender, outcome = self.solver.opponent, self.board.node.outcome
        if outcome:
            result, reason = words.result(outcome), words.reason(outcome)
            why = _("{result}. {reason}", result=result, reason=reason)
        else:
            why = _("{side} wins by force.", side=defender)
        # After moves whose worth is not known, the win may have gone earlier.
        headline = _("The win is gone")
        if self._latest.parent is self.reached:
            headline = _("{move} lets the win go", move=self._latest.move)
        return Status(headline, why, tone="warning")

    def solved(self) -> Status:
        count, least = (self.board.node.depth + 1) // 2, self.ending.wins_in
        took = ngettext("You won in {count} move.", "You won in {count} moves.", count)
        best = ngettext(
            "It can be done in {count} move.",
            "It can be done in {count} moves.",
            least,
        )
        detail = f"{took} {best}" if count > least else took
        return Status(_("You win"), detail, tone="result")
