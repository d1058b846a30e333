"""The ladder in one row, as the end of a game shows it."""

from lasca.engine.levels import LEVELS
from lasca.render.markup import Content, Markup, classes, tag
from lasca.storage.ladder import Ladder
from lasca.text.language import ngettext
from lasca.ui.widgets.icons import icon


def row(ladder: Ladder, current: int) -> Markup:
    rungs = [
        tag(
            "span",
            mark(ladder, level.number) or str(level.number),
            aria_hidden="true",
            class_=classes(beaten=level.number in ladder.beaten, current=level.number == current),
        )
        for level in LEVELS
    ]
    spoken = tag("i", progress(ladder), class_="unseen")
    return tag("a", rungs, spoken, href="#/ladder", class_="rungs")


def mark(ladder: Ladder, number: int) -> Content:
    if number not in ladder.beaten:
        return None
    return icon("star" if number in ladder.unaided else "done")


def progress(ladder: Ladder) -> str:
    return ngettext(
        "You have beaten {count} of the 10 levels below the Champion.",
        "You have beaten {count} of the 10 levels below the Champion.",
        sum(level.number in ladder.beaten for level in LEVELS),
    )
