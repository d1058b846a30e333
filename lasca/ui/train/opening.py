"""Practising one opening by heart: the app plays the book's replies, and checks each move."""

import random
from functools import partial
from typing import Any, NamedTuple

from lasca.coach.puzzles.answers import Answers
from lasca.coach.puzzles.days import day_of
from lasca.coach.puzzles.repetition import Try
from lasca.coach.repertoire import FIRST_MOVES, Repertoire, replies
from lasca.coach.review.gain import Aim, Gain
from lasca.engine.book import BookMove, book_key, book_moves
from lasca.engine.symmetry import mirror_move
from lasca.message import Message
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position
from lasca.storage import training
from lasca.storage.training import Recall
from lasca.text import moves
from lasca.text.language import _, ngettext
from lasca.ui.context import Context
from lasca.ui.exercise.screen import Phase
from lasca.ui.train.drill import Drill
from lasca.ui.widgets.status import Status
from lasca.worker.training import Refute


class Coverage(NamedTuple):
    """How many of an opening's positions are known, how many are due, and how many there are."""

    known: int
    due: int
    positions: int


class Knowledge:
    """What the player knows with one side, as it was stored when this was made."""

    def __init__(self, context: Context, side: Color) -> None:
        self.recalls, self._today = training.recalls(context.store), day_of(context.host.now())
        preferred = {key: move for key, (_, move) in self.recalls.items() if move is not None}
        self.repertoire = Repertoire(side, preferred)

    def is_due(self, key: int) -> bool:
        return key in self.recalls and self.recalls[key].card.is_due(self._today)

    def is_known(self, key: int) -> bool:
        """Whether the last try that counted was right at once."""
        return key in self.recalls and self.recalls[key].card.last is Try.SOLVED

    def of(self, name: str) -> Coverage:
        keys = self.repertoire.choices(Position().play(FIRST_MOVES[name]), 1)
        return Coverage(sum(map(self.is_known, keys)), sum(map(self.is_due, keys)), len(keys))


