"""Line charts and bars. Their words are HTML, so they keep their size on a phone."""

from collections.abc import Sequence
from typing import NamedTuple

from lasca.render.markup import Content, Markup, tag
from lasca.storage.game_entry import Standing
from lasca.text.language import say
from lasca.ui.games.row import STANDINGS
from lasca.ui.progress.report import Results

MOST_POINTS = 30
_OUTCOMES = Standing.WON, Standing.DRAWN, Standing.LOST


class Plotted(NamedTuple):
    """A value on a chart or on its scale."""

    label: str  # When the value was reached.
    value: int
    text: str  # The value as it is read.


def runs(count: int) -> list[range]:
    """Divide so many items into runs of about equal length, one for each point of a chart."""
    points = min(count, MOST_POINTS)
    return [range(count * n // points, count * (n + 1) // points) for n in range(points)]


def line_chart(samples: Sequence[Plotted], scale: Sequence[Plotted], label: str) -> Markup:
    """Draw the samples against a scale, which is given from its top to its bottom."""
    top, span, steps = scale[0].value, scale[0].value - scale[-1].value, max(1, len(samples) - 1)
    points = [f"{step} {top - sample.value}" for step, sample in enumerate(samples)]
    drawing = tag(
        "svg",
        tag("path", d="".join(f"M0 {top - mark.value}H{steps}" for mark in scale), class_="grid"),
        tag("path", d="M" + "L".join(points), class_="curve"),
        tag("path", d="".join(f"M{point}h.0001" for point in points), class_="dots"),
        viewBox=f"0 0 {steps} {span}",
        preserveAspectRatio="none",
    )
    ends = dict.fromkeys([samples[0].label, samples[-1].label])
    return tag(
        "div",
        tag("div", [tag("span", mark.text) for mark in scale], class_="scale"),
        drawing,
        tag("div", [tag("span", text) for text in ends], class_="ends"),
        class_="chart",
        role="img",
        aria_label=label,
    )


def table(samples: Sequence[Plotted], when: str, what: str) -> Markup:
    """Write out a line chart, the latest sample first."""
    head = tag("tr", tag("th", when, scope="col"), tag("th", what, scope="col"))
    rows = [tag("tr", tag("td", one.label), tag("td", one.text)) for one in reversed(samples)]
    return tag("table", tag("thead", head), tag("tbody", rows))


def results(title: str, rows: Sequence[tuple[str, Results]]) -> Content:
    """Show wins, draws and losses as a table, with a bar under each row's name."""
    heads = [tag("th", say(STANDINGS[one]), scope="col", class_=_class(one)) for one in _OUTCOMES]
    body = [
        tag(
            "tr",
            tag("th", name, _bar(counts), scope="row"),
            [tag("td", say(counts[one])) for one in _OUTCOMES],
        )
        for name, counts in rows
    ]
    head = tag("tr", tag("th", title, scope="col"), heads)
    return tag("table", tag("thead", head), tag("tbody", body), class_="results") if rows else None


def _bar(counts: Results) -> Markup:
    parts, left = [], 0
    for outcome in _OUTCOMES:
        parts.append(tag("rect", x=left, width=counts[outcome], height=1, class_=_class(outcome)))
        left += counts[outcome]
    return tag(
        "svg", parts, viewBox=f"0 0 {left} 1", preserveAspectRatio="none", aria_hidden="true"
    )


def _class(outcome: Standing) -> str:
    return outcome.name.lower()
