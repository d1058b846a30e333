"""The position editor."""

from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from lasca.match.saved import SavedGame
from lasca.message import Message
from lasca.rules.errors import LascaError, MalformedFenError
from lasca.rules.game import Game
from lasca.storage import editor, study
from lasca.text.language import _
from lasca.ui.context import Context
from lasca.ui.editor.board import EditorBoard
from lasca.ui.editor.draft import Draft
from lasca.ui.editor.editing import Editing
from lasca.ui.new_game.dialog import NewGameDialog
from lasca.ui.screen import Screen, Shortcut
from lasca.ui.share.dialog import ShareDialog
from lasca.ui.study.fair_play import allow_help
from lasca.ui.study.paste import PasteDialog
from lasca.ui.widgets.copy import CopyDialog
from lasca.ui.widgets.menu import Menu, MenuItem


class EditorScreen(Screen):
    section = "/analysis"
    title = Message("Position editor")
    keys: ClassVar = {
        "f": Shortcut("flip", Message("Flip the board")),
        "u": Shortcut("undo", Message("Undo")),
        "p": Shortcut("change_rank", Message("Make the chosen man an officer or a soldier")),
        "Delete": Shortcut("remove_man", Message("Take this man off")),
    }
    board: EditorBoard

    def __init__(self, context: Context) -> None:
        self._context = context
        self.editing = Editing(self._stored_drafts(), self._save)
        self.board = EditorBoard(context.host, context.settings, self.editing)
        self.board.flipped = editor.read(context.store).flipped

    @property
    def handlers(self) -> list[object]:
        return [self, self.editing]

    def storage_changed(self) -> None:
        editing, drafts = self.editing, self._stored_drafts()
        if drafts[-1] != editing.draft:
            editing.drafts = drafts
            editing.select(None)

    def on_flip(self) -> None:
        self.board.flip()
        self._save()

    def on_menu(self) -> None:
        self._context.dialog = Menu(
            lambda: [
                MenuItem("reset", "restart", _("Starting position")),
                MenuItem("flip", "flip", _("Flip the board")),
                MenuItem("copy_fen", "link", _("Copy as text (FEN)")),
                MenuItem("share", "share", _("Share"), bool(self.editing.position)),
            ]
        )

    def on_paste(self) -> None:
        self._context.dialog = _DraftDialog(self._take)

    def on_copy_fen(self) -> None:
        context, text = self._context, self.editing.draft.fen()

        def copied(succeeded: bool) -> None:
            if succeeded:
                context.tell(Message("The position is copied as text (FEN)."), briefly=True)
            else:
                context.dialog = CopyDialog(Message("FEN"), text)

        context.host.copy(text, copied)

    def on_play(self) -> None:
        if position := self.editing.position:
            game = Game(position)
            if not allow_help(self._context, SavedGame("", game), game.root):
                return
            color = position.turn.name.lower()
            self._context.dialog = NewGameDialog(self._context, position, color=color)

    def on_analyse(self) -> None:
        if position := self.editing.position:
            store, flipped = self._context.store, self.board.flipped
            self._context.go(study.stage(store, Game(position), flipped=flipped))

    def on_share(self) -> None:
        if position := self.editing.position:
            game = Game(position)
            self._context.dialog = ShareDialog(self._context, game, game.root, self.board.flipped)

    def _take(self, draft: Draft) -> None:
        self._context.dialog = None
        self.editing.change(draft)

    def _stored_drafts(self) -> list[Draft]:
        drafts = []
        for text in editor.read(self._context.store).fens:
            with suppress(LascaError):  # Only a damaged entry has more than 11 men a side.
                drafts.append(Draft.from_fen(text))
        return drafts or [Draft({})]

    def _save(self) -> None:
        fens = [draft.fen() for draft in self.editing.drafts]
        editor.write(self._context.store, editor.Drafts(fens, self.board.flipped))


class _DraftDialog(PasteDialog):
    """Reads a game's last position, or a FEN. An impossible FEN is taken, to be put right."""

    def __init__(self, take: Callable[[Draft], None]) -> None:
        super().__init__(lambda game: take(Draft(game.position.columns, game.position.turn)))
        self._take_draft = take

    def read(self, text: str) -> None:
        try:
            self._take_draft(Draft.from_fen(text))
        except MalformedFenError as fault:
            try:
                super().read(text)
            except LascaError:
                if text.count("/") > 2 and "\n" not in text.strip() and "://" not in text:
                    raise fault from None  # The text was meant to be a FEN.
                raise
