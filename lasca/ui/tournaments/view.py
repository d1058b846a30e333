"""A tournament's table, and the games of one round or one player."""

from lasca.publish.cross_table import footnotes, grid
from lasca.render.markup import Content, Markup, tag
from lasca.text import tournament as words
from lasca.text.language import _
from lasca.tournament.table import CrossTable
from lasca.ui.tournaments.screen import PLAYER, ROUND, TournamentScreen
from lasca.ui.tournaments.tournament import ROUTE, Fixture
from lasca.ui.widgets.controls import Button, action, button, icon_button
from lasca.ui.widgets.icons import icon


def render(screen: TournamentScreen) -> Markup:
    table = screen.tournament.table
    notes = [*words.left_out(table), *footnotes(table)]
    standings = tag(
        "div", grid(table), [tag("p", note, class_="note") for note in notes], class_="stack"
    )
    games = (
        tag("div", _chooser(screen), _fixtures(screen), class_="round") if screen.shown else None
    )
    return tag(
        "div",
        tag(
            "div",
            icon_button("go", "back", _("Tournaments"), value=ROUTE),
            tag("h2", table.event),
            icon_button("menu", "dots", _("More")),
            class_="games-head",
        ),
        tag("div", _doubled(table)),
        [games, standings] if screen.is_under_way else [standings, games],
        class_="games tournament",
        data_screen=ROUTE,
        data_key="tournament",
    )


def _doubled(table: CrossTable) -> Content:
    """A warning for each doubled game. It offers to delete the copy, unless that is longer."""
    return [
        tag(
            "div",
            tag("p", words.doubled(twice)),
            button(Button(_("Delete the copy"), "delete_copy", twice.copy.id))
            if twice.copy.plies <= twice.counted.plies
            else None,
            class_="aside",
        )
        for twice in table.doubled
    ]


def _chooser(screen: TournamentScreen) -> Markup:
    tournament = screen.tournament
    rounds = list(dict.fromkeys(fixture.round for fixture in tournament.fixtures))
    choices = {ROUND + each: words.round_name(each, is_alone=len(rounds) == 1) for each in rounds}
    keys = list(choices)
    at = keys.index(screen.choice) if screen.choice in keys else None
    for player in sorted(tournament.table.players, key=lambda player: player.key):
        choices[PLAYER + player.key] = _("Games of {player}", player=player.name)
    options = [
        tag("option", label, value=value, selected=value == screen.choice)
        for value, label in choices.items()
    ]

    def step(by: int, picture: str, label: str) -> Markup:
        target = keys[at + by] if at is not None and 0 <= at + by < len(keys) else None
        return icon_button("choose", picture, label, bool(target), value=target)

    return tag(
        "div",
        step(-1, "back", _("Previous round")),
        tag("select", options, name="games", aria_label=_("Games to show"), data_change="choose"),
        step(1, "forward", _("Next round")),
        class_="setting",
    )


def _fixtures(screen: TournamentScreen) -> Content:
    is_round = screen.choice.startswith(ROUND)
    resting = screen.tournament.resting(screen.choice.removeprefix(ROUND)) if is_round else []
    return [
        tag("ul", [tag("li", _fixture(each, is_round)) for each in screen.shown]),
        [tag("p", words.bye(name), class_="note") for name in resting],
    ]


def _fixture(fixture: Fixture, is_round: bool) -> Markup:
    sheet = fixture.sheet
    result = words.result(sheet) if sheet else ""
    facts = [
        words.round_name(fixture.round) if fixture.round and not is_round else "",
        _("Unfinished") if sheet and sheet.plies and not result else "",
    ]
    players = _("{white} – {black}", white=fixture.white, black=fixture.black)
    return action(
        "fixture",
        tag("span", players, [[" ", tag("small", fact)] for fact in facts if fact]),
        tag("b", " ", result) if result else icon("pencil"),
        value=fixture.id,
    )
