"""The editor's board, on which squares are touched and columns carried."""

from lasca.host import Host
from lasca.render.board import BoardView
from lasca.rules.board import Square
from lasca.storage.settings import Settings
from lasca.ui.board.widget import BoardWidget
from lasca.ui.editor.editing import Editing


class EditorBoard(BoardWidget):
    def __init__(self, host: Host, settings: Settings, editing: Editing) -> None:
        super().__init__(host, settings)
        self._editing = editing

    def contents(self) -> BoardView:
        columns = self._editing.draft.columns
        return BoardView(columns, movable=columns, selected=self._editing.square)

    def fen(self) -> str:
        """The position as text, or nothing while it is not possible."""
        return self._editing.draft.fen() if self._editing.position else ""

    def choose(self, square: Square) -> None:
        self._editing.touch(square)

    def can_carry(self, square: Square) -> bool:
        return square in self._editing.draft.columns

    def drop(self, origin: Square, target: Square) -> None:
        self._editing.carry(origin, target)

    def cancel(self) -> None:
        super().cancel()
        self._editing.select(None)
