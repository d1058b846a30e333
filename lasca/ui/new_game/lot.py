"""Drawing an opening by lot, so that neither side starts with the better game."""

import os
from collections.abc import Callable

from lasca.match.start import Start
from lasca.ui.context import Context


def with_start(context: Context, chosen: str, then: Callable[[Start], object]) -> None:
    """Pass on the start that a choice of opening stands for.

    The list of openings may have to download first. If the player has turned to something else by
    then, nothing happens, and a second press of the button starts no second game.
    """
    place = context.dialog, context.router.route, context.library.current_id

    def draw() -> None:
        if place == (context.dialog, context.router.route, context.library.current_id):
            then(_drawn())

    if chosen == "lot":
        context.with_part("rest", draw)
    else:
        then(Start())


def _drawn() -> Start:
    from lasca.engine.level_openings import level_openings
    from lasca.engine.symmetry import mirror_move

    openings = level_openings()
    number, is_mirrored = divmod(int.from_bytes(os.urandom(4)), 2)
    opening = openings[number % len(openings)]
    return Start.after(tuple(map(mirror_move, opening)) if is_mirrored else opening)
