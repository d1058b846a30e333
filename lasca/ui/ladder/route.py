"""`/ladder` lists the ten opponents and the Champion, and shows which have been beaten."""

from lasca.engine.levels import ALL_LEVELS, Level
from lasca.message import Message
from lasca.render.markup import Markup, classes, tag
from lasca.storage import ladder
from lasca.text.language import _, say
from lasca.ui.context import Context
from lasca.ui.new_game.dialog import NewGameDialog
from lasca.ui.screen import Screen
from lasca.ui.widgets import faces, rungs
from lasca.ui.widgets.controls import action


def open_screen(context: Context, argument: str) -> Screen | str:
    return "/ladder" if argument else LadderScreen(context).drawn_by(_render)


class LadderScreen(Screen):
    section = "/"
    title = Message("The ladder")

    def __init__(self, context: Context) -> None:
        self._context = context
        self.storage_changed()

    def storage_changed(self) -> None:
        store, library = self._context.store, self._context.library
        self.ladder = ladder.count(store, library, library.summaries())

    @property
    def next_number(self) -> int:
        return max(self.ladder.beaten, default=0) + 1

    def on_challenge(self, level: str) -> None:
        self._context.dialog = NewGameDialog(self._context, opponent="computer", level=level)


def _render(screen: LadderScreen) -> Markup:
    how = _("Play any of them. Win with no hint, undo or analysis to earn a star.")
    return tag(
        "div",
        tag("h2", say(screen.title)),
        tag("p", rungs.progress(screen.ladder), " ", how, class_="note"),
        tag("ol", [_rung(screen, level) for level in ALL_LEVELS]),
        class_="ladder",
        data_key="ladder",
    )


def _rung(screen: LadderScreen, level: Level) -> Markup:
    number, standing = level.number, say(level.suits)
    if number in screen.ladder.unaided:
        standing = _("You won without help.")
    elif number in screen.ladder.beaten:
        standing = _("You won.")
    return tag(
        "li",
        action(
            "challenge",
            faces.face(number),
            tag(
                "span",
                tag("b", say(level.label)),
                " ",
                tag("small", _("level {number}", number=number)),
                tag("span", standing, class_="note"),
            ),
            rungs.mark(screen.ladder, number),
            value=number,
            class_=classes(
                beaten=number in screen.ladder.beaten, next=number == screen.next_number
            ),
        ),
    )
