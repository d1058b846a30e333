"""The review's routes.

/review/ID                 its summary
/review/ID/PLY             one move, counted from 1
/review/ID/deciding        the move that decided the game, once that is known
/review/ID/practice[/PLY]  My mistakes, for this game
"""

from lasca.message import Message
from lasca.storage import reviews
from lasca.ui.context import Context
from lasca.ui.review import practice_view, view
from lasca.ui.review.practice import Practice, own_errors, own_side
from lasca.ui.review.screen import DECIDING, ReviewScreen
from lasca.ui.screen import Screen
from lasca.ui.study import fair_play


def open_screen(context: Context, argument: str) -> Screen | str:
    game_id, _slash, place = argument.partition("/")
    saved = context.library.open(game_id)
    if not saved:
        context.tell(Message("That game is not on this device, or cannot be read."))
        return "/games"
    if not saved.game.root.children:
        context.tell(Message("This game has no moves to review."), briefly=True)
        return f"/analysis/{game_id}"
    if not fair_play.allow_help(context, saved, saved.game.end):
        return f"/analysis/{game_id}"
    moves = {str(node.depth): node for node in saved.game.end.line()}
    part, _slash, ply = place.partition("/")
    if part == "practice":
        review = reviews.finished(context.store, saved)
        if not own_errors(own_side(context, saved), review):
            return f"/review/{game_id}"
        return Practice(context, saved, review, moves.get(ply)).drawn_by(practice_view.render)
    node = moves.get(place, saved.game.root)
    return ReviewScreen(context, saved, node, place == DECIDING).drawn_by(view.render)
