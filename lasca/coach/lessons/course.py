"""The lessons, in the order in which they are taken."""

from lasca.coach.lessons import columns, rules, strategy
from lasca.coach.lessons.lesson import Lesson

RULES = (
    rules.SOLDIERS,
    rules.MUST_CAPTURE,
    rules.COLUMNS,
    rules.FREEING,
    rules.MULTIPLE_CAPTURES,
    rules.OFFICERS,
    rules.WINNING,
)
STRATEGY = (
    strategy.SACRIFICE,
    columns.WEAK_COLUMNS,
    columns.EDGE,
    columns.BOMB,
    columns.ONE_HANDED_ATTACK,
    strategy.WAITING,
    strategy.OPENINGS,
)
LESSONS = {lesson.id: lesson for lesson in (*RULES, *STRATEGY)}


def after(lesson: Lesson) -> Lesson | None:
    """Give the next lesson in the same part of the course, if there is one."""
    part = RULES if lesson in RULES else STRATEGY
    return next(iter(part[part.index(lesson) + 1 :]), None)
