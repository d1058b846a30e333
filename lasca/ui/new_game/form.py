"""What the dialogs that start a game have in common."""

from lasca.engine.levels import ALL_LEVELS
from lasca.match.start import Start
from lasca.render.markup import Content, Markup, tag
from lasca.rules.node import Node
from lasca.rules.position import Position
from lasca.storage import ladder
from lasca.storage.settings import CHOICES
from lasca.text.language import _, ngettext, say
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.widgets import faces, rungs
from lasca.ui.widgets.controls import action, choice, dialog, drop_down


class GameForm(Dialog):
    """A form that opens on the last choices made, except for any that are given for this game."""

    def __init__(
        self, context: Context, start: Position | Node | None = None, **given: str
    ) -> None:
        self._context, self._given = context, given
        place = Start.at(start or Position())
        self._start = None if place.is_usual else place
        self._changed: dict[str, str] = {}
        self._ladder = ladder.read(context.store, context.library)

    def __getitem__(self, name: str) -> str:
        return (self._given | self._changed).get(name, self._context.settings[name])

    def on_choose(self, **choices: str) -> None:
        self._changed |= choices

    def _remember(self) -> None:
        if self._changed:
            self._context.settings.change(**self._changed)

    def _dialog(self, title: str, *content: Content, can_start: bool = True) -> Markup:
        start = action("start", _("Start"), class_="button main", autofocus=True)
        return dialog(title, content, footer=start if can_start else None, class_="choices")

    def _level(self, name: str, legend: str, *more: Content) -> Markup:
        level = ALL_LEVELS[int(self[name]) - 1]
        numbers = [
            (str(each.number), [str(each.number), rungs.mark(self._ladder, each.number)])
            for each in ALL_LEVELS
        ]
        about = tag("p", tag("b", say(level.label)), say(level.suits), class_="note", role="status")
        return tag(
            "div",
            choice(name, legend, numbers, self[name], "levels"),
            tag("div", faces.face(level.number), about, more, class_="suits"),
        )

    def _thinking(self) -> Markup:
        options = [
            (seconds, ngettext("{count} second", "{count} seconds", int(seconds)))
            for seconds in sorted(CHOICES["thinking"], key=int)
        ]
        return drop_down("thinking", _("Thinking time"), options, self["thinking"])
