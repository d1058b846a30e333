"""The game in progress as a still picture, which the page shows while Python loads."""

import json
from contextlib import suppress

from lasca.host import StorageError
from lasca.render.board import BoardView, board
from lasca.storage.store import GAME, PREFIX, PREVIEW
from lasca.text import language
from lasca.ui.play import view
from lasca.ui.play.screen import PlayScreen
from lasca.ui.screen import Screen

KEY = PREFIX + PREVIEW


class Preview:
    def __init__(self) -> None:
        self._kept: object = None

    def keep(self, screen: Screen) -> None:
        """Store the picture if it has changed. Call this after each redraw."""
        if not isinstance(screen, PlayScreen) or screen.is_looking_back:
            return
        context, saved = screen.context, screen.match.saved
        state = saved.stamp, screen.board.flipped, context.settings["board"], language.in_use()
        is_wanted = context.matches.is_current(screen.match) and not context.store.unsaved
        if saved.stamp and state != self._kept and is_wanted:
            self._kept = state
            with suppress(StorageError):
                context.host.storage.put(KEY, _entry(screen))


def _entry(screen: PlayScreen) -> str:
    """The picture as stored. It names its game and stamp, so that a stale one is not shown."""
    saved, far = screen.match.saved, view.far_side(screen)
    end, pattern = saved.game.end, screen.context.settings["board"]
    trail = end.move.path if end.move else ()
    picture = BoardView(end.position.columns, pattern, screen.board.flipped, trail)
    return json.dumps(
        {
            "key": PREFIX + GAME + saved.id,
            "id": saved.id,
            "stamp": saved.stamp,
            "board": board(picture, end.position.fen()),
            "above": view.bar(screen, far, with_clock=False),
            "below": view.bar(screen, far.opponent, with_clock=False),
        }
    )
