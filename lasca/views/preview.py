"""The game in progress as a still picture, which boot.js shows while Python loads."""

import json

from lasca.app.library import GAME
from lasca.app.play.table import Table
from lasca.app.store import PREFIX
from lasca.render.board import BoardView, board
from lasca.render.markup import join
from lasca.views.play import players

KEY = f"{PREFIX}preview"


def render(table: Table) -> str:
    """It names the stored game that it shows, so that one gone stale is not believed."""
    end, pattern = table.game.end, table.app.settings["board"]
    view = BoardView(
        end.position.columns, pattern, table.board.flipped, end.move.path if end.move else ()
    )
    return json.dumps(
        {
            "key": PREFIX + GAME + table.record.id,
            "id": table.record.id,
            "stamp": table.record.stamp,
            "board": board(view, end.position.fen()),
            "players": join(players(table, clocks=False)),
        }
    )
