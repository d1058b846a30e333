"""Sheets of puzzles to print."""

from collections.abc import Sequence

from lasca.coach.puzzles import collection
from lasca.coach.puzzles.puzzle import Puzzle
from lasca.render.markup import Content, Markup, tag
from lasca.text import puzzles as words
from lasca.text.language import _, ngettext, say
from lasca.ui.dialog import Dialog
from lasca.ui.widgets.controls import Button, button, choice, dialog, drop_down

RATINGS = {"easy": range(1000), "medium": range(1000, 1600), "hard": range(1600, 10_000)}
COUNTS = ("6", "12", "24")


def sheets_of(puzzles: Sequence[Puzzle]) -> Markup:
    from lasca.publish.sheets import Problem, sheets

    return sheets([Problem(one.position, words.task(one), one.answers.right) for one in puzzles])


class PrintDialog(Dialog):
    """Chooses puzzles to print. The seed picks them, so the dialog gives others each time."""

    def __init__(self, seed: int) -> None:
        self._seed, self._choices = seed, {"theme": "", "ratings": "easy", "count": "6"}

    def on_choose(self, **choices: str) -> None:
        self._choices |= choices

    def puzzles(self) -> list[Puzzle]:
        """Pick the puzzles for the sheets, easiest first."""
        ratings = RATINGS[self._choices["ratings"]]
        fit = [
            one for one in collection.with_theme(self._choices["theme"]) if one.rating in ratings
        ]
        fit.sort(key=lambda puzzle: collection.shuffled(puzzle, self._seed))
        return sorted(fit[: int(self._choices["count"])], key=lambda puzzle: puzzle.rating)

    def printed(self) -> Content:
        return sheets_of(puzzles) if (puzzles := self.puzzles()) else None

    def render(self) -> Markup:
        choices, found = self._choices, len(self.puzzles())
        themes = [(theme, say(about.name)) for theme, about in words.THEMES.items()]
        ratings = zip(RATINGS, (_("Easy"), _("Medium"), _("Hard")), strict=True)
        note = _("Six puzzles on each page. The answers are on a separate page.")
        if not found:
            note = _("No puzzle has that theme and difficulty.")
        elif found < int(choices["count"]):
            note = ngettext(
                "Only {count} puzzle has that theme and difficulty.",
                "Only {count} puzzles have that theme and difficulty.",
                found,
            )
        return dialog(
            _("Print puzzles"),
            choice("ratings", _("Difficulty"), ratings, choices["ratings"]),
            choice("count", _("How many"), zip(COUNTS, COUNTS, strict=True), choices["count"]),
            drop_down("theme", _("Theme"), [("", _("Any theme")), *themes], choices["theme"]),
            tag("p", note, class_="note", role="status"),
            footer=button(Button(_("Print"), "print"), main=True, enabled=found > 0),
        )
