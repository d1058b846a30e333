"""A cross-table as markup, for the screen, a web page and paper."""

from collections.abc import Callable

from lasca.render.markup import Content, Markup, classes, tag
from lasca.text import tournament as words
from lasca.text.language import _, pgettext
from lasca.tournament.score_sheet import ScoreSheet
from lasca.tournament.table import Competitor, CrossTable

# Makes the element for one result, from its game and its text.
ResultElement = Callable[[ScoreSheet, str], Content]

_MOST_IN_FULL_SIZE = 10  # A table of more players is printed smaller.


def grid(table: CrossTable, element: ResultElement = lambda sheet, text: text) -> Markup:
    """The table in a box that scrolls sideways, where it is wider than the screen."""
    opponents = table.columns
    # A row's number is its place, unless some players who have played are level.
    shows_place = bool(table.meetings) and any(
        player.place != row for row, player in enumerate(table.players, 1)
    )
    totals = [_("Points"), _("Tiebreak"), *([pgettext("in a table", "Place")] * shows_place)]
    headings: list[Content] = [
        pgettext("a player's number in a table", "No."),
        _("Player"),
        *(tag("span", total, class_="upright") for total in totals),
        *map(str, range(1, len(opponents) + 1)),
    ]
    rows = [
        tag(
            "tr",
            tag("td", str(row)),
            tag("th", _name(player), scope="row"),
            tag("td", tag("b", words.points(player.points))),
            tag("td", words.points(player.tiebreak)),
            tag("td", str(player.place)) if shows_place else None,
            [_cell(table, player, opponent, element) for opponent in opponents],
        )
        for row, player in enumerate(table.players, 1)
    ]
    head = tag("tr", [tag("th", heading, scope="col") for heading in headings])
    return tag(
        "div",
        tag(
            "table",
            tag("thead", head),
            tag("tbody", rows),
            class_=classes(wide=len(opponents) > _MOST_IN_FULL_SIZE),
        ),
        class_="cross-table",
        role="region",
        aria_label=_("Table of {event}", event=table.event),
        tabindex=0,
    )


def footnotes(table: CrossTable) -> list[str]:
    """What a reader needs to understand the figures."""
    has_forfeits = any(sheet.is_forfeit for sheet in table.sheets)
    tiebreak = _(
        "The tiebreak (Sonneborn-Berger) adds up the points of everyone that a player beat,"
        " and half the points of everyone that they drew with."
    )
    forfeits = _("+ and − are games that were won and lost without being played.")
    return [*([tiebreak] if table.meetings else []), *([forfeits] if has_forfeits else [])]


def section(table: CrossTable, element: ResultElement = lambda sheet, text: text) -> Markup:
    """The event's name, its table and all that is said under it."""
    remarks = [*map(words.doubled, table.doubled), *words.left_out(table), *footnotes(table)]
    return tag(
        "section",
        tag("h1", table.event),
        grid(table, element),
        [tag("p", remark, class_="footnote") for remark in remarks],
        class_="standings",
    )


def _name(player: Competitor) -> Content:
    note = [" ", tag("small", _("(withdrawn)"))] if player.has_withdrawn else None
    return tag("span", player.name, note)


def _cell(
    table: CrossTable, player: Competitor, opponent: Competitor, element: ResultElement
) -> Markup:
    results = [
        [", " if at else None, element(sheet, text) if sheet else text]
        for at, (sheet, text) in enumerate(words.results(table, player.key, opponent.key))
    ]
    return tag("td", results, class_="same" if player is opponent else "versus")
