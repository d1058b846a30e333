"""The editor's board, on which squares are touched and columns carried, with no rules."""

from typing import TYPE_CHECKING

from lasca.app.board import BoardControl
from lasca.render.board import BoardView
from lasca.rules.board import Board, Square

if TYPE_CHECKING:
    from lasca.app.study.editor import Editor


class EditorBoard(BoardControl):
    takes_typed_moves = False

    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor.app.host, editor.app.settings, lambda move: None)
        self._editor = editor
        self._under_pointer: Square | None = None

    def columns(self) -> Board:
        return self._editor.draft.columns

    def view(self) -> BoardView:
        return BoardView(
            self.columns(),
            self.settings["board"],
            self.flipped,
            numbered=self.settings["notation"] == "numbers",
            movable=self.columns(),
            selected=self._under_pointer if self.held else self._editor.square,
            held=self.held,
            cursor=self.cursor,
        )

    def press(self, square: Square) -> None:
        self.cursor, self._under_pointer = None, square

    def drag(self) -> None:
        self.held = self._under_pointer in self.columns()

    def release(self, square: Square | None) -> None:
        origin, carried = self._under_pointer, self.held
        self._under_pointer, self.held = None, False
        if not (origin and square):
            return
        if not carried:
            self.tap(origin)
        elif square != origin:
            self._editor.carry(origin, square)

    def tap(self, square: Square) -> None:
        self._editor.touch(square)

    def focus(self) -> None:
        self.cursor = self.cursor or self._editor.square or "d4"

    def cancel(self) -> None:
        self._under_pointer, self.held = None, False
        self._editor.select(None)
