"""What screens have in common.

A control with `data-action="undo"` calls `on_undo` of the dialog, the screen or the app, whichever
has it first, with its `data-value` if it has one. A form's or a field's values come as keywords.
"""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple, Self

from lasca.message import Message
from lasca.render.markup import Content, Markup
from lasca.ui.board.widget import BoardWidget


class Shortcut(NamedTuple):
    action: str
    meaning: Message


class Screen:
    """What a route shows. It is dropped when the player leaves, so what must last is stored."""

    section: ClassVar[str]  # The route of the tab that it belongs under.
    title: Message
    keys: ClassVar[dict[str, Shortcut]] = {}
    board: BoardWidget | None = None
    render: Callable[[], Markup]

    def drawn_by(self, view: Callable[[Self], Markup]) -> Self:
        """Give the screen its view. The route does this, so the screen need not import the view."""
        self.render = partial(view, self)
        return self

    @property
    def handlers(self) -> list[object]:
        """The objects whose `on_` methods answer this screen's controls."""
        return [self]

    @property
    def keeps_device_awake(self) -> bool:
        return False

    @property
    def is_at_rest(self) -> bool:
        """Whether the player is between tasks, so that advice would interrupt nothing."""
        return self.board is None

    def leave(self) -> None:
        """Cancel timers as the screen closes. The router cancels the job in `Context.engine`."""

    def visibility_changed(self, visible: bool) -> None:
        """Called when the tab is hidden, or shown again."""

    def storage_changed(self) -> None:
        """Called when another tab, an import or an undo has written to the storage."""

    def settings_changed(self) -> None:
        pass

    def printed(self) -> Content:
        """What Print should print in place of the screen."""
        return None

    def on_type_move(self, text: str) -> None:
        if self.board:
            self.board.type(text)

    def on_cancel(self) -> None:
        if self.board:
            self.board.cancel()

    def on_flip(self) -> None:
        if self.board:
            self.board.flip()
