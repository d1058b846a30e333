"""The graph of White's winning chances through a game. A tap on it goes to that move."""

from functools import lru_cache

from lasca.coach.review.verdict import white_chances
from lasca.render.markup import Content, Markup, tag
from lasca.text import language
from lasca.text.language import _
from lasca.text.moves import numbered, percent
from lasca.ui.review.figures import key_moves
from lasca.ui.review.screen import ReviewScreen

_WIDTH, _HEIGHT, _MARGIN = 1000, 100, 8
_MOST_POINTS = 160  # In a longer game, each point shows the worst of several moves.


def graph(screen: ReviewScreen) -> Markup:
    return tag(
        "svg",
        _plot(screen, len(screen.review), language.in_use()),
        tag("path", d=f"M{_x(screen, screen.node.depth)} 0V{_HEIGHT}", class_="here"),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        preserveAspectRatio="none",
        class_="graph",
        role="img",
        aria_label=_("Winning chances, move by move. The higher the line, the better for White."),
    )


@lru_cache(maxsize=1)
def _plot(screen: ReviewScreen, judged: int, wording: object) -> Markup:
    """The curve so far. `wording` is there so that the cache tells languages apart."""
    review, nodes = screen.review, screen.progress.nodes
    step = -(-screen.progress.plies // _MOST_POINTS)
    groups = [nodes[at : at + step] for at in range(len(nodes) - judged, len(nodes), step)]
    chosen = [max(group, key=lambda node: review[node].loss) for group in groups]
    parts: list[Content] = [tag("rect", width=_WIDTH, height=_HEIGHT, class_="unjudged")]
    if chosen:
        first = groups[0][0]
        left, best = _x(screen, first.depth - 1), review[first].best.chances
        start = _y(best if first.ply % 2 else 1 - best)
        curve = "".join(f"L{_x(screen, n.depth)} {_y(white_chances(n, review[n]))}" for n in chosen)
        parts += [
            tag("rect", x=left, width=round(_WIDTH - left, 1), height=_HEIGHT, class_="black"),
            tag("path", d=f"M{left} {_HEIGHT}V{start}{curve}H{_WIDTH}V{_HEIGHT}", class_="white"),
        ]
    parts.append(tag("path", d=f"M0 {_HEIGHT / 2}H{_WIDTH}", class_="even"))
    # Only the turning points are marked: a mark for every error would hide the curve.
    for node in key_moves(review, screen.summary) if screen.summary else ():
        dot = f"M{_x(screen, node.depth)} {_y(white_chances(node, review[node]))}h.01"
        parts += [tag("path", d=dot, class_="rim"), tag("path", d=dot, class_="dot")]
    for group, node in zip(groups, chosen, strict=True):
        chances = percent(white_chances(node, review[node]))
        hint = _(
            "{move}: White’s winning chances are {percent}%", move=numbered(node), percent=chances
        )
        parts.append(
            tag(
                "rect",
                tag("title", hint),
                x=_x(screen, group[0].depth - 0.5),
                width=_x(screen, len(group) - (group[-1] is nodes[-1]) / 2),
                height=_HEIGHT,
                data_action="go_to",
                data_value=node.depth,
            )
        )
    return tag("g", parts)


def _x(screen: ReviewScreen, plies: float) -> float:
    return round(_WIDTH * plies / screen.progress.plies, 1)


def _y(chances: float) -> float:
    return round(_MARGIN + (_HEIGHT - 2 * _MARGIN) * (1 - chances), 1)
