"""Warnings and advice about the storage, each shown for as long as it is true."""

import json
from collections import Counter
from functools import partial

from lasca.message import Message
from lasca.storage import results
from lasca.storage.store import DELETED, DEVICES, GAME, REVIEW, SECRET, Store, as_text
from lasca.text.language import ngettext
from lasca.ui.context import Context
from lasca.ui.notices import Notice, Offer

NOT_SAVED = Message(
    "This browser’s storage is full or switched off, so changes are not being saved."
)
_ADVISED = "backup.advised"
_BUSY_ROUTES = ("/devices", "/invite", "/join", "/lobby")  # Advice would be in the way there.
_SIGNS_OF_WORK = ("puzzles", "lessons")
# These entries change at every move, so a warning about one is repeated only on another screen.
_CHANGE_OFTEN = (GAME, REVIEW, "study", "editor")


def against_loss(context: Context) -> tuple[Message, Message, str]:
    """Advise a player whose browser may delete the storage: a sentence, a label and a route."""
    if context.host.network.relays:
        text = Message(
            "Your browser may delete your games. Get a link now, and it can bring them back."
        )
        return text, Message("Get my link"), "/devices"
    text = Message("Your browser may delete your games and progress.")
    return text, Message("Backup"), "/games/backup"


def is_advice_declined(store: Store) -> bool:
    return bool(store.read(_ADVISED, lambda entry: entry.get("declined")))


def decline_advice(store: Store) -> None:
    store.write(_ADVISED, {"declined": True})


def what_made_room(dropped: Counter[str]) -> list[str]:
    """A sentence for each kind of entry that was removed to make room."""
    reviews = ngettext(
        "{count} review was removed to make room.",
        "{count} reviews were removed to make room.",
        dropped[REVIEW],
    )
    games = ngettext(
        "{count} game was removed from Recently deleted to make room.",
        "{count} games were removed from Recently deleted to make room.",
        dropped[DELETED],
    )
    return [text for text, kind in ((reviews, REVIEW), (games, DELETED)) if dropped[kind]]


def download_set_aside(context: Context) -> None:
    def download() -> None:
        from lasca.online.stored import without_secrets

        texts = {
            key: "" if key.startswith(SECRET) else without_secrets(text)
            for key, text in context.store.set_aside().items()
        }
        context.host.download("lasca-set-aside.json", json.dumps(texts, indent=1))

    context.with_part("rest", download)


def download_backup(context: Context) -> None:
    def download() -> None:
        from lasca.ui.backup.dialog import save_backup

        save_backup(context)

    context.with_part("rest", download)


class StorageWarnings:
    """Gives the one notice about the storage that matters most. The app asks at every redraw."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._known_unsaved: set[tuple[str, str]] = set()
        self._known_unreadable: set[str] = set()
        self._advice: Notice | None = None
        self._has_advised = context.store.text(_ADVISED) is not None
        self._has_welcomed = context.library.current_id is not None

    def notice(self, is_at_rest: bool) -> Notice | None:
        context, store = self._context, self._context.store
        self._known_unsaved &= (unsaved := self._unsaved())
        if unsaved - self._known_unsaved and not self._is_on_my_games:
            review = Message("This browser’s storage is full, so this review is not being saved.")
            backup = Offer(Message("Save a backup"), partial(download_backup, context))
            return Notice(NOT_SAVED if store.holds_unsaved_work else review, backup)
        if store.dropped:
            return Notice(lambda: " ".join(what_made_room(store.dropped)))
        if self._is_on_my_games:
            self._known_unreadable |= store.unreadable
            return None
        if store.unreadable - self._known_unreadable:
            return Notice(
                Message(
                    "Something saved here cannot be read. It is set aside for you to download."
                ),
                Offer(Message("Download"), self._download_set_aside),
            )
        is_due = is_at_rest and not context.router.route.startswith(_BUSY_ROUTES)
        self._advice = (self._advice or self._new_advice()) if is_due else None
        return self._advice

    def dismiss(self) -> None:
        """Dismiss the notice that is showing."""
        store, unsaved = self._context.store, self._unsaved()
        if unsaved - self._known_unsaved and not self._is_on_my_games:
            self._known_unsaved = unsaved
        elif store.dropped:
            store.dropped.clear()
        else:
            self._known_unreadable |= store.unreadable
            self._advice = None

    @property
    def _is_on_my_games(self) -> bool:
        """Whether the open screen is the one that shows a warning of its own."""
        return self._context.router.route == "/games"

    def _unsaved(self) -> set[tuple[str, str]]:
        """The unsaved entries, each with a value that changes when its warning is due again."""
        context = self._context
        return {
            (key, context.router.route if key.startswith(_CHANGE_OFTEN) else text)
            for key, text in context.store.unsaved.items()
        }

    def _new_advice(self) -> Notice | None:
        """The next piece of advice that is due. Each is given once."""
        context, host = self._context, self._context.host
        if not self._has_welcomed and host.is_ios and host.is_installed and host.parts.has("rest"):
            self._has_welcomed = True
            text = Message("This app starts empty. A backup from Safari brings your games here.")
            if host.network.relays:
                text = Message(
                    "This app starts empty. Your link from Safari brings your games here."
                )
            route = against_loss(context)[2]
            return Notice(text, Offer(Message("Show me how"), partial(self._open, route)))
        if self._has_advised or not (host.may_lose_storage and host.parts.has("rest")):
            return None
        if context.store.text(DEVICES):
            return None
        has_work = context.library.has_saved_work or any(map(context.store.text, _SIGNS_OF_WORK))
        if not (has_work or results.has_played_several(context.store)):
            return None
        self._has_advised = True
        if context.store.text(_ADVISED):  # Another tab has given it, or it was declined.
            return None
        context.store.commit({_ADVISED: as_text({})}, may_drop=())
        text, label, route = against_loss(context)
        return Notice(text, Offer(label, partial(self._open, route)))

    def _open(self, route: str) -> None:
        self._advice = None
        self._context.go(route)

    def _download_set_aside(self) -> None:
        download_set_aside(self._context)
        self._known_unreadable |= self._context.store.unreadable
