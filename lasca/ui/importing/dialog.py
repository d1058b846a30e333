"""The dialog that imports games and backups. It works in slices, so the app still answers taps."""

from collections.abc import Iterator

from lasca.devices import link as device_link
from lasca.message import isolated
from lasca.notation import link
from lasca.notation.decoding import ENCODINGS
from lasca.notation.scores import links_in
from lasca.online.links import route_in
from lasca.render.markup import Content, Markup, tag
from lasca.rules.errors import LascaError
from lasca.storage import backup, study
from lasca.storage.arrivals import Fate
from lasca.text.language import _, ngettext, pgettext, say
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.homework.receiving import take_sets
from lasca.ui.importing.run import Import, Source
from lasca.ui.notices import Offer
from lasca.ui.widgets.controls import Button, button, dialog, drop_down, file_button

SLICE_SECONDS = 0.04
LONGEST_MESSAGE = 20_000


def open_dialog(context: Context) -> "ImportDialog":
    context.close_dialog()  # A file can be dropped on the page while any dialog is open.
    context.dialog = opened = ImportDialog(context)
    return opened


def read_text(context: Context, text: str) -> None:
    open_dialog(context).on_read(text)


def read_files(context: Context, files: list[tuple[str, bytes]]) -> None:
    def read() -> None:
        open_dialog(context).read(list(files))

    # A player may have saved the link to their devices as a text file.
    short = b"".join(content for _name, content in files if len(content) < LONGEST_MESSAGE)
    route = device_link.route_in(short.replace(b"\0", b"").decode(errors="ignore"))
    if route and len(files) == 1:
        context.go(route)
    elif all(backup.is_backup(content) for _name, content in files):
        read()
    else:
        context.with_part("encodings", read)


class ImportDialog(Dialog):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._pasted = ""
        self.run: Import | None = None
        self._last_change: Import | None = None  # The latest import that can be undone.
        self._progress: float | None = None  # The share that is read, or None when not reading.
        self._steps: Iterator[float] = iter(())
        self._left_by_undo: int | None = None  # How many games stayed, once the import is undone.

    def on_read(self, text: str) -> None:
        # The text may be a friend's message, since links do not open in an installed app.
        is_short = len(text) < LONGEST_MESSAGE
        if is_short and not backup.is_backup(text) and (route := _route_in(text)):
            self._context.go(route)
        else:
            self._pasted = text if is_short else ""  # A long text would slow every redraw.
            self.read([("", text)])

    def read(self, sources: list[Source], named: dict[Source, str] | None = None) -> None:
        if not (sources := take_sets(self._context, sources)):
            return
        self._context.notices.dismiss()  # It may say that something is missing which now comes.
        self.run = Import(self._context, sources, named or {})
        self._steps, self._progress, self._left_by_undo = iter(self.run), 0, None
        self._context.host.later(0, self._work)

    def on_choose(self, encoding: str) -> None:
        """Read the files again, with another encoding for those that are not Unicode."""
        if self.run:
            self.run.undo()
            self.read(self.run.sources, dict.fromkeys(self.run.doubtful, encoding))

    def on_stop(self) -> None:
        self._steps = iter(())

    def on_undo_import(self) -> None:
        if self._last_change:
            self._left_by_undo = self._last_change.undo()
            self._context.last_import = None
            self._context.router.refresh()

    def on_open_part(self, index: str) -> None:
        if self.run and (game := self.run.remarks[int(index)].game):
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
        run.finish()
        if run.can_undo or run.restorings:
            self._last_change = run
        self._progress, context.last_import = None, self
        context.settings.catch_up()
        (context.matches.take_up_restored if run.restorings else context.matches.catch_up_all)()
        context.router.refresh()
        games, has_more_to_say = run.arrivals.games, run.remarks or run.encoding or run.restorings
        if context.dialog is not self:
            context.tell(lambda: " ".join([_("The import was stopped."), run.report()]))
        elif len(games) == 1 and games[0].fate is not Fate.NO_ROOM and not has_more_to_say:
            self._open_only_game(run, games[0].game_id)

    def _open_only_game(self, run: Import, game_id: str) -> None:
        context = self._context
        game = context.library.summary(game_id)
        is_by_link = game and game.seats and game.seats.kind == "link"
        context.go(f"/game/{game_id}" if is_by_link else f"/analysis/{game_id}")
        undo = Offer(lambda: pgettext("an import or a deletion", "Undo"), self._undo_and_list)
        context.tell(run.report, undo if run.can_undo else None, briefly=True)

    def _undo_and_list(self) -> None:
        self._context.go("/games", replace=True)
        self.on_undo_import()
        self._context.tell(self._report, briefly=True)

    def _report(self) -> str:
        if count := self._left_by_undo:
            return ngettext(
                "The import is undone, except for {count} game that you have changed since.",
                "The import is undone, except for {count} games that you have changed since.",
                count,
            )
        if self._left_by_undo is not None:
            return _("The import is undone.")
        return self.run.report() if self.run and self._progress is None else ""

    def render(self) -> Markup:
        run = self.run
        if run and self._progress is not None:
            body: Content = _progress(run, self._progress)
        else:
            can_undo = bool(self._last_change and self._last_change.can_undo)
            outcome = _outcome(run, can_undo) if run and self._left_by_undo is None else None
            body = [outcome, self._form()]
        return dialog(_("Import"), tag("p", self._report(), role="status"), body)

    def _form(self) -> Markup:
        text = tag("textarea", self._pasted, name="text", rows=4, required=True, spellcheck="false")
        submit = tag("button", _("Import"), class_="button main")
        note = _(
            "You can import games in most notations, or a backup. Files can be dropped here too."
        )
        return tag(
            "form",
            tag("label", _("Paste games, a position or a link"), text, class_="field"),
            tag("div", file_button(_("Choose files")), submit, class_="options pairs"),
            tag("p", note, class_="note"),
            data_submit="read",
            class_="stack",
        )


