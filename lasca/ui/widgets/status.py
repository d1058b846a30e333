"""What is said beside a board."""

import re
from typing import NamedTuple

from lasca.render.markup import Content, Markup, classes, tag
from lasca.ui.widgets.controls import Button, button

_STEP = re.compile(r"\b(\w?\d-\w?\d)\b")


class Status(NamedTuple):
    """A headline, a sentence or two, and buttons, of which the first is the main one."""

    headline: str
    detail: str = ""
    buttons: tuple[Button, ...] = ()
    tone: str = ""  # "warning", "result", "tip" or, in a review, a bad move's grade.


def status_card(status: Status, *more: Content) -> Markup:
    return tag(
        "div",
        tag(
            "div",
            tag("h2", status.headline),
            tag("p", with_unbroken_steps(status.detail)),
            id="status",
            role="status",
        ),
        more,
        tag(
            "div",
            [
                button(spec, main=n == 0 and not spec.is_rare)
                for n, spec in enumerate(status.buttons)
            ],
            class_="status-buttons",
        ),
        class_=classes("status", *filter(None, [status.tone])),
    )


def with_unbroken_steps(text: str) -> Content:
    """The text, marked up so that no line ends at the hyphen of a move such as c3-d4."""
    parts = enumerate(_STEP.split(text))
    return [tag("span", part, class_="unbroken") if at % 2 else part for at, part in parts]