class OpeningScreen(Drill):
    title = Message("Openings by heart")

    def __init__(self, context: Context, side: Color, name: str) -> None:
        super().__init__(context, f"/train/openings/{side.name.lower()}/{name}", Node(Position()))
        self.side, self.name, self.knowledge = side, name, Knowledge(context, side)
        self._chance = random.Random(context.host.now())
        # The positions that were missed on this visit, and have not been played right since.
        self._missed: set[int] = set()
        self.go_on()
        if place := self._left_at:
            node = place.node
            self.begin(node.line()[self.start.depth], Answers(()))
            self.reached, self.is_flawless = node, place.is_flawless
            if place.is_helped:
                self._helped.add(node)
            self._show(node, Phase.SOLVED if place.is_solved else Phase.ASKING)

    def note_help(self) -> None:
        if self.phase is Phase.ASKING:
            self._note(Try.SHOWN)
            self._note_place()

    def go_on(self) -> None:
        first = Move.parse(FIRST_MOVES[self.name])
        if self.side is Color.BLACK and self._chance.random() < 0.5:
            first = mirror_move(first)
        start = Node(Position()).play(first)
        if self.side is Color.WHITE:
            start = start.play(*start.position.legal_moves())  # Black must capture.
        self._replies: dict[Node, list[Move]] = {}
        self._helped, self.is_flawless = set(), True
        self._gain: Gain | None = None
        self.begin(start, Answers(()))

    @property
    def expected(self) -> list[Move]:
        node = self.reached
        if node.position.turn is self.side:
            return self.knowledge.repertoire.own_moves(node.position)
        if node not in self._replies:
            self._replies[node] = self._reply(node)
        return self._replies[node]

    def storage_changed(self) -> None:
        self.knowledge = Knowledge(self.context, self.side)

    def _reply(self, node: Node) -> list[Move]:
        """One likely reply, or none at the line's end. It leads to what most needs practice."""
        knowledge, weights = self.knowledge, replies(node.position)
        ahead = {
            move: knowledge.repertoire.choices(node.position.play(move), node.ply + 1)
            for move in weights
        }
        needs = (
            self._missed.__contains__,
            knowledge.is_due,
            lambda key: key not in knowledge.recalls,
            lambda key: True,
        )
        for is_needed in needs:
            if found := [move for move in weights if any(map(is_needed, ahead[move]))]:
                return self._chance.choices(found, [weights[move] for move in found])
        return []

    # The player's moves.

    def _try(self, move: Move) -> None:
        is_sound = move in self.expected
        self._note(Try.SOLVED if is_sound else Try.FAILED, move if is_sound else None)
        super()._try(move)

    def on_hint(self, _kind: str = "") -> None:
        self.note_help()
        super().on_hint()

    def _note(self, last: Try, sound: Move | None = None) -> None:
        """Store a try. Only the first at each turn says whether the position is known."""
        node, store = self.reached, self.context.store
        if len(node.position.legal_moves()) == 1:
            return
        key = book_key(node.position)
        card, preferred = training.recalls(store).get(key, Recall())
        if node not in self._helped:
            card = card.after(last, self.context.host.now())
            (self._missed.discard if sound else self._missed.add)(key)
        if sound:
            preferred = book_key(node.position.play(sound))
        else:
            self._helped.add(node)
            self.is_flawless = False
        training.note_recall(store, key, Recall(card, preferred))
        self.storage_changed()

    def note_mistake(self) -> None:
        self._gain, move = None, self.tried[-1]
        hear = partial(self._hear_why, self.reached.play(move))
        self.context.engine.ask(Refute(str(move)), self.reached, hear)

    def _hear_why(self, after: Node, answer: list[Any]) -> None:
        gain, line = answer
        if self.phase is Phase.MISTAKEN and self.board.node is after:
            self._gain = Gain.from_json(gain) if gain else None
            if line:
                self._then(partial(self._rebut, after, tuple(map(Move.parse, line))))

    def note_solved(self) -> None:
        """Do nothing, since each position was stored as it was played."""

    # The words.

    @property
    def next_label(self) -> str:
        return _("Next line")

    def asking(self) -> Status:
        if self.hints:
            return Status(_("Hint"), self.hint())
        headline = _("Find a good move")
        if len(self.reached.position.legal_moves()) == 1:
            headline = self.turn_headline()
        return Status(headline, self.account(self.reached))

    def watching(self) -> Status:
        return Status(_("Good"), self._standing(self.reached))

    def mistaken(self) -> Status:
        played, best = self._entry(self.reached, self.tried[-1]), book_moves(self.reached)[0]
        if played.winner is self.side.opponent:
            said = [_("{move} loses by force.", move=self.tried[-1])]
        else:
            said = [
                _(
                    "After {move} your winning chances are {percent}%."
                    " The best move gives {more}%.",
                    move=self.tried[-1],
                    percent=moves.percent(played.chances),
                    more=moves.percent(best.chances),
                )
            ]
        if self._gain and self._gain.aim is Aim.MEN:
            said.append(ngettext("You lose a man.", "You lose {count} men.", self._gain.amount))
        if self.board.node.depth > self.reached.depth + 1:
            said.append(_("The board shows how the game goes on."))
        return Status(_("There is a better move"), " ".join(said), tone="warning")

    def solved(self) -> Status:
        missed = _("What you missed comes back in the next lines, and again tomorrow.")
        return Status(
            _("End of this line"),
            self._standing(self.reached) if self.is_flawless else missed,
            tone="result",
        )

    def _standing(self, node: Node) -> str:
        """What the player's move that led to the node is worth."""
        if not (node.parent and node.move):
            return ""
        entry = self._entry(node.parent, node.move)
        if entry.winner:
            return _("{side} wins by force.", side=entry.winner)
        return _("Your winning chances: {percent}%.", percent=moves.percent(entry.chances))

    @staticmethod
    def _entry(node: Node, move: Move) -> BookMove:
        return next(each for each in book_moves(node) if move in (each.move, each.mirror))
