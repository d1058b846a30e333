"""The markup of the puzzles' home."""

from lasca.coach.puzzles import collection
from lasca.coach.puzzles.days import in_a_row, weekday
from lasca.coach.puzzles.repetition import Card
from lasca.coach.puzzles.run import Run
from lasca.coach.puzzles.strength import Strength
from lasca.message import Message
from lasca.render.board import thumbnail
from lasca.render.markup import Content, Markup, classes, tag
from lasca.rules.board import Color
from lasca.storage import homework
from lasca.text import puzzles as words
from lasca.text.language import _, ngettext, pgettext, say
from lasca.ui.puzzles import mistakes, series
from lasca.ui.puzzles.history import chart
from lasca.ui.puzzles.home_screen import HomeScreen
from lasca.ui.widgets.controls import action, choice
from lasca.ui.widgets.icons import icon

_WEEKDAYS = (
    Message("Mo"),
    Message("Tu"),
    Message("We"),
    Message("Th"),
    Message("Fr"),
    Message("Sa"),
    Message("Su"),
)


def render(screen: HomeScreen) -> Markup:
    return tag(
        "div",
        _daily(screen),
        _rating(screen),
        tag("div", _run(screen.run), _mistakes(screen.mistakes, screen.today), class_="pair"),
        _themes(screen.strengths),
        _foot(len(screen.progress.solved), homework.any_stored(screen.context.store)),
        class_="puzzles",
        data_key="puzzles",
    )


def _link(route: str, *content: Content, main: bool = False) -> Markup:
    return tag("a", content, href=f"#{route}", class_=classes("button", main=main))


def _daily(screen: HomeScreen) -> Markup:
    puzzle, is_done = collection.of_the_day(screen.today), screen.today in screen.days
    position, route = puzzle.position, f"/puzzle/{series.DAILY}"
    board = thumbnail(
        position.columns, screen.context.settings["board"], position.turn is Color.BLACK
    )
    days = in_a_row(screen.days, screen.today)
    habit = _("There is a new one every day.")
    if days:
        habit = ngettext("{count} day in a row.", "{count} days in a row.", days)
    return tag(
        "section",
        tag("a", board, href=f"#{route}", tabindex=-1, aria_hidden="true"),
        tag(
            "div",
            tag("h2", say(series.TITLES[series.DAILY])),
            tag("p", _("Solved. Come back tomorrow.") if is_done else words.goal(puzzle)),
            _week(screen.days, screen.today),
            tag("p", habit, class_="note"),
            _link(route, _("See it again") if is_done else _("Solve"), main=not is_done),
        ),
        class_="daily",
    )


def _week(days: set[int], today: int) -> Markup:
    week = range(today - 6, today + 1)
    marks = [
        tag(
            "span",
            icon("done") if day in days else say(_WEEKDAYS[weekday(day)]),
            class_=classes(solved=day in days, today=day == today),
        )
        for day in week
    ]
    label = ngettext(
        "Solved on {count} of the last seven days.",
        "Solved on {count} of the last seven days.",
        len(days.intersection(week)),
    )
    return tag("div", marks, class_="week", role="img", aria_label=label)


def _rating(screen: HomeScreen) -> Markup:
    progress, ratings = screen.progress, screen.progress.ratings()
    streak = _(
        "Solved in a row: {streak}. Best: {best}.",
        streak=progress.streaks()[-1],
        best=progress.best_streak,
    )
    history = tag("p", _("Solve puzzles to raise it. The puzzles then get harder."), class_="note")
    options = [
        ("easier", _("Easier")),
        ("normal", pgettext("puzzle difficulty", "Normal")),
        ("harder", _("Harder")),
    ]
    return tag(
        "section",
        tag(
            "div",
            tag("h2", _("Your rating")),
            tag("b", str(ratings[-1])),
            tag("p", streak, class_="note"),
        ),
        chart(ratings) if ratings[1:] else history,
        choice("difficulty", _("Difficulty"), options, screen.stored.difficulty()),
        _link("/puzzle", _("Next puzzle"), main=screen.today in screen.days),
        class_="rating",
    )


def _run(run: Run) -> Markup:
    label = _("Start a streak")
    if run.puzzle and run.length:
        label = ngettext("Continue from {count}", "Continue from {count}", run.length)
    best = ngettext("Your best: {count}.", "Your best: {count}.", run.best) if run.best else ""
    return tag(
        "section",
        tag("h2", _("Puzzle streak")),
        tag("p", _("The puzzles get harder until you make a mistake."), " ", best, class_="note"),
        _link("/puzzle/run", label),
    )


def _mistakes(cards: list[Card] | None, today: int) -> Markup:
    days = [card.due - today for card in cards or () if card.due is not None]
    about, link = _("Puzzles that you get wrong come here, and mistakes from your reviews."), None
    if due := sum(day <= 0 for day in days):
        about = ngettext("{count} to practise today.", "{count} to practise today.", due)
        link = _link(mistakes.ROUTE, _("Practise"))
    elif days and min(days) == 1:
        about = _("Nothing more for today. Come back tomorrow.")
    elif days:
        about = ngettext(
            "Nothing for today. Come back in {count} day.",
            "Nothing for today. Come back in {count} days.",
            min(days),
        )
    elif cards:
        about = _("You have learned from all your mistakes so far.")
    heading = tag("h2", say(series.TITLES[series.MISSED]))
    return tag("section", heading, tag("p", about, class_="note"), link)


def _themes(strengths: dict[str, Strength]) -> Markup:
    rows = [tag("li", _theme(name, strengths[theme])) for name, theme in series.THEMED.items()]
    about = _("Your rating for each theme. Choose one to practise it.")
    return tag(
        "section",
        tag("h2", _("Themes")),
        tag("p", about, class_="note"),
        tag("ul", rows),
        class_="themes",
    )


def _theme(name: str, strength: Strength) -> Markup:
    theme, standing = words.THEMES[series.THEMED[name]], None
    if strength.tried:
        share = tag("rect", width=f"{100 * strength.solved // strength.tried}%", height="100%")
        standing = tag(
            "span",
            tag("b", "–" if strength.rating is None else str(strength.rating)),
            tag("small", _("{solved} of {tried}", solved=strength.solved, tried=strength.tried)),
            tag("svg", share, aria_hidden="true"),
            class_="strength",
        )
    about = tag("span", tag("b", say(theme.name)), tag("small", say(theme.about)))
    return tag("a", about, standing or icon("forward"), href=f"#/puzzle/{name}")


def _foot(solved: int, has_exercises: bool) -> Markup:
    count = ngettext(
        "You have solved {solved} of {count} puzzle.",
        "You have solved {solved} of {count} puzzles.",
        len(collection.puzzles()),
        solved=solved,
    )
    sheets = action("sheets", icon("printer"), _("Print puzzles"), class_="button")
    exercises = _link("/exercises", _("My exercises")) if has_exercises else None
    return tag("div", tag("p", count, class_="note"), exercises, sheets, class_="foot")
