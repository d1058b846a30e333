"""The list of lessons."""

from collections.abc import Sequence

from lasca.coach.lessons.course import RULES, STRATEGY
from lasca.coach.lessons.lesson import Lesson
from lasca.render import men
from lasca.render.markup import Content, Markup, classes, tag
from lasca.storage.lesson_progress import LessonProgress
from lasca.text.language import _, say
from lasca.ui.widgets.icons import icon


def render(progress: LessonProgress) -> Markup:
    rules, strategy = [
        _part(_("The rules"), _("Learn by playing, in five minutes."), RULES, progress),
        _part(_("Strategy"), _("The ideas that win games."), STRATEGY, progress),
    ]
    reading = [
        _row("#/openings", icon("book"), _("Openings"), _("The best first moves, and traps.")),
        _row(
            "#/train/openings",
            icon("restart"),
            _("Openings by heart"),
            _("Practise until you know them."),
        ),
        _row("#/train/endings", icon("star"), _("Won endings"), _("Turn a lead into a win.")),
        _row("rules.html", icon("search"), _("The rulebook"), _("Every rule, and the history.")),
    ]
    guides, knows_rules = tag("div", reading, class_="guides"), all(map(progress.is_done, RULES))
    return tag(
        "div",
        [guides, strategy, rules] if knows_rules else [rules, guides, strategy],
        class_="learn",
        data_key="learn",
    )


def _part(title: str, about: str, lessons: Sequence[Lesson], progress: LessonProgress) -> Markup:
    unfinished, way_in = progress.first_unfinished(), None
    if unfinished in lessons:
        label = _("Continue") if any(map(progress.steps_done, lessons)) else _("Start")
        way_in = tag("a", label, href="#/lesson", class_="button main")
    heading = tag("div", tag("h2", title), tag("p", about, class_="note"))
    rows = [
        tag("li", _lesson(lesson, progress), class_=classes(next=lesson is unfinished))
        for lesson in lessons
    ]
    return tag("section", tag("div", heading, way_in, class_="section-head"), tag("ol", rows))


def _lesson(lesson: Lesson, progress: LessonProgress) -> Markup:
    done, mark = progress.steps_done(lesson), None
    if progress.is_done(lesson):
        mark = tag("span", icon("done"), class_="tick", role="img", aria_label=_("Finished"))
    elif done:
        mark = tag("small", _("{done} of {steps}", done=done, steps=len(lesson.steps)))
    picture = men.enlarged(lesson.emblem)
    return _row(f"#/lesson/{lesson.id}", picture, say(lesson.title), say(lesson.about), mark)


def _row(address: str, picture: Markup, title: str, about: str, mark: Content = None) -> Markup:
    text = tag("span", tag("b", title), tag("small", about))
    return tag("a", picture, text, mark, href=address, class_="learn-row")
