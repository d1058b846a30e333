"""The game on the analysis board.

Every change is saved and can be undone, and none rewrites a game that was played.
"""

import time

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
from lasca.storage import study, study_work
from lasca.storage.exports import published
from lasca.storage.library import unseat
from lasca.storage.store import GAME
from lasca.storage.study import Place
from lasca.storage.study_work import Version
from lasca.text.language import _
from lasca.ui.context import Context

_UNDO_STEPS = 200
_UNDO_LETTERS = 20_000_000  # A phone has no room for 200 versions of a huge game.


def branches(node: Node) -> list[Node]:
    """The first move of each variation that the node is in, innermost first."""
    return [at for at in node.back_to_start() if at.parent and at.parent.children[0] is not at]


def loose(game: Game) -> SavedGame:
    """A game that is not in the library. Whoever played it, it is not to be played on here."""
    unseat(game)
    return SavedGame("", game)


class EditedGame:
    def __init__(self, context: Context, saved: SavedGame, node: Node) -> None:
        self._context = context
        self.saved, self.node = saved, node  # The node is the one on the board.
        self.earlier = study_work.versions(context.tab_store, saved)
        self.later: list[Version] = []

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

    def play(self, *moves: Move) -> None:
        """Go on from the node, and add the moves that are new."""
        for move in moves:
            node = self.node
            if any(child.move == move for child in node.children):
                self.node = node.play(move)
                continue
            check_length(node.depth + 1)
            if node.children and len(branches(node)) >= MAX_NESTING:
                limit = Message("Variations can go no more than {limit} deep.", limit=MAX_NESTING)
                raise LascaError(limit)
            node.position.find_move(move)
            self._before_change(alters_main_line=node is self.game.end)
            self.node = node.add(move)
            self._save()

    def annotate(self, comment: str, lead_in: str, marks: tuple[int, ...]) -> None:
        node = self.node
        if (comment, lead_in, marks) != (node.comment, node.lead_in, node.marks):
            self._before_change()
            node.comment, node.lead_in, node.marks = comment, lead_in, marks
            self._save()

    def draw(self, drawing: Arrow | Ring) -> None:
        """It replaces one of another colour on the same squares, and rubs out one just like it."""
        drawings: list[Arrow | Ring] = [*self.node.arrows, *self.node.rings]
        others = [each for each in drawings if _squares(each) != _squares(drawing)]
        self.set_drawings(others if drawing in drawings else [*others, drawing])

    def set_drawings(self, drawings: list[Arrow | Ring]) -> None:
        self._before_change()
        self.node.arrows = tuple(each for each in drawings if isinstance(each, Arrow))
        self.node.rings = tuple(each for each in drawings if isinstance(each, Ring))
        self._save()

    def promote(self) -> None:
        """Put the node's variation in the place of the line that it branches from."""
        first = next(iter(branches(self.node)), None)
        if first and (parent := first.parent):
            self._rearrange(parent, [first, *(at for at in parent.children if at is not first)])
            self._save()

    def delete(self) -> None:
        if parent := self.node.parent:
            self._rearrange(parent, [at for at in parent.children if at is not self.node])
            self.node = parent
            self._save()

    def keep(self) -> None:
        """Put the game in the library as it is."""
        if not self.saved.id:
            self.later = []
            self._save()

    def undo(self) -> None:
        """If the change made a new entry in the library, that goes too."""
        present, version = self._version(), self.earlier.pop()
        self.later.append(present)
        if version.game_id == present.game_id:
            self._restore(version)
            return
        self._context.library.discard(present.game_id)
        self._context.notices.dismiss()  # It may still tell of the copy.
        if original := self._context.library.open(version.game_id):
            self.saved, self.node = original, version.place.find(original.game)
            # Play may have gone on in it, which an older version must not overwrite.
            if pdn.write(original.game) != version.pdn:
                self.earlier = []
            study_work.keep_versions(self._context.tab_store, original, self.earlier)
        else:
            self.earlier = []
            self._let_loose(version)

    def redo(self) -> None:
        self.earlier.append(self._version())
        self._restore(self.later.pop())

    def catch_up(self) -> bool:
        """Take over what another tab has done to the game. False if it has done nothing."""
        library = self._context.library
        if not (self.saved.id and library.is_behind(self.saved)):
            return False
        self.earlier, self.later = [], []
        if theirs := library.open(self.saved.id):
            node = theirs.game.root
            for move in self.node.moves():
                if not (same := [child for child in node.children if child.move == move]):
                    break
                node = same[0]
            self.saved, self.node = theirs, node
        else:
            self._let_loose(self._version())
        return True

    def _version(self) -> Version:
        return Version(self.saved.id, pdn.write(self.game), Place.of(self.node))

    def _restore(self, version: Version) -> None:
        game = pdn.read(version.pdn)
        if version.game_id == self.saved.id:
            self.saved.game = game
        else:
            self.saved = SavedGame(version.game_id, game, self.saved.flipped)
        self.node = version.place.find(game)
        self._save()

    def _let_loose(self, version: Version) -> None:
        self.saved = loose(pdn.read(version.pdn))
        self.node = version.place.find(self.game)
        for store in (self._context.store, self._context.tab_store):
            study.put_loose(store, version.pdn)

    def _rearrange(self, node: Node, children: list[Node]) -> None:
        self._before_change(children[:1] != node.children[:1] and not branches(node))
        self.game.rearrange(node, children)

    def _before_change(self, alters_main_line: bool = False) -> None:
        needs_copy = self._needs_copy(alters_main_line)
        if needs_copy:
            self.keep()
        kept = study_work.newest(self.earlier[1 - _UNDO_STEPS :], _UNDO_LETTERS)
        self.earlier, self.later = [*kept, self._version()], []
        if needs_copy:
            self._become_copy()

    def _needs_copy(self, alters_main_line: bool) -> bool:
        """Whether the change would alter how a game went, or disturb one in progress."""
        game, seats = self.game, self.saved.seats
        if seats and not game.outcome:
            return True  # Play goes on from the end of this tree, and taking a move back prunes it.
        has_players = bool(game.tags.keys() & {"White", "Black"})
        has_result = game.declared or "ResultNote" in game.tags or (game.outcome and has_players)
        return alters_main_line and bool(seats or has_result)

    def _become_copy(self) -> None:
        game, context = self.game, self._context
        if self.is_stored:
            news = _("The game stays in My games as it was played. This is now a copy.")
            context.tell(news, briefly=True)
        tags = published(game, context.settings["name"]).tags
        white, black = (player_name(tags, color) for color in Color)
        event = _("{white} – {black} (analysis)", white=white, black=black)
        dated = {name: text for name, text in tags.items() if name == "Date"}
        game.tags, game.declared = {"Event": event} | dated, None
        self.saved = SavedGame("", game, self.saved.flipped)

    def _save(self) -> None:
        saved, tags, context = self.saved, self.game.tags, self._context
        if not saved.id:
            saved.id = tags["GameId"] = new_id()
            study.drop_loose(context.store)
            if not tags.keys() & {"Event", "White", "Black"}:
                today = time.strftime("%Y.%m.%d", time.localtime(context.host.now()))
                tags |= {"Event": _("Analysis"), "Date": tags.get("Date", today)}
        context.save(saved)
        study_work.keep_versions(context.tab_store, saved, self.earlier)


def _squares(drawing: Arrow | Ring) -> tuple[str, ...]:
    return (drawing.origin, drawing.target) if isinstance(drawing, Arrow) else (drawing.square,)
