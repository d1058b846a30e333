"""Saving many games as one web page. It works in slices, so that the app still answers taps."""

from lasca.publish.html import WebPage
from lasca.render.markup import Markup, tag
from lasca.storage.exports import as_listed, published
from lasca.storage.game_entry import Summary
from lasca.text.language import _
from lasca.tournament.plan import Plan
from lasca.tournament.table import cross_table
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.widgets.controls import Button, button, dialog
from lasca.ui.widgets.file_names import file_name

_SLICE_SECONDS = 0.1


def save_web_page(context: Context, games: list[Summary], plan: Plan | None = None) -> None:
    """Save the games in this order. With a plan, the table also has players yet to play."""
    context.dialog = making = WebPageDialog(context, games, plan)
    making.work()


class WebPageDialog(Dialog):
    """Shows how far the page has got. Closing it stops the work."""

    def __init__(self, context: Context, games: list[Summary], plan: Plan | None) -> None:
        self._context, self._games, self._plan = context, games, plan
        self._page, self._done = WebPage(context.settings["board"]), 0

    def work(self) -> None:
        context = self._context
        until = context.host.now() + _SLICE_SECONDS
        while context.dialog is self and self._done < len(self._games):
            if context.host.now() > until:
                context.host.later(0, self.work)
                return
            listed = self._games[self._done]
            if saved := context.library.open(listed.id):
                self._page.add(published(as_listed(saved.game, listed), context.settings["name"]))
            self._done += 1
        if context.dialog is self:
            context.dialog = None
            self._save()

    def _save(self) -> None:
        plan, page = self._plan, self._page
        table = plan and cross_table(plan.event, page.sheets, plan.players, 1 + plan.is_double)
        events = {game.tags.get("Event", "") for game in self._games}
        event = plan.event if plan else events.pop() if len(events) == 1 else ""
        name = file_name({"Event": event or "games"}, "html")
        self._context.host.download(name, page.text(tables=[table] if table else None))
        self._context.tell(lambda: _("Saving {file}", file=name), briefly=True)

    def render(self) -> Markup:
        title = _("Save as web page")
        return dialog(
            title,
            tag("progress", value=f"{self._done / len(self._games):.3f}", aria_label=title),
            footer=button(Button(_("Stop"), "close_dialog")),
        )
