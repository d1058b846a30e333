"""The markup of the Progress page."""

from lasca.coach.progress.weaknesses import FEWEST_GAMES, Weakness
from lasca.engine.openings import OPENINGS
from lasca.render.markup import Content, Markup, classes, tag
from lasca.rules.board import Color
from lasca.text import game as game_words
from lasca.text import progress as words
from lasca.text.language import _, ngettext, say
from lasca.ui.progress import charts
from lasca.ui.progress.charts import Plotted
from lasca.ui.progress.report import ProgressReport
from lasca.ui.progress.screen import ProgressScreen
from lasca.ui.widgets.controls import Button, action, button


def render(screen: ProgressScreen) -> Markup:
    report = screen.report
    return tag(
        "div",
        tag("div", tag("h2", say(screen.title)), _standing(screen), class_="progress-head"),
        tag("div", _weaknesses(report), _accuracy(screen), _puzzles(screen)),
        tag("div", _results(report), _own_names(screen)),
        class_="progress",
        data_key="progress",
        data_screen="/progress",
    )


def _section(title: str, *content: Content) -> Markup:
    return tag("section", tag("h3", title), content)


def _link(route: str, label: str, main: bool = False, **attributes: object) -> Markup:
    return tag("a", label, href=f"#{route}", class_=classes("button", main=main), **attributes)


def _standing(screen: ProgressScreen) -> Markup:
    games, reviewed = screen.report.games, screen.report.reviewed
    text = ngettext("You have finished {count} game.", "You have finished {count} games.", games)
    if reviewed < games:
        text = _(
            "Games reviewed: {done} of {total}. Keep this page open to review more.",
            done=reviewed,
            total=games,
        )
    return tag("p", text, class_="note")


def _weaknesses(report: ProgressReport) -> Markup:
    title = _("What costs you most")
    if report.recent_games < FEWEST_GAMES:
        too_few = ngettext(
            "There are too few games to say yet. It takes {count} reviewed game.",
            "There are too few games to say yet. It takes {count} reviewed games.",
            FEWEST_GAMES,
        )
        play = _link("/", _("Play a game"), main=True) if report.games < FEWEST_GAMES else None
        return _section(title, tag("p", too_few), play)
    basis = ngettext(
        "From your last {count} reviewed game.",
        "From your last {count} reviewed games.",
        report.recent_games,
    )
    items = [_weakness(each, is_worst=not at) for at, each in enumerate(report.weaknesses)]
    found = tag("ol", items) if items else tag("p", _("No kind of mistake keeps coming back."))
    return _section(title, tag("p", basis, class_="note"), found)


def _weakness(weakness: Weakness, is_worst: bool) -> Markup:
    name = f"weakness-{weakness.topic}"
    text = [
        tag("b", words.headline(weakness), id=name),
        tag("p", words.cost(weakness), class_="note"),
    ]
    drill = _link(f"/puzzle/drill/{weakness.topic}", _("Practise"), is_worst, aria_describedby=name)
    return tag("li", tag("div", text), drill)


def _accuracy(screen: ProgressScreen) -> Content:
    games = screen.report.accuracies
    if not games:
        return None
    percents, samples = [game.percent for game in games], []
    for run in charts.runs(len(games)):
        date = game_words.date(games[run[-1]].date) or _("No date")
        samples.append(_percent(words.mean(percents[run.start : run.stop]), date))
    scale = [_percent(mark) for mark in (100, 50, 0)]
    chart = _chart(screen, "accuracy", samples, scale, _("Date"), _("Accuracy"))
    notes = [_("Accuracy says how close your moves came to the best ones.")]
    if len(samples) < len(games):
        notes.append(_("Each point is the average of several games."))
    note = tag("p", " ".join(notes), class_="note")
    return _section(_("Accuracy"), tag("p", words.accuracy(percents)), note, chart)


def _percent(value: int, label: str = "") -> Plotted:
    return Plotted(label, value, _("{percent}%", percent=value))


def _puzzles(screen: ProgressScreen) -> Markup:
    ratings, title = screen.report.ratings, _("Puzzle rating")
    if len(ratings) < 2:
        none_yet = tag("p", _("Solve a few puzzles, and your rating will show here."))
        return _section(title, none_yet, _link("/puzzle", _("Try the puzzles")))
    shown = [0, *(run.stop for run in charts.runs(len(ratings) - 1))]
    samples = [
        Plotted(ngettext("{count} puzzle", "{count} puzzles", n), ratings[n], str(ratings[n]))
        for n in shown
    ]
    low, high = min(ratings) // 100 * 100, max(ratings) // 100 * 100 + 100
    scale = [Plotted("", mark, str(mark)) for mark in (high, (high + low) // 2, low)]
    now = _("It is {now} now. Your best is {best}.", now=str(ratings[-1]), best=str(max(ratings)))
    chart = _chart(screen, "rating", samples, scale, _("Puzzles"), _("Rating"))
    return _section(title, tag("p", now), chart)


def _chart(
    screen: ProgressScreen,
    name: str,
    samples: list[Plotted],
    scale: list[Plotted],
    when: str,
    what: str,
) -> Content:
    if len(samples) < 2:
        return None
    if name in screen.tables:
        shown, other = charts.table(samples, when, what), _("Show as a chart")
    else:
        label = _(
            "A chart that goes from {first} to {last}.",
            first=samples[0].text,
            last=samples[-1].text,
        )
        shown, other = charts.line_chart(samples, scale, label), _("Show as a table")
    return [shown, action("table", other, value=name, class_="link")]


def _results(report: ProgressReport) -> Content:
    if not report.games:
        return None
    levels = sorted(filter(None, report.by_level), key=lambda level: level.number)
    opponents = [
        (_("{player}, level {number}", player=one.label, number=one.number), report.by_level[one])
        for one in levels
    ]
    if None in report.by_level:
        opponents.append((_("Other people"), report.by_level[None]))
    sides = [(say(side), report.by_side[side]) for side in Color if side in report.by_side]
    names = {opening.id: say(opening.label) for opening in OPENINGS}
    openings = [(names[one], report.by_opening[one]) for one in names if one in report.by_opening]
    if others := [counts for one, counts in report.by_opening.items() if one not in names]:
        openings.append((_("Other openings"), sum(others[1:], others[0])))
    return _section(
        _("Results"),
        charts.results(_("Opponent"), opponents),
        charts.results(_("Your side"), sides),
        charts.results(_("Opening"), openings),
    )


def _own_names(screen: ProgressScreen) -> Content:
    if not screen.players:
        return None
    about = tag("p", _("An imported game counts here once you say which player you are."))
    return _section(_("Imported games"), about, button(Button(_("Choose your name"), "own_names")))
