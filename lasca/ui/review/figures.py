"""A review's turning points and its count of errors, in the panel or in a dialog."""

from collections import Counter

from lasca.coach.review.summary import ReviewSummary, is_in_book
from lasca.coach.review.verdict import Grade, Review, mover, moves_of, turning_points
from lasca.engine.openings import opening_of
from lasca.match.saved import SavedGame
from lasca.message import Message
from lasca.render.markup import Content, Markup, tag
from lasca.rules.board import Color
from lasca.rules.node import Node
from lasca.text import review_summary
from lasca.text.language import _, paragraph, say
from lasca.text.moves import numbered, percent
from lasca.ui.dialog import Dialog
from lasca.ui.widgets.controls import Button, action, button, dialog


def man(color: Color) -> Markup:
    return tag("span", class_=f"man {color.name.lower()}", role="img", aria_label=say(color))


def key_moves(review: Review, summary: ReviewSummary) -> list[Node]:
    return turning_points(review, summary.key_move)


def turning_point_row(review: Review, summary: ReviewSummary, shown: Node | None = None) -> Content:
    points = [
        action(
            "go_to",
            tag("b", say(numbered(node))),
            tag("small", man(mover(node)), _("−{percent}%", percent=percent(review[node].loss))),
            value=node.depth,
            aria_current=node is shown and "step",
        )
        for node in key_moves(review, summary)
    ]
    if not points:
        return None
    return tag(
        "div",
        tag("h3", _("Biggest mistakes")),
        tag("div", points, class_="review-choices"),
        class_="turning-points",
    )


def tally(saved: SavedGame, review: Review) -> Markup:
    columns = {
        Grade.INACCURACY: _("Inaccuracies"),
        Grade.MISTAKE: _("Mistakes"),
        Grade.BLUNDER: _("Blunders"),
    }
    heads = [tag("th", label, scope="col") for label in columns.values()]
    rows = [tag("tr", tag("td"), heads)]
    for color in Color:
        counts = Counter(verdict.grade for verdict in moves_of(review, color))
        name = tag("th", tag("div", man(color), tag("span", saved.name(color))), scope="row")
        rows.append(tag("tr", name, [tag("td", say(counts[grade])) for grade in columns]))
    return tag("table", tag("tbody", rows), class_="tally")


class FiguresDialog(Dialog):
    is_menu = True

    def __init__(
        self, saved: SavedGame, review: Review, summary: ReviewSummary, own: Color | None
    ) -> None:
        self._saved, self._review, self._summary, self._own = saved, review, summary, own

    def render(self) -> Markup:
        opening = opening_of(self._saved.game.end)
        said = [Message("Opening: {name}.", name=opening.label)] if opening else []
        said += review_summary.book(self._summary, self._own)
        return dialog(
            _("Summary"),
            tag("p", paragraph(review_summary.summary(self._summary, self._own))),
            tag("p", paragraph(said)) if said else None,
            self._opening_practice(),
            turning_point_row(self._review, self._summary),
            tally(self._saved, self._review),
        )

    def _opening_practice(self) -> Content:
        """Offer practice to a player who left the book before it ended."""
        node = self._own and self._summary.out_of_book.get(self._own)
        if not (node and is_in_book(node)):
            return None
        route = f"/train/openings/{mover(node).name.lower()}"
        return button(Button(_("Practise the openings"), "go", route))
