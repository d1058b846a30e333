"""The markup of a puzzle, of one in a run, and of a mistake from a game."""

from lasca.coach.puzzles.progress import Progress, Result
from lasca.message import Message
from lasca.render.markup import Content, Markup, tag
from lasca.rules.board import Color
from lasca.text.language import _, say
from lasca.text.puzzles import THEMES, aim
from lasca.ui.exercise.screen import Exercise, Phase
from lasca.ui.exercise.view import balance, exercise_screen
from lasca.ui.puzzles import series
from lasca.ui.puzzles.mistake_screen import MistakeScreen
from lasca.ui.puzzles.run_screen import RunScreen
from lasca.ui.puzzles.screen import PuzzleScreen
from lasca.ui.widgets.controls import tool
from lasca.ui.widgets.icons import icon

RECENT = 10
# So many themes fit a small phone. A puzzle's last ones are shown, since they are the rarest.
_THEMES = 2
_MARKS = {
    Result.SOLVED: ("done", Message("Solved")),
    Result.MISSED: ("close", Message("Not solved")),
    Result.HINTED: ("hint", Message("With a hint")),
    Result.HELPED: ("hint", Message("With a hint")),
}


def puzzle(screen: PuzzleScreen) -> Markup:
    progress = screen.progress
    change = f" {screen.change:+}".replace("-", "−") if screen.change else ""
    figures = [
        _figure(_("Rating"), progress.rating, change),
        _figure(_("In a row"), progress.streaks()[-1]),
    ]
    return _frame(screen, say(series.TITLES[screen.series]), figures, aim(screen.puzzle))


def run(screen: RunScreen) -> Markup:
    figures = [_figure(_("Solved"), screen.run.length), _figure(_("Best"), screen.run.best)]
    rules = _("No hints. You may skip once. Your rating does not change.")
    return _frame(screen, _("Puzzle streak"), figures, rules)


def mistake(screen: MistakeScreen) -> Markup:
    players = " – ".join(map(screen.saved.name, Color))
    number = _("Move {number}", number=screen.start.ply // 2 + 1)
    return exercise_screen(
        screen,
        [tag("b", _("From your game")), tag("span", number, class_="figures")],
        [balance(screen), tag("p", players), _line(screen, screen.start.depth - 3)],
        [
            tool("solution", "solution", _("Solution"), screen.can_give_up),
            tool("skip", "last", _("Skip"), screen.phase is not Phase.SOLVED),
            tool("review", "graph", _("Review")),
        ],
    )


def _frame(screen: PuzzleScreen, title: str, figures: Content, rules: str) -> Markup:
    footnote = rules if screen.phase is Phase.ASKING and not screen.hints else ""
    tools = [
        tool("solution", "solution", _("Solution"), screen.can_give_up),
        tool("skip", "last", _("Skip"), screen.can_skip),
    ]
    if screen.phase is Phase.SOLVED:
        tools = [tool("analyse", "gauge", _("Analyse")), tool("copy_link", "link", _("Link"))]
        footnote = _(
            "Difficulty about {rating}. {themes}.",
            rating=str(screen.puzzle.rating),
            themes=", ".join(say(THEMES[theme].name) for theme in screen.puzzle.themes[-_THEMES:]),
        )
    return exercise_screen(
        screen,
        [tag("b", title), tag("span", figures, class_="figures")],
        [balance(screen), _line(screen), _recent(screen.progress)],
        [tools, tool("menu", "dots", _("More"))],
        footnote,
    )


def _figure(label: str, number: int, change: str = "") -> Markup:
    return tag("span", label, " ", tag("b", str(number)), change)


def _line(screen: Exercise, first: int = 0) -> Markup:
    """The moves that led to the position on the board."""
    moves = screen.board.node.moves()[max(0, first) :]
    return tag("p", [tag("span", say(move)) for move in moves], class_="line")


def _recent(progress: Progress) -> Markup:
    results = [attempt.result for attempt in progress.attempts.values()][-RECENT:]
    marks = [
        tag("span", icon(picture), class_=result, role="img", aria_label=say(label))
        for result in results
        for picture, label in [_MARKS[result]]
    ]
    places = [tag("span")] * (RECENT - len(marks))
    return tag("div", marks, places, class_="recent", role="group", aria_label=_("Latest results"))
