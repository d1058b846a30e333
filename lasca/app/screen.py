"""What screens and dialogs have in common.

A control with `data-action="undo"` calls `on_undo` of the dialog, the screen or the app, whichever
has it first, with its `data-value` if it has one. A form's or a field's values come as keywords.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from lasca.app.board import BoardControl

if TYPE_CHECKING:
    from lasca.app.shell import App


class Button(NamedTuple):
    label: str
    action: str
    value: str | None = None


@dataclass(frozen=True)
class Status:
    """What is said beside the board. The first button is the main one."""

    headline: str
    detail: str = ""
    buttons: tuple[Button, ...] = ()
    tone: str = ""  # "warning" or "result".


class Notice(NamedTuple):
    """News that is not about the position."""

    text: str
    button: Button | None = None


class Dialog:
    view: ClassVar[str]  # The module of lasca.views whose `render` draws it.

    def __init__(self, app: "App") -> None:
        self.app = app


class Screen:
    """It is made when its route is opened and dropped when left: what lasts is in the store."""

    view: ClassVar[str]  # The module of lasca.views whose `render` draws it.
    section: ClassVar[str]  # The route of the tab that it belongs under.
    title: ClassVar[str]
    keys: ClassVar[dict[str, str]] = {}  # A key, and the action that it stands for.

    def __init__(self, app: "App") -> None:
        self.app = app
        self.board: BoardControl | None = None

    def leave(self) -> None:
        """Cancel timers. The app has already stopped the engine."""

    def visibility_changed(self, visible: bool) -> None:
        """The tab was hidden, or shown again."""

    def on_type_move(self, text: str) -> None:
        if self.board:
            self.board.type(text)

    def on_cancel(self) -> None:
        if self.board:
            self.board.cancel()


class Waiting(Screen):
    """Stands in for a screen until the data that it may need has arrived."""

    view = "waiting"
    section = ""
    title = "Loading"
