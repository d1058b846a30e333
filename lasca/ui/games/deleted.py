"""The games that were deleted lately."""

from lasca.message import Message, Plural
from lasca.render.markup import Markup, tag
from lasca.storage import trash
from lasca.storage.arrivals import Fate
from lasca.text.language import _, ngettext, say
from lasca.ui.context import Context
from lasca.ui.games import row
from lasca.ui.importing import report
from lasca.ui.screen import Screen
from lasca.ui.widgets.controls import Button, button, icon_button
from lasca.ui.widgets.menu import Question

MOST_SHOWN = 40


def restore(context: Context, keys: list[str]) -> None:
    """Bring deleted games back, and say what became of them."""
    arrivals = trash.restore(context.store, context.library, keys)
    context.matches.take_up_restored()
    context.router.refresh()

    def news() -> str:
        only = report.disagreements(arrivals.games[0]) if len(arrivals.games) == 1 else []
        sentences = [*report.fates(arrivals.fates, is_import=False), *map(say, only[:1])]
        return " ".join(sentences) or _("There was nothing left to restore.")

    context.tell(news, briefly=not arrivals.fates[Fate.NO_ROOM])


class DeletedScreen(Screen):
    section = "/games"
    title = Message("Recently deleted")

    def __init__(self, context: Context) -> None:
        self.context = context
        self.storage_changed()

    def storage_changed(self) -> None:
        self.games = trash.contents(self.context.store, self.context.host.now())

    def on_restore(self, key: str = "") -> None:
        restore(self.context, [key] if key else [deleted.key for deleted in self.games])

    def on_empty(self) -> None:
        count = len(self.games)
        self.context.dialog = Question(
            Plural("Delete {count} game forever?", "Delete {count} games forever?", count),
            Message("You cannot undo this."),
            Button(Message("Cancel"), "close_dialog"),
            Button(Message("Delete forever"), "confirm_empty"),
        )

    def on_confirm_empty(self) -> None:
        for deleted in self.games:
            trash.remove(self.context.store, deleted.key)
        self.storage_changed()


def render(screen: DeletedScreen) -> Markup:
    pattern, count = screen.context.settings["board"], len(screen.games)
    rows = [
        tag(
            "li",
            tag(
                "div",
                row.content(game, pattern, ngettext("{count} day left", "{count} days left", days)),
                class_="game",
            ),
            icon_button("restore", "undo", _("Restore"), value=key),
        )
        for key, game, days in screen.games[:MOST_SHOWN]
    ]
    note = ngettext(
        "A deleted game stays here for {count} day, unless storage runs out.",
        "A deleted game stays here for {count} days, unless storage runs out.",
        trash.DAYS_KEPT,
    )
    together = [
        button(Button(ngettext("Restore {count} game", "Restore {count} games", count), "restore")),
        button(Button(_("Delete forever"), "empty")),
    ]
    return tag(
        "div",
        tag(
            "div",
            tag("h2", say(screen.title)),
            button(Button(_("My games"), "go", "/games")),
            class_="games-head",
        ),
        tag(
            "div",
            tag("p", note, class_="note"),
            together if count else None,
            class_="games-selection",
        ),
        tag("ul", rows) if rows else tag("p", _("There is nothing here."), class_="empty"),
        class_="games",
        data_key="deleted",
    )
