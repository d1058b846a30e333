"""The list of sets, and a set as its author and as its solver see it."""

from dataclasses import replace
from typing import Any

from lasca.coach.homework import MAX_TITLE, Assignment
from lasca.message import Message
from lasca.render.markup import Content
from lasca.storage.homework import ExerciseSet, ExerciseSets
from lasca.text.language import pgettext
from lasca.ui import second_tap
from lasca.ui.context import Context
from lasca.ui.homework import links, sending
from lasca.ui.notices import Offer
from lasca.ui.screen import Screen
from lasca.ui.widgets.copy import CopyDialog
from lasca.ui.widgets.file_names import file_name


def _undo() -> str:
    return pgettext("an import or a deletion", "Undo")


class SetListScreen(Screen):
    section = "/puzzles"
    title = Message("My exercises")

    def __init__(self, context: Context) -> None:
        self._stored = ExerciseSets(context.store)
        self.sets = self._stored.all()

    def storage_changed(self) -> None:
        self.sets = self._stored.all()


class SetScreen(Screen):
    """What an author's page and a solver's have in common."""

    section = "/puzzles"
    title = Message("My exercises")

    def __init__(self, context: Context, exercises: ExerciseSet) -> None:
        self.context, self._stored = context, ExerciseSets(context.store)
        self._show(exercises)

    def _show(self, exercises: ExerciseSet) -> None:
        self.exercises = exercises

    def storage_changed(self) -> None:
        if exercises := self._stored.get(self.exercises.id):
            self._show(exercises)
        else:
            self.context.go(links.HOME, replace=True)

    def on_delete_set(self) -> None:
        context, deleted = self.context, self.exercises

        def bring_back() -> None:
            self._stored.join(deleted)
            context.go(f"{links.HOME}/{deleted.id}")

        self._stored.delete(deleted.id)
        context.go(links.HOME, replace=True)
        context.tell(Message("The set is deleted."), Offer(_undo, bring_back))

    def _copy(self, title: Message, text: str, news: Message) -> None:
        def done(is_copied: bool) -> None:
            if is_copied:
                self.context.tell(news, briefly=True)
            else:
                self.context.dialog = CopyDialog(title, text)

        self.context.host.copy(text, done)


class OwnSetScreen(SetScreen):
    _LINK = Message("The link to these exercises")
    _saved_at = 0.0

    def _show(self, exercises: ExerciseSet) -> None:
        self.exercises, self.link = exercises, sending.as_link(self.context, exercises)

    def on_choose(self, title: str) -> None:
        self._change(title=title[:MAX_TITLE])

    def on_move_up(self, number: str) -> None:
        order, at = list(self.exercises.assignments), int(number) - 1
        order.insert(at - 1, order.pop(at))
        self._change(assignments=tuple(order))

    def on_remove(self, number: str) -> None:
        """Take an exercise out. Taking out the only one deletes the set."""
        left, at = list(self.exercises.assignments), int(number) - 1
        removed = left.pop(at)
        if not left:
            self.on_delete_set()
            return
        self._change(assignments=tuple(left))
        offer = Offer(_undo, lambda: self._put_back(at, removed))
        self.context.tell(Message("The exercise is deleted."), offer)

    def _put_back(self, at: int, removed: Assignment) -> None:
        self.exercises = self._stored.get(self.exercises.id) or self.exercises
        others = [each for each in self.exercises.assignments if each != removed]
        self._change(assignments=(*others[:at], removed, *others[at:]))
        self.context.router.refresh()

    def _change(self, **fields: Any) -> None:
        self._show(replace(self.exercises, updated=self.context.host.now(), **fields))
        self._stored.put(self.exercises)

    def on_copy_link(self) -> None:
        self._copy(self._LINK, self.link, Message("The link is copied. Send it to your pupils."))

    def on_send_link(self) -> None:
        def done(is_sent: bool) -> None:
            if not is_sent:
                self.context.dialog = CopyDialog(self._LINK, self.link)

        self.context.host.share(self.link, done)

    def on_save(self) -> None:
        host = self.context.host
        if host.now() - self._saved_at >= second_tap.SECONDS:
            name = file_name({"Event": sending.title_of(self.exercises)}, "pdn")
            host.download(name, sending.as_pdn(self.exercises))
            self._saved_at = host.now()

    def printed(self) -> Content:
        return sending.on_paper(self.exercises)


class ReceivedSetScreen(SetScreen):
    @property
    def result(self) -> str:
        return sending.result(self.exercises, self.context.settings["name"])

    def on_choose(self, name: str) -> None:
        self.context.settings.change(name=name)

    def on_copy_result(self) -> None:
        news = Message("Your result is copied. Paste it into a message to your teacher.")
        self._copy(Message("Your result"), self.result, news)

    def printed(self) -> Content:
        """Give the sheets only once the set is finished, since they have the answers."""
        return None if self.exercises.unfinished else sending.on_paper(self.exercises)
