"""The game on the analysis board.

Every change is saved and can be undone, and none rewrites a game that was played.
"""

import time
from collections.abc import Sequence
from functools import partial

from lasca.match.saved import SavedGame, new_id, player_name
from lasca.message import Message
from lasca.notation import pdn
from lasca.notation.errors import MAX_NESTING
from lasca.rules.board import Color
from lasca.rules.drawing import Arrow, Ring
from lasca.rules.errors import LascaError
from lasca.rules.game import Game
from lasca.rules.move import Move
from lasca.rules.node import Node, check_length
from lasca.rules.position import Position
from lasca.storage import identity, study, undo_steps
from lasca.storage.arrivals import Arrival, Arrivals, Fate
from lasca.storage.exports import published
from lasca.storage.library import unseat
from lasca.storage.revisions import GAME_ID
from lasca.storage.store import GAME
from lasca.storage.study import Place
from lasca.storage.undo_steps import UndoStep
from lasca.text.language import _, say
from lasca.ui.context import Context
from lasca.ui.importing import report

_UNDO_STEPS = 200
_UNDO_LETTERS = 20_000_000  # A phone has no room for 200 versions of a huge game.


def branches(node: Node) -> list[Node]:
    """The first move of each variation that the node is in, innermost first."""
    return [at for at in node.back_to_start() if at.parent and at.parent.children[0] is not at]


def loose(game: Game) -> SavedGame:
    """Wrap a game that is not in the library. Whoever played it, it cannot be played on here."""
    unseat(game)
    return SavedGame("", game)


