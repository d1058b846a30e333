"""The markup of Won endings: the list, and one being played."""

from itertools import groupby

from lasca.coach.endings.collection import Ending, endings
from lasca.render.board import thumbnail
from lasca.render.markup import Markup, tag
from lasca.storage import training
from lasca.text.language import _, ngettext, say
from lasca.ui.context import Context
from lasca.ui.exercise.view import balance
from lasca.ui.train.ending import IDEAS, EndingScreen
from lasca.ui.train.page import board_page, list_page
from lasca.ui.widgets.controls import tool
from lasca.ui.widgets.icons import icon

ROUTE, TITLE = "/train/endings", EndingScreen.title


def choices(context: Context) -> Markup:
    won, theme = training.won_endings(context.store), context.settings["board"]
    about = _("Each position is a proved win for you. Win it against the computer’s best defence.")
    count = _("Won: {won} of {endings}.", won=len(won.keys() & endings()), endings=len(endings()))
    sections = [
        tag(
            "section",
            tag("h3", say(IDEAS[idea][0])),
            tag("p", say(IDEAS[idea][1]), class_="note"),
            tag("div", [_card(each, won.get(each.id), theme) for each in group], class_="endings"),
        )
        for idea, group in groupby(endings().values(), lambda ending: ending.idea)
    ]
    return list_page(ROUTE, say(TITLE), f"{about} {count}", sections)


def render(screen: EndingScreen) -> Markup:
    ending = screen.ending
    group = [each for each in endings().values() if each.idea is ending.idea]
    place = _("{done} of {steps}", done=group.index(ending) + 1, steps=len(group))
    tools = [
        tool("go", "back", _("Endings"), value=ROUTE),
        tool("undo", "undo", _("Undo"), screen.board.node is not screen.start),
    ]
    return board_page(ROUTE, screen, say(IDEAS[ending.idea][0]), place, balance(screen), tools)


def _card(ending: Ending, is_unaided: bool | None, theme: str) -> Markup:
    """An ending's picture and length. `is_unaided` is None until it has been won."""
    mark = None
    if is_unaided is not None:
        picture, label = ("star", _("Won without help")) if is_unaided else ("done", _("Won"))
        mark = tag("span", icon(picture), role="img", aria_label=label)
    length = ngettext("{count} move", "{count} moves", ending.wins_in)
    return tag(
        "a",
        thumbnail(ending.position.columns, theme, False),
        tag("small", length, mark),
        href=f"#{ROUTE}/{ending.id}",
    )
