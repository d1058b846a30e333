"""The list of saved games."""

from lasca.devices.linked import Activity
from lasca.render.board import thumbnail
from lasca.render.markup import Content, Markup, tag
from lasca.rules.position import Position
from lasca.storage import digests, reviews
from lasca.storage.game_entry import Standing, Summary
from lasca.storage.game_heading import heading
from lasca.storage.store import DEVICES, Store
from lasca.text.language import _, ngettext, say
from lasca.ui.backup import warnings
from lasca.ui.devices.words import shortfalls
from lasca.ui.games import row
from lasca.ui.games.screen import GamesScreen
from lasca.ui.importing.dialog import ImportDialog
from lasca.ui.widgets.controls import Button, action, button, icon_button
from lasca.ui.widgets.icons import icon


def render(screen: GamesScreen) -> Markup:
    rows = [_row(screen, game) for game in screen.shown]
    return tag(
        "div",
        tag(
            "div",
            tag("h2", say(screen.title)),
            button(Button(_("Import"), "import_games")),
            icon_button("menu", "dots", _("More")),
            class_="games-head",
        ),
        action(
            "go", icon("graph"), _("My progress"), value="/progress", class_="button to-progress"
        ),
        tag("div", _asides(screen)),
        _search(screen) if screen.games else None,
        _selection(screen),
        tag("ul", rows, data_key=screen.search.page) if rows else _nothing(screen),
        _pages(screen),
        _scores(screen),
        class_="games",
        data_key="games",
    )


def _search(screen: GamesScreen) -> Markup:
    search, hint = screen.search, _("Search players and events")
    field = tag(
        "input",
        type="search",
        name="words",
        value=search.words,
        placeholder=hint,
        aria_label=hint,
        data_input="choose",
    )
    filters = _("Filter ({number})", number=search.filters) if search.filters else _("Filter")
    return tag(
        "div",
        tag("div", field, class_="field"),
        button(Button(filters, "filters"), main=bool(search.filters)),
        class_="games-search",
    )


def _selection(screen: GamesScreen) -> Markup:
    if screen.selected is None:
        return tag("div", hidden=True)
    count, is_all = len(screen.selected), len(screen.selected) == len(screen.found)
    return tag(
        "div",
        tag(
            "p",
            ngettext("{count} game is selected.", "{count} games are selected.", count),
            role="status",
        ),
        icon_button("select", "close", _("Stop selecting")),
        button(Button(_("Select none") if is_all else _("Select all"), "pick_all")),
        button(Button(_("Export"), "export"), enabled=bool(count)),
        button(Button(_("Web page"), "save_page"), enabled=bool(count)),
        button(Button(_("Delete"), "delete"), enabled=bool(count)),
        class_="games-selection",
    )


def _row(screen: GamesScreen, game: Summary) -> Markup:
    context = screen.context
    content = row.content(game, context.settings["board"], _reviewed(context.store, game))
    if screen.selected is None:
        options = _("Options for {game}", game=heading(game))
        return tag(
            "li",
            action("open", content, value=game.id, class_="game"),
            icon_button("options", "more", options, value=game.id),
        )
    is_picked = game.id in screen.selected
    tick = tag("i", icon("done") if is_picked else None, class_="tick")
    pressed = str(is_picked).lower()
    return tag(
        "li", action("pick", content, tick, value=game.id, class_="game", aria_pressed=pressed)
    )


def _reviewed(store: Store, game: Summary) -> str:
    """Give the player's accuracy, or both sides', or else say only that there is a review."""
    digest = digests.load(store, game)
    accuracy = digest.accuracy if digest else {}
    if game.own_color and (percent := accuracy.get(game.own_color)) is not None:
        return _("{percent}% accurate", percent=percent)
    if accuracy and None not in accuracy.values():
        white, black = accuracy.values()
        return _("Accuracy {white}% – {black}%", white=white, black=black)
    is_reviewed = game.plies and reviews.has_review(store, game.id, game.plies, game.fen)
    return _("Reviewed") if is_reviewed else ""


