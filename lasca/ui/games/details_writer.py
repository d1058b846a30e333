"""Saving a game's details from a dialog."""

from collections.abc import Callable

from lasca.match.saved import SavedGame
from lasca.storage.revisions import result
from lasca.ui.context import Context


class DetailsWriter:
    """Saves a game's details as they are typed, so that closing a dialog loses nothing."""

    def __init__(self, context: Context, saved: SavedGame, keep: Callable[[], str] | None) -> None:
        """Edit `saved`. If it is not in the library, `keep` puts it there and returns its id."""
        self._context, self.saved, self._keep = context, saved, keep
        # The last new text typed for each detail. It is a draft, and is not kept as a former text.
        self._typed: dict[str, str] = {}
        self._has_written = False

    def write(self, name: str, change: Callable[[SavedGame], object]) -> None:
        context, library = self._context, self._context.library
        game_id = self._keep() if self._keep else self.saved.id
        if (saved := library.open(game_id)) and (summary := library.summary(game_id)):
            before = _text(saved, name)
            change(saved)
            is_draft = self._typed.get(name) == before
            library.save(saved, summary.updated, [name] if is_draft else [])
            self.saved, self._has_written, text = saved, True, _text(saved, name)
            if text != before:
                is_former = text in summary.revisions.former.get(name, ())
                self._typed[name] = "" if is_former else text
            context.matches.catch_up_all()
            if self._keep:  # The screen behind has the game open.
                context.router.refresh()

    def finish(self) -> None:
        if self._has_written and not self._keep:
            self._context.router.refresh()

    def write_tag(self, name: str, text: str) -> None:
        def change(saved: SavedGame) -> None:
            if text:
                saved.game.tags[name] = text
            else:
                saved.game.tags.pop(name, None)

        self.write(name, change)


def _text(saved: SavedGame, name: str) -> str:
    return (saved.game.tags | result(saved.game)).get(name, "")
