"""A tournament on paper: its table, and its rounds with room to write the results in."""

from itertools import groupby

from lasca.publish.cross_table import section
from lasca.render.markup import Content, Markup, tag
from lasca.text import tournament as words
from lasca.text.language import _
from lasca.ui.tournaments.tournament import Fixture, Tournament


def on_paper(tournament: Tournament) -> Markup:
    rounds = [
        tag(
            "section",
            tag("h2", words.round_name(round_, is_alone=not tournament.fixtures[0].round)),
            [_line(fixture) for fixture in fixtures],
            [tag("p", tag("i", words.bye(name))) for name in tournament.resting(round_)],
        )
        for round_, fixtures in groupby(tournament.fixtures, lambda fixture: fixture.round)
    ]
    return tag("article", section(tournament.table), tag("div", rounds, class_="rounds"))


def _line(fixture: Fixture) -> Content:
    players = _("{white} – {black}", white=fixture.white, black=fixture.black)
    result = words.result(fixture.sheet) if fixture.sheet else ""
    return tag("p", tag("span", players), tag("b", result))
