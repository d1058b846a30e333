"""The list of moves, with variations, comments, marks and clock times."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from lasca.coach.review.verdict import Verdict
from lasca.render.markup import Content, Markup, classes, tag
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.text import language, moves
from lasca.text.language import _, say
from lasca.text.shortening import shortened
from lasca.ui.study.rows import Row, Rows
from lasca.ui.widgets.controls import action

_DEEPEST_INDENT = 5
_LONGEST_COMMENT = 400  # A longer comment is cut here, and more of it shows beside the board.


class MoveList:
    """A game's moves as buttons. List it in a screen's `handlers`.

    Without `notes` it is the bare main line.
    """

    def __init__(self, root: Node, show: Callable[[Node], None], notes: bool = True) -> None:
        self._show, self._notes = show, notes
        self.set_out(root)

    def set_out(self, root: Node) -> None:
        """Lay the moves out in rows. Call it whenever the tree has changed."""
        self.rows = Rows(root, self._notes)

    def on_go_to(self, number: str) -> None:
        """Show the node that has this number in `rows.number`."""
        self._show(self.rows.nodes[int(number)])

    def render(self, shown: Node, review: Mapping[Node, Verdict]) -> Markup:
        rows, near = self.rows.all, self.rows.around(shown)
        parts: list[Content] = [self._row(rows[at], shown, review) for at in near]
        if near.start:
            parts.insert(0, self._more(_("Earlier moves"), rows[near.start - 1].nodes[-1]))
        if near.stop < len(rows):
            parts.append(self._more(_("Later moves"), rows[near.stop].nodes[0]))
        return tag(
            "div",
            parts or tag("p", _("The moves will appear here."), class_="placeholder"),
            class_="moves tree",
            role="group",
            aria_label=_("Moves"),
            tabindex=None if shown.parent else 0,
        )

    def _more(self, label: str, node: Node) -> Markup:
        return action("go_to", label, value=self.rows.number[node], class_="more", tabindex=-1)

    def _row(self, row: Row, shown: Node, review: Mapping[Node, Verdict]) -> Markup:
        parts: list[Content] = []
        for node in row.nodes:
            lead_in, comment = (node.lead_in, node.comment) if self._notes else ("", "")
            number = moves.number(node.ply) if node is row.nodes[0] or node.ply % 2 else ""
            parts += [
                _comment(lead_in),
                tag("span", number, class_="number") if number and not row.depth else None,
                _move(
                    node.move,
                    number if row.depth else "",
                    _signs(moves.signs(node) if self._notes else "", review.get(node)),
                    node.clock,
                    classes("move", black=node.ply % 2 == 0, commented=comment or lead_in),
                    self.rows.number[node],
                    node is shown,
                    language.in_use(),
                ),
                _comment(comment),
            ]
        kind = f"variation depth-{min(row.depth, _DEEPEST_INDENT)}" if row.depth else "main-line"
        return tag("div", parts, class_=classes(kind, opens=row.opens_variation))


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def _signs(own: str, verdict: Verdict | None) -> tuple[str, str]:
    """A move's own signs or else the review's, and the class that colours them."""
    if own or not (verdict and verdict.mark):
        return own, ""
    return moves.MOVE_MARKS[verdict.mark], verdict.grade


def _comment(text: str) -> Markup | None:
    return tag("p", shortened(text, _LONGEST_COMMENT), class_="comment") if text else None


@lru_cache(maxsize=2048)
def _move(
    move: Move,
    number: str,
    signs: tuple[str, str],
    seconds: float | None,
    class_: str,
    value: int,
    shown: bool,
    wording: object,
) -> Markup:
    return action(
        "go_to",
        f"{number} {say(move)}".lstrip(),
        tag("b", signs[0], class_=signs[1] or None) if signs[0] else None,
        None if seconds is None else tag("small", f" {clock(seconds)}"),
        value=value,
        class_=class_,
        aria_current=shown and "step",
        tabindex=None if shown else -1,
    )
