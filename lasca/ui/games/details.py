"""The dialog that edits a game's players, event, date, round and result."""

from collections.abc import Callable

from lasca.match.saved import SavedGame, given_name
from lasca.notation import dates
from lasca.notation.tags import WINNERS
from lasca.render.markup import Content, Markup, tag
from lasca.rules.board import Color
from lasca.rules.errors import LascaError
from lasca.rules.outcome import Outcome, Termination
from lasca.storage.revisions import RESULT
from lasca.text import game as words
from lasca.text.language import _, pgettext, say
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.games.details_writer import DetailsWriter
from lasca.ui.widgets.controls import Button, action, button, dialog, drop_down

_MOST_FORMER_SHOWN = 20


class DetailsDialog(Dialog):
    def __init__(
        self, context: Context, saved: SavedGame, keep: Callable[[], str] | None = None
    ) -> None:
        self._context, self._writer = context, DetailsWriter(context, saved, keep)
        # If the first result is chosen again, it gets its reason back.
        self._ending = saved.game.declared
        # The game keeps its first date while the typed text is not a date.
        self._date = saved.game.tags.get("Date", "")
        self._texts = {name: saved.game.tags.get(name, "") for name in ("Event", "Round")}
        self._texts |= {str(color): given_name(saved.tags, color) for color in Color}
        self._texts["Date"] = _as_typed(self._date)
        self._complaint: LascaError | None = None

    def on_choose(self, **fields: str) -> None:
        for name, text in fields.items():
            self._texts[name] = text
            if name == RESULT:
                self._writer.write(name, self._declare)
            else:
                self._writer.write_tag(
                    name, self._read_date(text) if name == "Date" else text.strip()
                )

    def on_use(self, value: str) -> None:
        name, _colon, text = value.partition(":")
        self.on_choose(**{name: _as_typed(text) if name == "Date" else text})

    def close(self) -> None:
        self._writer.finish()
        if complaint := self._complaint:
            self._context.tell(lambda: " ".join([_("The date was not changed."), say(complaint)]))

    def _read_date(self, text: str) -> str:
        self._complaint = None
        try:
            return dates.read(text) if text.strip() else ""
        except LascaError as error:
            self._complaint = None if text == _as_typed(self._date) else error
            return self._date

    def _declare(self, saved: SavedGame) -> None:
        game, chosen = saved.game, self._texts[RESULT]
        game.tags.pop("ResultNote", None)
        if self._ending and self._ending.result == chosen:
            game.declared = self._ending
        else:
            is_result = chosen in WINNERS
            game.declared = Outcome(Termination.UNSTATED, WINNERS[chosen]) if is_result else None

    def render(self) -> Markup:
        complaint = say(self._complaint) if self._complaint else ""
        return dialog(
            _("Details"),
            tag(
                "div", [self._field(str(color)) for color in people(self._saved)], class_="options"
            ),
            self._field("Event"),
            tag(
                "div",
                self._field("Date", placeholder="1911-12-24"),
                self._field("Round"),
                class_="options",
            ),
            tag("p", complaint, class_="note", role="status"),
            self._result(),
            self._former(),
            footer=button(Button(_("Done"), "close_dialog"), main=True),
            class_="details",
        )

    @property
    def _saved(self) -> SavedGame:
        return self._writer.saved

    def _field(self, name: str, **attributes: object) -> Markup:
        return detail_field(name, self._texts[name], **attributes)

    def _result(self) -> Markup:
        saved, outcome = self._saved, self._saved.game.outcome
        if saved.game.end.outcome:
            return tag("p", _("The moves decide the result."), class_="note")
        if not self._can_choose_result:
            note = _("The result of a game with a friend cannot be changed here.")
            return tag("p", note, class_="note")
        results = _results()
        if saved.seats and self._ending and self._ending.termination is Termination.TIME:
            del results["*"]  # The flag would fall again at once.
        return drop_down(RESULT, _("Result"), results.items(), outcome.result if outcome else "*")

    @property
    def _can_choose_result(self) -> bool:
        saved = self._saved
        return not (saved.game.end.outcome or saved.is_by_link or saved.is_online)

    def _former(self) -> Content:
        """What the details said before, or in another version of the game."""
        summary = self._context.library.summary(self._saved.id)
        former = summary.revisions.former if summary else {}
        items = [self._former_item(name, text) for name in former for text in former[name]]
        return items and [
            tag("p", _("Other versions of this game say:"), class_="note"),
            tag("ul", items[:_MOST_FORMER_SHOWN], class_="former"),
        ]

    def _former_item(self, name: str, text: str) -> Markup:
        shown = _results().get(text, text) if name == RESULT else text
        said = _(
            "{detail}: {text}",
            detail=_label(name),
            text=words.date(text) if name == "Date" else shown,
        )
        fields = ("Event", "Date", "Round", *map(str, people(self._saved)))
        can_use = self._can_choose_result if name == RESULT else name in fields
        use = action("use", _("Use this"), value=f"{name}:{text}", class_="button")
        return tag("li", tag("span", said), use if can_use else None)


def people(saved: SavedGame) -> list[Color]:
    """The sides that can be given a name."""
    return [color for color in Color if not (saved.seats and saved.seats.level(color))]


def detail_field(name: str, text: str, **attributes: object) -> Markup:
    """A labelled field for a tag. Every key calls `on_choose`."""
    field = tag(
        "input", name=name, value=text, maxlength=100, dir="auto", data_input="choose", **attributes
    )
    return tag("label", _label(name), field, class_="field")


def _label(name: str) -> str:
    labels = {
        "White": _("White’s name"),
        "Black": _("Black’s name"),
        "Event": _("Event"),
        "Date": _("Date"),
        "Round": pgettext("of a tournament", "Round"),
        RESULT: _("Result"),
    }
    return labels.get(name, name)


def _results() -> dict[str, str]:
    return {
        "*": _("Unfinished"),
        "1-0": _("White won"),
        "0-1": _("Black won"),
        "1/2-1/2": _("Drawn"),
    }


def _as_typed(date: str) -> str:
    """Write a PDN date as 1911-12-24, and leave any other text as it is."""
    is_pdn = dates.readings(date) == [date]
    return date.removesuffix(".??").removesuffix(".??").replace(".", "-") if is_pdn else date
