"""The position in the editor, what is chosen in it, and the changes that can be made to it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from lasca.rules import fen
from lasca.rules.board import Color, Column, Square
from lasca.rules.errors import LascaError
from lasca.rules.position import Position
from lasca.ui.editor.draft import Draft

# Any other tool is a man, to be added wherever the board is touched.
HAND, ERASER = "hand", "eraser"


class Editing:
    def __init__(self, drafts: list[Draft], save: Callable[[], None]) -> None:
        self.drafts, self._save = drafts, save  # The one on the board is last.
        self.tool = HAND
        self.square: Square | None = None  # The chosen square, whose men show beside the board.
        self.man = 0  # The chosen man of that column, counted from the top.
        self.refusal: LascaError | None = None

    @property
    def draft(self) -> Draft:
        return self.drafts[-1]

    @property
    def column(self) -> Column:
        return self.draft.columns.get(self.square or "", "")

    @property
    def position(self) -> Position | None:
        with suppress(LascaError):
            return self.draft.position()
        return None

    def change(self, draft: Draft, square: Square | None = None, man: int = 0) -> None:
        if draft != self.draft:
            self.drafts.append(draft)
            self._save()
        self.select(square, man)

    def select(self, square: Square | None, man: int = 0) -> None:
        self.square, self.refusal = square if square in self.draft.columns else None, None
        self.man = max(0, min(man, len(self.column) - 1))

    # The board.

    def touch(self, square: Square) -> None:
        column = self.draft.columns.get(square, "")
        if self.tool == ERASER:
            self.change(self.draft.with_column(square, column[1:]), square)
        elif self.tool != HAND:
            self._add(square, self.tool)
        elif self.square and not column:
            self.carry(self.square, square)
        else:
            self.select(None if square == self.square else square)

    def carry(self, origin: Square, target: Square) -> None:
        self.change(self.draft.moved(origin, target))

    def _add(self, square: Square, man: str) -> None:
        try:
            draft = self.draft.with_man(square, man)
        except LascaError as error:
            self.refusal = error
        else:
            column = draft.columns[square]
            self.change(draft, square, 0 if column[0] == man else len(column))

    # The men of the chosen column.

    def on_pick_man(self, place: str) -> None:
        self.select(self.square, int(place))

    def on_change_rank(self) -> None:
        self._replace_man(self.column[self.man : self.man + 1].swapcase())

    def on_remove_man(self) -> None:
        self._replace_man("")

    def on_shift_man(self, step: str) -> None:
        men, place = list(self.column), self.man + int(step)
        if self.square and 0 <= place < len(men):
            men.insert(place, men.pop(self.man))
            self.change(self.draft.with_column(self.square, "".join(men)), self.square, place)

    def _replace_man(self, new: str) -> None:
        if self.square:
            column = self.column[: self.man] + new + self.column[self.man + 1 :]
            self.change(self.draft.with_column(self.square, column), self.square, self.man)

    # The whole position.

    def on_choose(self, tool: str = "", turn: str = "") -> None:
        if tool:
            self.tool = tool
            self.select(None)
        if turn:
            self.change(replace(self.draft, turn=Color(turn)), self.square, self.man)

    def on_undo(self) -> None:
        if len(self.drafts) > 1:
            self.drafts.pop()
            self._save()
            self.select(self.square, self.man)

    def on_clear(self) -> None:
        self.change(Draft({}, self.draft.turn))
        self.tool = "w" if self.tool in (HAND, ERASER) else self.tool

    def on_reset(self) -> None:
        self.change(Draft.from_fen(fen.START))
