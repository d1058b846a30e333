"""The rating's history, as a chart."""

from lasca.render.markup import Markup, tag
from lasca.text.language import ngettext

SHOWN = 100  # The chart shows only so many of the latest results.
_LEAST_SPAN = 100  # The chart spans at least so many points, so a small change looks small.


def chart(ratings: list[int]) -> Markup:
    """Draw the latest ratings, of which there must be two or more."""
    ratings = ratings[-SHOWN - 1 :]
    low, high, steps = min(ratings), max(ratings), len(ratings) - 1
    span = max(high - low, _LEAST_SPAN)
    line = " ".join(f"{step},{high - rating}" for step, rating in enumerate(ratings))
    drawing = tag(
        "svg",
        tag("path", d=f"M{line} V{span} H0Z", class_="area"),
        tag("path", d=f"M{line}", class_="curve"),
        viewBox=f"0 0 {steps} {span}",
        preserveAspectRatio="none",
        aria_hidden="true",
    )
    caption = ngettext(
        "{first} to {last} in {count} puzzle",
        "{first} to {last} in {count} puzzles",
        steps,
        first=str(ratings[0]),
        last=str(ratings[-1]),
    )
    return tag("figure", drawing, tag("figcaption", caption, class_="note"))
