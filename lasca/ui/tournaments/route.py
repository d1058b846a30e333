"""`/tournaments` lists the tournaments, and `/tournaments/KEY` shows one."""

from lasca.message import Message
from lasca.ui.context import Context
from lasca.ui.screen import Screen
from lasca.ui.tournaments import home, view
from lasca.ui.tournaments.screen import TournamentScreen
from lasca.ui.tournaments.tournament import ROUTE, load


def open_screen(context: Context, argument: str) -> Screen | str:
    if not argument:
        return home.TournamentsScreen(context).drawn_by(home.render)
    if found := load(context, f"{ROUTE}/{argument}"):
        return TournamentScreen(context, found[0]).drawn_by(view.render)
    context.tell(Message("That tournament is not on this device."), briefly=True)
    return ROUTE
