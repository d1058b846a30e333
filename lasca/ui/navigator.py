"""Stepping through a game, on every screen that shows one."""

from collections.abc import Callable
from typing import ClassVar

from lasca.message import Message
from lasca.render.markup import Markup
from lasca.rules.node import Node
from lasca.text.language import _
from lasca.ui.screen import Shortcut
from lasca.ui.widgets.controls import icon_button, tool


class Navigator:
    """Steps back and forth. List it in a screen's `handlers`, and add `keys` to the screen's."""

    keys: ClassVar = {
        "ArrowLeft": Shortcut("back", Message("Previous move")),
        "ArrowRight": Shortcut("forward", Message("Next move")),
        "Home": Shortcut("first", Message("Go to the start")),
        "End": Shortcut("last", Message("Go to the last move")),
        "f": Shortcut("flip", Message("Flip the board")),
    }

    def __init__(self, shown: Callable[[], Node], show: Callable[[Node], None]) -> None:
        self._shown, self._show = shown, show

    def on_first(self) -> None:
        self._show(self._shown().line()[0])

    def on_back(self) -> None:
        if parent := self._shown().parent:
            self._show(parent)

    def on_forward(self) -> None:
        if children := self._shown().children:
            self._show(children[0])

    def on_last(self) -> None:
        node = self._shown()
        while node.children:
            node = node.children[0]
        self._show(node)

    def arrows(self) -> list[Markup]:
        """The buttons for the start, the previous move, the next move and the end, as icons."""
        node = self._shown()
        can_go_back, can_go_on = node.parent is not None, bool(node.children)
        return [
            icon_button("first", "first", _("Go to the start"), can_go_back),
            icon_button("back", "back", _("Previous move"), can_go_back),
            icon_button("forward", "forward", _("Next move"), can_go_on),
            icon_button("last", "last", _("Go to the last move"), can_go_on),
        ]

    def tools(self) -> list[Markup]:
        """Back and Next, for the row of buttons under the board."""
        node = self._shown()
        return [
            tool("back", "back", _("Back"), node.parent is not None),
            tool("forward", "forward", _("Next"), bool(node.children)),
        ]