class EditedGame:
    def __init__(self, context: Context, saved: SavedGame, node: Node) -> None:
        self._context = context
        self.saved, self.node = saved, node  # The node is the one on the board.
        self.earlier = undo_steps.versions(context.tab_store, saved)
        self.later: list[UndoStep] = []
        # The game as it was before the present change put it in the library.
        self._was_loose: UndoStep | None = None
        self._has_news = False  # A dialog has changed the game, and the screen has yet to hear.

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def is_blank(self) -> bool:
        game = self.game
        is_bare = not (game.root.children or game.root.comment or game.tags)
        return not self.saved.id and is_bare and game.start == Position()

    @property
    def is_stored(self) -> bool:
        return bool(self.saved.id) and GAME + self.saved.id not in self._context.store.unsaved

    def play(self, *moves: Move, keep: bool = True) -> None:
        """Go on from the node, and add the moves that are new.

        Without `keep`, no game is added to the library for them.
        """
        for move in moves:
            if self._follow(move):
                continue
            self._check(move)
            if keep:
                self._enter_for_change()
            if not self._follow(move):
                self._add(move, keep)

    def annotate(
        self, comment: str, lead_in: str, marks: tuple[int, ...], is_same_step: bool = False
    ) -> None:
        """Set the node's notes. With `is_same_step`, one Undo takes back the last change too."""
        self._enter_for_change()
        if not (is_same_step and self.earlier):
            self._before_change()
        node = self.node
        node.comment, node.lead_in, node.marks = comment, lead_in, marks
        self._has_news = True
        self._save()

    def go_to(self, moves: Sequence[Move]) -> None:
        """Prepare to change the node after these moves, which another tab may have deleted."""
        self._has_news |= self.catch_up()
        self._enter_for_change()
        if self.node.moves() != list(moves):
            self.node = self.game.root
            self.play(*moves)

    def draw(self, drawing: Arrow | Ring) -> None:
        """Add a drawing, in place of any on the same squares, or clear one that is just like it."""
        self._enter_for_change()
        drawings: list[Arrow | Ring] = [*self.node.arrows, *self.node.rings]
        others = [each for each in drawings if _squares(each) != _squares(drawing)]
        self.set_drawings(others if drawing in drawings else [*others, drawing])

    def set_drawings(self, drawings: list[Arrow | Ring]) -> None:
        self._enter_for_change()
        self._before_change()
        self.node.arrows = tuple(each for each in drawings if isinstance(each, Arrow))
        self.node.rings = tuple(each for each in drawings if isinstance(each, Ring))
        self._save()

    def promote(self) -> None:
        """Put the node's variation in the place of the line that it branches from."""
        if branches(self.node):
            self._enter_for_change()
        first = next(iter(branches(self.node)), None)
        if first and (parent := first.parent):
            self._rearrange(parent, [first, *(at for at in parent.children if at is not first)])
            self._save()

    def delete(self) -> None:
        if self.node.parent:
            self._enter_for_change()
        if parent := self.node.parent:
            self._rearrange(parent, [at for at in parent.children if at is not self.node])
            self.node = parent
            self._save()

    def keep(self) -> str:
        """Put the game in the library as it is, unless it is there, and return its id."""
        self._enter()
        return self.saved.id

    def save(self) -> None:
        """Put the game in the library, and tell the player what became of it."""
        arrival = self._enter()
        if arrival and arrival.fate is not Fate.NO_ROOM:  # Otherwise the app gives a warning.
            self._context.tell(partial(_news_of, arrival), briefly=not arrival.differences)

    def undo(self) -> None:
        """Take back the last change. If it made a new entry in the library, that goes too."""
        present, step = self._step(), self.earlier.pop()
        self.later.append(present)
        self._context.notices.dismiss()  # It may still tell of the change.
        if step.game_id == present.game_id:
            self._restore(step)
            return
        self._context.library.discard(present.game_id)
        if original := self._context.library.open(step.game_id):
            self.saved, self.node = original, step.place.find(original.game)
            # Play may have gone on in it, which an older version must not overwrite.
            if pdn.write(original.game) != step.pdn:
                self.earlier = []
            undo_steps.keep_versions(self._context.tab_store, original, self.earlier)
        else:
            self.earlier = [] if step.game_id else self.earlier
            self._let_loose(step)

    def redo(self) -> None:
        self.earlier.append(self._step())
        self._restore(self.later.pop())

    def catch_up(self) -> bool:
        """Take over what another tab has done. Return whether the screen must set it out anew."""
        library, has_news, self._has_news = self._context.library, self._has_news, False
        if not (self.saved.id and library.is_behind(self.saved)):
            return has_news
        self.earlier, self.later = [], []
        if theirs := library.open(self.saved.id):
            self._turn_to(theirs)
        else:
            self._let_loose(self._step())
        return True

    def _follow(self, move: Move) -> bool:
        """Go to the child that has this move, if there is one."""
        child = next((child for child in self.node.children if child.move == move), None)
        self.node = child or self.node
        return child is not None

    def _check(self, move: Move) -> None:
        node = self.node
        check_length(node.depth + 1)
        if node.children and len(branches(node)) >= MAX_NESTING:
            limit = Message("Variations can go no more than {limit} deep.", limit=MAX_NESTING)
            raise LascaError(limit)
        node.position.find_move(move)

    def _add(self, move: Move, keep: bool) -> None:
        game, is_at_end = self.game, self.node is self.game.end
        # A move at the end may complete a record that was typed in, but never a game played here.
        completes = is_at_end and not (self.saved.seats or game.end.outcome)
        self._before_change(is_at_end and not completes, keep)
        self.node = self.node.add(move)
        declared = game.declared if completes else None
        if declared and self.node.outcome and self.node.outcome.winner is declared.winner:
            game.declared = None
        self._save(keep)
        if declared and self.is_stored:
            self._context.tell(Message("The move is added to the end of the game."), briefly=True)

    def _turn_to(self, saved: SavedGame) -> None:
        """Show another version of the game, at the same move or as near to it as that goes."""
        moves = self.node.moves()
        self.saved, self.node = saved, saved.game.root
        for move in moves:
            if not self._follow(move):
                break

    def _enter(self) -> Arrival | None:
        """Put a loose game in the library, or join it to its version there and turn to that."""
        if self.saved.id:
            return None
        context, place = self._context, Place.of(self.node)
        if self.is_blank:
            self._give_id()
        arrivals = Arrivals(context.store, context.library)
        arrival = arrivals.add_game(self.game.copy(), self.saved.flipped)
        arrivals.finish()
        arrivals.batch.hold()
        if saved := context.library.open(arrival.game_id):
            self._turn_to(saved)
            self.node = place.find(saved.game) if arrival.fate is Fate.ADDED else self.node
            study.drop_loose(context.store)
        self.earlier, self.later, self._has_news = [], [], True
        context.matches.catch_up_all()
        return arrival

    def _enter_for_change(self) -> None:
        """Put a game from elsewhere in the library now, while its moves still identify it."""
        if self.saved.id or not self.game.root.children:
            return
        earlier, step = self.earlier, self._step()
        arrival = self._enter()
        if arrival and arrival.fate is Fate.ADDED:
            self.earlier, self._was_loose = earlier, step
        elif arrival and arrival.fate is not Fate.NO_ROOM:
            self._context.tell(partial(_news_of, arrival), briefly=True)

    def _step(self) -> UndoStep:
        return UndoStep(self.saved.id, pdn.write(self.game), Place.of(self.node))

    def _restore(self, step: UndoStep) -> None:
        game = pdn.read(step.pdn)
        if step.game_id == self.saved.id:
            self.saved.game = game
        else:
            self.saved = SavedGame(step.game_id, game, self.saved.flipped)
        self.node = step.place.find(game)
        if step.game_id:
            self._save()
        else:
            self._let_loose(step)

    def _let_loose(self, step: UndoStep) -> None:
        self.saved = loose(pdn.read(step.pdn))
        self.node = step.place.find(self.game)
        self._put_loose(step.pdn)

    def _put_loose(self, text: str) -> None:
        for store in (self._context.store, self._context.tab_store):
            study.put_loose(store, text)

    def _rearrange(self, node: Node, children: list[Node]) -> None:
        self._before_change(children[:1] != node.children[:1] and not branches(node))
        self.game.rearrange(node, children)

    def _before_change(self, alters_main_line: bool = False, keep: bool = True) -> None:
        needs_copy = self._needs_copy(alters_main_line)
        was_loose, self._was_loose = self._was_loose, None
        step = was_loose if was_loose and not needs_copy else self._step()
        earlier = [] if was_loose and needs_copy else self.earlier
        kept = undo_steps.newest(earlier[1 - _UNDO_STEPS :], _UNDO_LETTERS)
        self.earlier, self.later = [*kept, step], []
        if needs_copy:
            self._become_copy(keep)
        elif not (keep or self.saved.id or GAME_ID in self.game.tags) and self.game.root.children:
            self.game.tags[GAME_ID] = identity.derived_id(self.game)

    def _needs_copy(self, alters_main_line: bool) -> bool:
        """Whether the change would alter how a game went, or disturb one in progress."""
        game, seats = self.game, self.saved.seats
        if seats and not game.outcome:
            return True  # Play goes on from the end of this tree, and taking a move back prunes it.
        has_players = bool(game.tags.keys() & {"White", "Black"})
        has_result = game.declared or "ResultNote" in game.tags or (game.outcome and has_players)
        return alters_main_line and bool(seats or has_result)

    def _become_copy(self, keep: bool) -> None:
        game, context = self.game, self._context
        if self.is_stored and keep:
            news = Message("The game stays in My games as it was played. This is now a copy.")
            context.tell(news, briefly=True)
        tags = published(game, context.settings["name"]).tags
        white, black = (player_name(tags, color) for color in Color)
        event = _("{white} – {black} (analysis)", white=white, black=black)
        dated = {name: text for name, text in tags.items() if name == "Date"}
        game.tags, game.declared = {"Event": event} | dated, None
        self.saved = SavedGame("", game, self.saved.flipped)

    def _give_id(self) -> str:
        """Give a game that was begun on this board its id and its date."""
        tags = self.game.tags
        if not (game_id := identity.own_id(self.game)):
            if not tags.keys() & {"Event", "White", "Black", "Date"}:
                tags["Date"] = time.strftime("%Y.%m.%d", time.localtime(self._context.host.now()))
            game_id = tags[GAME_ID] = new_id()
        return game_id

    def _save(self, keep: bool = True) -> None:
        saved, context = self.saved, self._context
        if not saved.id:
            game_id = self._give_id()
            if not keep:
                self._put_loose(pdn.write(self.game))
                return
            saved.id = game_id
            study.drop_loose(context.store)
        context.save(saved)
        self._has_news |= self.catch_up()  # The save may have been joined with another tab's.
        undo_steps.keep_versions(context.tab_store, self.saved, self.earlier)


def _news_of(arrival: Arrival) -> str:
    if arrival.fate is Fate.ADDED:
        return _("Saved in My games.")
    if arrival.fate is Fate.KNOWN:
        return _("This game is already in My games.")
    joined = _("This game was already in My games. The two versions are now joined.")
    return " ".join([joined, *map(say, report.disagreements(arrival)[:1])])


def _squares(drawing: Arrow | Ring) -> tuple[str, ...]:
    return (drawing.origin, drawing.target) if isinstance(drawing, Arrow) else (drawing.square,)
