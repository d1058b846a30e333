"""What a move is worth to the side that makes it, as a small label in that side's colours."""

from lasca.render.markup import Markup, classes, tag
from lasca.rules.board import Color
from lasca.text import moves
from lasca.text.language import _, ngettext, pgettext


def figure(
    mover: Color, chances: float, winner: Color | None, wins_in: int | None = None
) -> Markup:
    """Make the label. `winner` is the side that is proved to win; `wins_in` is as in `Line`."""
    if wins_in and wins_in > 0:
        text = ngettext("wins in {count}", "wins in {count}", wins_in)
    elif wins_in:
        text = ngettext("loses in {count}", "loses in {count}", -wins_in)
    elif winner:
        text = _("wins by force") if winner is mover else _("loses by force")
    elif chances in (0, 1):
        text = pgettext("a line", "winning") if chances else pgettext("a line", "losing")
    else:
        text = moves.percentage(chances)
    class_ = classes("chances-of", mover.name.lower(), proved=winner or wins_in)
    return tag("span", text, class_=class_)
