"""`/lesson/ID` takes a lesson up where it was left. `/lesson` is the first unfinished one."""

from lasca.coach.lessons.course import LESSONS
from lasca.message import Message
from lasca.storage.lesson_progress import LessonProgress
from lasca.ui.context import Context
from lasca.ui.learn import lesson_view
from lasca.ui.learn.lesson_screen import LessonScreen
from lasca.ui.screen import Screen


def open_screen(context: Context, lesson_id: str) -> Screen | str:
    if lesson := LESSONS.get(lesson_id):
        return LessonScreen(context, lesson).drawn_by(lesson_view.render)
    if lesson_id:
        context.tell(Message("There is no such lesson."))
    elif unfinished := LessonProgress(context.store).first_unfinished():
        return f"/lesson/{unfinished.id}"
    return "/learn"