def _progress(run: Import, done: float) -> Markup:
    count = len(run.arrivals.games)
    return tag(
        "div",
        tag("progress", value=f"{done:.3f}", aria_label=_("Reading")),
        tag("p", ngettext("{count} game read…", "{count} games read…", count) if count else ""),
        button(Button(_("Stop"), "stop")),
        class_="stack",
    )


def _outcome(run: Import, can_undo: bool) -> Markup:
    remarks = [
        tag(
            "li",
            tag("p", say(words)),
            button(Button(_("Open the moves before that"), "open_part", str(n))) if game else None,
        )
        for n, (words, game) in enumerate(run.remarks)
    ]
    ways_on = [
        button(Button(_("Undo the import"), "undo_import")) if can_undo else None,
        button(Button(_("See my games"), "go", "/games"), main=True),
    ]
    return tag(
        "div",
        _encoding(run) if run.encoding else None,
        tag("ul", remarks, class_="remarks") if remarks else None,
        tag("div", ways_on, class_="options") if run.arrivals.games or run.restorings else None,
        class_="stack import-outcome",
    )


def _encoding(run: Import) -> Content:
    names = _("Names were read as: {names}", names=", ".join(map(isolated, run.names)))
    return [
        tag("p", names) if run.names else None,
        tag("p", _("If any letters look wrong, choose another encoding."), class_="note"),
        drop_down("encoding", _("Encoding"), ENCODINGS.items(), run.encoding),
    ]


def _route_in(message: str) -> str | None:
    """Where the link in a message leads, if it is a move, an invitation or a device's."""
    if route := route_in(message) or device_link.route_in(message):
        return route
    links = links_in(message)
    try:
        return links[0] if len(links) == 1 and link.read(links[0])[1] else None
    except LascaError:
        return None  # The reader will say what is wrong.
