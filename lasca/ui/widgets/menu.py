"""Dialogs that only lead to a screen's own actions: its menu, and its questions."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from lasca.message import Message
from lasca.render.markup import Markup, tag
from lasca.text.language import Words, say
from lasca.ui.dialog import Dialog
from lasca.ui.widgets.controls import Button, action, button, dialog
from lasca.ui.widgets.icons import icon

_MORE = Message("More")


class MenuItem(NamedTuple):
    action: str
    picture: str
    label: str
    enabled: bool = True  # An item that cannot work now is left out.
    value: str | None = None


class Menu(Dialog):
    """A list of actions. It asks for its items at every redraw, since a game may go on."""

    is_menu = True

    def __init__(self, items: Callable[[], Iterable[MenuItem]], title: Words = _MORE) -> None:
        self._items, self._title = items, title

    def render(self) -> Markup:
        items = [
            action(
                item.action,
                icon(item.picture),
                tag("span", item.label),
                value=item.value,
                class_="menu-item",
            )
            for item in self._items()
            if item.enabled
        ]
        return dialog(say(self._title), tag("div", items, class_="menu"), class_="sheet")


class Question(Dialog):
    """A question with a button for each answer. The first answer is the main one."""

    is_menu = True

    def __init__(self, title: Words, text: Words, *answers: Button) -> None:
        self._title, self._text, self._answers = title, text, answers

    def render(self) -> Markup:
        answers = [button(answer, main=n == 0) for n, answer in enumerate(self._answers)]
        return dialog(say(self._title), tag("p", say(self._text)), footer=answers)
