"""`/tournaments` lists the tournaments, and `/tournaments/KEY` shows one.

`/tournaments/game/ID` leads to the one that a game belongs to.
"""

from lasca.message import Message
from lasca.ui.context import Context
from lasca.ui.screen import Screen
from lasca.ui.tournaments import home, view
from lasca.ui.tournaments.screen import TournamentScreen
from lasca.ui.tournaments.tournament import ROUTE, load, route_of


def open_screen(context: Context, argument: str) -> Screen | str:
    if not argument:
        return home.TournamentsScreen(context).drawn_by(home.render)
    if argument.startswith("game/"):
        game_id = argument.removeprefix("game/")
        holders = (each.name for each in load(context) if game_id in each.games)
        return next(map(route_of, holders), ROUTE)
    if found := load(context, f"{ROUTE}/{argument}"):
        return TournamentScreen(context, found[0]).drawn_by(view.render)
    context.tell(Message("That tournament is not on this device."), briefly=True)
    return ROUTE
