"""`/analysis` is whatever was studied last. `/analysis/ID` is a game in the library."""

from typing import TYPE_CHECKING

from lasca.app.record import Record
from lasca.app.screen import Screen
from lasca.app.study import bookmark
from lasca.app.study.analysis import AnalysisBoard
from lasca.rules.game import Game
from lasca.rules.node import Node

if TYPE_CHECKING:
    from lasca.app.shell import App


def open_screen(app: "App", game_id: str) -> Screen | str:
    place = bookmark.Bookmark.read(app.store)
    if not game_id and place.game:
        if app.library.summary(place.game):
            return f"/analysis/{place.game}"
        return bookmark.stage(app.store, Game())
    record = app.library.open(game_id) if game_id else _loose_record(app)
    if not record:
        app.tell("That game is not on this device, or cannot be read.")
        return bookmark.stage(app.store, Game()) if place.game == game_id else "/analysis"
    game = record.game
    if place.game == game_id:
        return AnalysisBoard(app, record, place.find(game), place.flipped)
    return AnalysisBoard(app, record, game.end if record.seats else game.root, record.flipped)


def open_game(
    app: "App", game: Game, node: Node | None = None, flipped: bool = False, replace: bool = False
) -> None:
    """Show a game that is not in the library, at its start unless a node of it is given."""
    app.go(bookmark.stage(app.store, game, node, flipped), replace)


def _loose_record(app: "App") -> Record:
    game = bookmark.loose_game(app.store)
    for tag in ("WhiteSeat", "BlackSeat"):  # Whoever played it, it is not to be played on here.
        game.tags.pop(tag, None)
    return Record("", game)
