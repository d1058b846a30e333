"""`/tournaments` lists the tournaments, and `/tournaments/KEY` shows one.

`/tournaments/game/ID` leads to the one that a game belongs to.
"""

from lasca.message import Message
from lasca.ui.context import Context
from lasca.ui.screen import Screen
from lasca.ui.tournaments import home, view
from lasca.ui.tournaments.screen import ROUND, TournamentScreen
from lasca.ui.tournaments.tournament import ROUTE, load, route_of


def open_screen(context: Context, argument: str) -> Screen | str:
    if not argument:
        return home.TournamentsScreen(context).drawn_by(home.render)
    if argument.startswith("game/"):
        return _holding(context, argument.removeprefix("game/"))
    if found := load(context, f"{ROUTE}/{argument}"):
        return TournamentScreen(context, found[0]).drawn_by(view.render)
    context.tell(Message("That tournament is not on this device."), briefly=True)
    return ROUTE


def _holding(context: Context, game_id: str) -> Screen | str:
    """The tournament that has the game, open at the game's round."""
    for tournament in load(context):
        for fixture in tournament.fixtures:
            if fixture.sheet and fixture.sheet.id == game_id:
                context.router.rename(route_of(tournament.name))
                screen = TournamentScreen(context, tournament)
                screen.choice = ROUND + fixture.round
                return screen.drawn_by(view.render)
    return ROUTE
