"""How far the learner has come in each lesson."""

from lasca.coach.lessons.course import LESSONS
from lasca.coach.lessons.lesson import Lesson
from lasca.storage.store import Entry, Store, field

_KEY = "lessons"


class LessonProgress:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._steps = self._stored()

    def steps_done(self, lesson: Lesson) -> int:
        return max(0, min(self._steps.get(lesson.id, 0), len(lesson.steps)))

    def is_done(self, lesson: Lesson) -> bool:
        return self.steps_done(lesson) == len(lesson.steps)

    def first_unfinished(self) -> Lesson | None:
        return next((lesson for lesson in LESSONS.values() if not self.is_done(lesson)), None)

    def note(self, lesson: Lesson, steps_done: int) -> None:
        self._steps = _furthest(self._stored(), {lesson.id: steps_done})
        self._store.write(_KEY, {"steps": self._steps})

    def _stored(self) -> dict[str, int]:
        return self._store.read(_KEY, _steps) or {}


def _steps(entry: Entry) -> dict[str, int]:
    steps = field(entry, "steps", dict)
    return {name: field(steps, name, int) for name in steps}


def _furthest(ours: dict[str, int], theirs: dict[str, int]) -> dict[str, int]:
    return ours | {name: max(steps, ours.get(name, 0)) for name, steps in theirs.items()}


def _merge(ours: Entry, theirs: Entry) -> Entry:
    return ours | {"steps": _furthest(_steps(ours), _steps(theirs))}


MERGES = {_KEY: _merge}  # How a backup's entry is joined with the one here.
