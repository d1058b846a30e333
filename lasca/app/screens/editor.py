"""`/editor` is the position editor, as it was left."""

from typing import TYPE_CHECKING

from lasca.app.screen import Screen
from lasca.app.study.editor import Editor

if TYPE_CHECKING:
    from lasca.app.shell import App


def open_screen(app: "App", argument: str) -> Screen | str:
    return "/editor" if argument else Editor(app)
