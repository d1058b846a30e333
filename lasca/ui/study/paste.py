"""The dialog that takes a game or a position as text."""

from collections.abc import Callable
from itertools import islice

from lasca.message import Message
from lasca.notation import link
from lasca.notation.errors import RecordError
from lasca.render.markup import Markup, tag
from lasca.rules.errors import LascaError
from lasca.rules.game import Game
from lasca.text.language import _, say
from lasca.ui.dialog import Dialog
from lasca.ui.study.forms import complaint, submit, text_area
from lasca.ui.widgets.controls import Button, button, dialog


class PasteDialog(Dialog):
    """Reads a pasted game and passes it to `take`, which must close the dialog."""

    def __init__(self, take: Callable[[Game], None]) -> None:
        self._take = take
        self._error: LascaError | None = None
        self._readable_part: Game | None = None

    def read(self, text: str) -> None:
        self._take(one_game(text))

    def on_read(self, text: str) -> None:
        try:
            self.read(text)
        except LascaError as error:
            part = error.game if isinstance(error, RecordError) else None
            self._error = error
            self._readable_part = part if part and part.root.children else None

    def on_open_readable_part(self) -> None:
        if self._readable_part:
            self._take(self._readable_part)

    def render(self) -> Markup:
        part = Button(_("Open the moves before that"), "open_readable_part")
        label = _("Moves, a link, or the text of a game or position")
        form = tag(
            "form",
            text_area("text", label, "", 6, autofocus=True, spellcheck="false"),
            complaint(say(self._error) if self._error else ""),
            submit(_("Open")),
            button(part) if self._readable_part else None,
            class_="stack",
            data_submit="read",
        )
        return dialog(_("Paste a game or position"), form)


def one_game(text: str) -> Game:
    """Read a position, a game in any notation, or a link to one."""
    from lasca.notation.reader import read_games  # It is large, and few players paste.

    fragment = text.strip().rpartition("#")[2]
    if len(text.split(maxsplit=1)) == 1 and link.looks_like_link(fragment):
        return link.read(fragment)[0]
    found = list(islice((each for each in read_games(text) if each.game or each.error), 2))
    if found and found[0].error:
        raise found[0].error
    if len(found) > 1:
        raise LascaError(
            Message("This is more than one game. Import them under Games, or paste just one.")
        )
    if not (found and found[0].game):
        raise LascaError(Message("There is no game or position in this."))
    return found[0].game
