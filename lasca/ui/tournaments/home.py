"""The list of tournaments."""

from lasca.message import Message
from lasca.render.markup import Markup, tag
from lasca.text.language import _, ngettext, say
from lasca.ui.context import Context
from lasca.ui.screen import Screen
from lasca.ui.tournaments.setup import SetupDialog
from lasca.ui.tournaments.tournament import ROUTE, Tournament, load, route_of
from lasca.ui.widgets.controls import Button, action, button, icon_button


class TournamentsScreen(Screen):
    section = "/games"
    title = Message("Tournaments")

    def __init__(self, context: Context) -> None:
        self._context = context
        self.storage_changed()

    def storage_changed(self) -> None:
        self.tournaments = [each for each in load(self._context) if each.table.players]

    def on_new_tournament(self) -> None:
        self._context.dialog = SetupDialog(self._context)


def render(screen: TournamentsScreen) -> Markup:
    about = _(
        "Set up a tournament in which everyone plays everyone, and Lasca makes the pairings and"
        " the table. Games that you import get a table too, if they name the same event."
    )
    rows = [tag("li", _row(tournament)) for tournament in screen.tournaments]
    return tag(
        "div",
        tag(
            "div",
            icon_button("go", "back", _("My games"), value="/games"),
            tag("h2", say(screen.title)),
            class_="games-head",
        ),
        tag("ul", rows) if rows else tag("p", about),
        button(Button(_("New tournament"), "new_tournament"), main=True),
        class_="games tournament stack",
        data_screen=ROUTE,
        data_key="tournaments",
    )


def _row(tournament: Tournament) -> Markup:
    fixtures = tournament.fixtures
    facts = [
        ngettext("{count} player", "{count} players", len(tournament.table.players)),
        _(
            "Games played: {played} of {all}",
            played=sum(not fixture.is_open for fixture in fixtures),
            all=len(fixtures),
        ),
    ]
    words = tag("span", tag("b", tournament.name), " ", tag("small", " · ".join(facts)))
    return action("go", words, value=route_of(tournament.name))
