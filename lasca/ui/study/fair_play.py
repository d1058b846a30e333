"""Keeps the engine's help out of games that are still being played.

Against a distant friend, or in a tournament, no help is given. Against the computer it is given,
and counts as a hint. A game is known by its position as well as by its id, so a copy, a link or the
editor changes nothing.
"""

from itertools import islice

from lasca.engine.book import book_fen
from lasca.match.saved import UNAIDED, SavedGame
from lasca.message import Message
from lasca.rules.node import Node
from lasca.storage import ladder, live_games, open_contests
from lasca.ui.context import Context

REFUSAL = Message("This game is still being played. The computer helps when it is over.")
_COUNTS_AS_HINT = Message("This counts as a hint in your game against the computer.")
# Help bears on a game from so many plies before its present position to so many after it. Further
# off, it would be refused for other games that only share the opening.
_PLIES_BEFORE, _PLIES_AFTER = 3, 10


class FairPlay:
    """The games in progress on this device. Make a new one when the storage has changed."""

    def __init__(self, context: Context) -> None:
        held = [match.saved for match in context.matches.held]
        ids = {*live_games.ids(context.store), context.library.current_id or ""}
        ids.update(open_contests.ids(context.store, context.host.now()))
        others = map(context.library.open, ids - {saved.id for saved in held})
        self._games = [
            (saved, _fens(saved.game.end, _PLIES_BEFORE, with_start=False))
            for saved in [*held, *others]
            if saved and _is_guarded(saved)
        ]

    def games_at(self, saved: SavedGame, node: Node) -> list[SavedGame]:
        """The games in progress that would be helped by help at this node of this game."""
        found = [saved] if _is_guarded(saved) else []
        line = _fens(node, _PLIES_AFTER, with_start=True) if self._games else []
        return found + [
            game
            for game, recent in self._games
            if game.id != saved.id and recent and (line[0] in recent or recent[0] in line)
        ]


def allow_help(context: Context, saved: SavedGame, node: Node) -> bool:
    """Whether help may be shown. The player is told if it is refused, or counts as a hint."""
    games = FairPlay(context).games_at(saved, node)
    if any(game.is_contest for game in games):
        context.tell(REFUSAL, briefly=True)
        return False
    for game in games:
        ladder.note_help(context.library, game)
        context.tell(_COUNTS_AS_HINT, briefly=True)
    context.matches.catch_up_all()
    return True


def _is_guarded(saved: SavedGame) -> bool:
    is_unaided = bool(saved.seats) and UNAIDED in saved.game.tags
    return (is_unaided or saved.is_contest) and not saved.game.outcome


def _fens(node: Node, plies: int, with_start: bool) -> list[str]:
    """The node's position and those of so many plies before it. Mirror images share a FEN."""
    line = islice(node.back_to_start(), plies + 1)
    return [book_fen(each.position) for each in line if with_start or each.parent]