def _nothing(screen: GamesScreen) -> Markup:
    if screen.games:
        content: Content = [
            tag("p", _("No games found.")),
            button(Button(_("Show all games"), "show_all")),
        ]
    else:
        content = [
            thumbnail(Position().columns, screen.context.settings["board"], False),
            tag("p", _("Every game that you play is saved here, on this device.")),
            button(Button(_("Play a game"), "go", "/"), main=True),
            button(Button(_("Restore a backup"), "backup")),
            button(Button(_("Linked devices"), "go", "/devices")) if screen.can_link else None,
        ]
    return tag("div", content, class_="empty")


def _scores(screen: GamesScreen) -> Content:
    columns = (Standing.WON, Standing.DRAWN, Standing.LOST)
    rows = [
        tag(
            "tr",
            tag(
                "th",
                _("{player}, level {number}", player=level.label, number=level.number),
                scope="row",
            ),
            [tag("td", say(screen.scores[level][column])) for column in columns],
        )
        for level in sorted(screen.scores, key=lambda level: level.number)
    ]
    titles = [_("Your score against"), *(say(row.STANDINGS[column]) for column in columns)]
    head = tag("tr", [tag("th", title, scope="col") for title in titles])
    return tag("table", tag("thead", head), tag("tbody", rows), class_="scores") if rows else None


def _asides(screen: GamesScreen) -> Content:
    context, asides = screen.context, []
    if (warning := _storage_warning(screen)) and not context.store.dropped:
        asides.append(warning)
    last = context.last_import
    if isinstance(last, ImportDialog) and last.run and (last.run.can_undo or last.run.remarks):
        asides.append((last.run.report(), Button(_("Last import"), "last_import")))
    shown = [tag("div", tag("p", text), button(spec), class_="aside") for text, spec in asides]
    return [None if warning or context.store.dropped else _advice(screen), shown]


def _advice(screen: GamesScreen) -> Content:
    """Advice for a browser that may delete the games, until it is followed or dismissed."""
    context, store = screen.context, screen.context.store
    is_answered = store.text(DEVICES) or warnings.is_advice_declined(store)
    if is_answered or not (context.host.may_lose_storage and screen.games):
        return None
    advice, label, route = warnings.against_loss(context)
    return tag(
        "div",
        tag("p", say(advice)),
        button(Button(label, "go", route)),
        icon_button("decline_advice", "close", _("Dismiss")),
        class_="aside advice",
    )


def _storage_warning(screen: GamesScreen) -> tuple[str, Button] | None:
    """The one warning that matters most. This screen shows it in the place of a notice."""
    context, backup = screen.context, Button(_("Backup"), "backup")
    if context.store.holds_unsaved_work:
        return say(warnings.NOT_SAVED), backup
    if screen.set_aside:
        text = ngettext(
            "{count} saved item cannot be read. It is damaged, or from a newer version.",
            "{count} saved items cannot be read. They are damaged, or from a newer version.",
            screen.set_aside,
        )
        return text, Button(_("Download"), "download_set_aside")
    if (devices := context.devices) and devices.membership:
        has_failed = devices.activity is Activity.FAILED
        facts = (
            [_("Your linked devices are not up to date.")]
            if has_failed
            else shortfalls(devices.shortfall)
        )
        return (facts[0], Button(_("Linked devices"), "go", "/devices")) if facts else None
    return None


def _pages(screen: GamesScreen) -> Content:
    page, last = screen.search.page, screen.last_page
    if not last:
        return None
    place = _("Page {page} of {pages}", page=page + 1, pages=last + 1)
    games = ngettext("{count} game", "{count} games", len(screen.found))
    return tag(
        "div",
        icon_button("page", "first", _("First page"), page > 0, value=0),
        icon_button("page", "back", _("Previous page"), page > 0, value=page - 1),
        tag("p", f"{place} · {games}", role="status"),
        icon_button("page", "forward", _("Next page"), page < last, value=page + 1),
        icon_button("page", "last", _("Last page"), page < last, value=last),
        class_="pages",
    )
