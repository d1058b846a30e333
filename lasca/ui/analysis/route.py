"""`/analysis` is whatever this tab studied last. `/analysis/ID` is a game in the library."""

from dataclasses import replace

from lasca.match.saved import SavedGame
from lasca.message import Message
from lasca.rules.game import Game
from lasca.storage import study, typed_comment
from lasca.storage.study import Bookmark
from lasca.ui.analysis import view
from lasca.ui.analysis.edited_game import EditedGame, loose
from lasca.ui.analysis.screen import AnalysisScreen
from lasca.ui.context import Context
from lasca.ui.screen import Screen


def open_screen(context: Context, game_id: str) -> Screen | str:
    store, tab_store = context.store, context.tab_store
    if game_id == study.STAGED:
        study.take_staged(store, tab_store)
        if (typed := typed_comment.load(tab_store)) and not typed.game_id:
            typed_comment.drop(tab_store)  # It was on the loose game before this one.
        return "/analysis"
    own, latest = study.bookmark(tab_store, store), study.bookmark(store)
    if not game_id:
        if not own.game:
            return _screen(context, loose(study.loose_game(store, tab_store)), own)
        is_there = context.library.summary(own.game)
        return f"/analysis/{own.game}" if is_there else study.stage(store, Game())
    if not (saved := context.library.open(game_id)):
        context.tell(Message("That game is not on this device, or cannot be read."))
        return study.stage(store, Game()) if own.game == game_id else "/analysis"
    known = own, context.bookmarks.get(game_id), latest
    marked = next((each for each in known if each and each.game == game_id), None)
    if marked and not _was_played_on(saved, marked):
        return _screen(context, saved, replace(own, place=marked.place, flipped=marked.flipped))
    node = saved.game.end if saved.seats else saved.game.root
    return _screen(context, saved, study.fresh(own, saved.game, game_id, node, saved.flipped))


def _was_played_on(saved: SavedGame, since: Bookmark) -> bool:
    return bool(saved.seats) and since.length not in (None, saved.game.end.depth)


def _screen(context: Context, saved: SavedGame, bookmark: Bookmark) -> Screen:
    edited = EditedGame(context, saved, bookmark.place.find(saved.game))
    return AnalysisScreen(context, edited, bookmark).drawn_by(view.render)
