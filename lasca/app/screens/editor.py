"""`/editor` is the position editor."""

from typing import TYPE_CHECKING

from lasca.app.screen import Screen

if TYPE_CHECKING:
    from lasca.app.shell import App


def open_screen(app: "App", argument: str) -> Screen | str:
    return "/analysis"
