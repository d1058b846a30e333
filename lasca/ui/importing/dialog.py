"""The dialog that brings things in. It works in slices, so that the page stays alive."""

from collections.abc import Iterator

from lasca.notation import link
from lasca.notation.decoding import ENCODINGS
from lasca.notation.scores import links_in
from lasca.online.links import route_in
from lasca.render.markup import Content, Markup, tag
from lasca.rules.errors import LascaError
from lasca.storage import backup, study
from lasca.storage.imports import Fate
from lasca.text.language import _, ngettext, pgettext
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.importing.run import Import, Source
from lasca.ui.notices import Offer
from lasca.ui.widgets.controls import Button, button, dialog, drop_down, file_button

SLICE_SECONDS = 0.04
LONGEST_MESSAGE = 20_000


def open_dialog(context: Context) -> "ImportDialog":
    context.dialog = opened = ImportDialog(context)
    return opened


def read_text(context: Context, text: str) -> None:
    open_dialog(context).on_read(text)


def read_files(context: Context, files: list[tuple[str, bytes]]) -> None:
    def read() -> None:
        open_dialog(context).read(list(files))

    if all(content.isascii() and b"\0" not in content for _name, content in files):
        read()
    else:
        context.with_part("encodings", read)


class ImportDialog(Dialog):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._pasted = ""
        self.run: Import | None = None
        self._progress: float | None = None  # While reading.
        self._steps: Iterator[float] = iter(())
        self._is_undone = False

    def on_read(self, text: str) -> None:
        # A friend's message, pasted into an installed app, where links do not open by themselves.
        is_short = len(text) < LONGEST_MESSAGE
        if is_short and not backup.is_backup(text) and (route := _route_in(text)):
            self._context.go(route)
        else:
            self._pasted = text if is_short else ""  # It is redrawn with every slice.
            self.read([("", text)])

    def read(self, sources: list[Source], encoding: str | None = None) -> None:
        self.run = Import(self._context, sources, encoding)
        self._steps, self._progress, self._is_undone = iter(self.run), 0, False
        self._context.host.later(0, self._work)

    def on_choose(self, encoding: str) -> None:
        if self.run:
            self.run.undo()
            self.read(self.run.sources, encoding)

    def on_stop(self) -> None:
        self._steps = iter(())

    def on_undo_import(self) -> None:
        if self.run:
            self.run.undo()
            self._is_undone = True
            self._context.last_import = None
            self._context.router.refresh()

    def on_open_part(self, index: str) -> None:
        if self.run and (game := self.run.refusals[int(index)].game):
            self._context.go(study.stage(self._context.store, game, game.end))

    def _work(self) -> None:
        context, run = self._context, self.run
        if not run:
            return
        if context.dialog is self:
            until = context.host.now() + SLICE_SECONDS
            for self._progress in self._steps:  # noqa: B020
                if context.host.now() > until:
                    context.host.later(0, self._work)
                    return
        self._progress, context.last_import = None, self
        context.settings.catch_up()
        (context.matches.take_up_restored if run.restoring else context.matches.catch_up_all)()
        context.router.refresh()
        if context.dialog is not self:
            context.tell(" ".join([_("The import was stopped."), run.report()]))
        elif run.games.total() == 1 and not (
            run.games[Fate.NO_ROOM] or run.refusals or run.encoding or run.restoring
        ):
            self._open_only_game(run)

    def _open_only_game(self, run: Import) -> None:
        context = self._context
        game = context.library.summary(run.last_id)
        is_by_link = game and game.seats and game.seats.kind == "link"
        context.go(f"/game/{run.last_id}" if is_by_link else f"/analysis/{run.last_id}")
        if run.added:
            undo = Offer(pgettext("an import or a deletion", "Undo"), self._undo_and_list)
            context.tell(run.report(), undo, briefly=True)

    def _undo_and_list(self) -> None:
        self._context.go("/games", replace=True)
        self.on_undo_import()

    def render(self) -> Markup:
        run, report = self.run, ""
        if self._is_undone:
            report = _("The import is undone.")
        elif run and self._progress is None:
            report = run.report()
        if run and self._progress is not None:
            body: Content = _progress(run, self._progress)
        else:
            body = [_outcome(run) if run and not self._is_undone else None, self._form()]
        return dialog(_("Import"), tag("p", report, role="status"), body)

    def _form(self) -> Markup:
        text = tag("textarea", self._pasted, name="text", rows=4, required=True, spellcheck="false")
        submit = tag("button", _("Import"), class_="button main")
        note = _("Any usual notation will do, or a backup. You can also drop files on the page.")
        return tag(
            "form",
            tag("label", _("Paste games, a position or a link"), text, class_="field"),
            tag("div", file_button(_("Choose files")), submit, class_="options pairs"),
            tag("p", note, class_="note"),
            data_submit="read",
            class_="stack",
        )


def _progress(run: Import, done: float) -> Markup:
    count = run.games.total()
    return tag(
        "div",
        tag("progress", value=f"{done:.3f}", aria_label=_("Reading")),
        tag("p", ngettext("{count} game read…", "{count} games read…", count) if count else ""),
        button(Button(_("Stop"), "stop")),
        class_="stack",
    )


def _outcome(run: Import) -> Markup:
    refusals = [
        tag(
            "li",
            tag("p", refusal.message),
            button(Button(_("Open up to there"), "open_part", str(n))) if refusal.game else None,
        )
        for n, refusal in enumerate(run.refusals)
    ]
    ways_on = [
        button(Button(_("Undo the import"), "undo_import")) if run.added else None,
        button(Button(_("See my games"), "go", "/games"), main=True),
    ]
    return tag(
        "div",
        _encoding(run) if run.encoding else None,
        tag("ul", refusals, class_="refusals") if refusals else None,
        tag("div", ways_on, class_="options") if run.games or run.restoring else None,
        class_="stack",
    )


def _encoding(run: Import) -> Content:
    names = _("Names were read as: {names}", names=", ".join(run.names))
    return [
        tag("p", names) if run.names else None,
        tag("p", _("If any letters look wrong, choose another encoding."), class_="note"),
        drop_down("encoding", _("Encoding"), ENCODINGS.items(), run.encoding),
    ]


def _route_in(message: str) -> str | None:
    """Where the link in a message leads, if it is a move or an invitation from a friend."""
    if route := route_in(message):
        return route
    links = links_in(message)
    try:
        return links[0] if len(links) == 1 and link.read(links[0])[1] else None
    except LascaError:
        return None  # The reader will say what is wrong.
