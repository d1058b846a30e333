"""One import: what it reads, and what comes of it."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from lasca.message import Message
from lasca.notation.reader import read_games
from lasca.rules.errors import LascaError
from lasca.rules.game import Game
from lasca.storage import backup, trash
from lasca.storage.arrivals import Arrival, Arrivals, Fate
from lasca.storage.game_heading import heading
from lasca.text.language import Words, _, ngettext
from lasca.ui.backup.warnings import what_made_room
from lasca.ui.context import Context
from lasca.ui.importing import report

MOST_REMARKS_LISTED = 100
MOST_NAMES_SHOWN = 6

# A file's name, which is empty for pasted text, and what is in it.
Source = tuple[str, str | bytes]


class Remark(NamedTuple):
    """A refusal, a doubt or a disagreement, for the dialog's list."""

    words: Words
    game: Game | None = None  # A refused game, as far as it could be read.


class Import:
    """One import. Iterating it does the work, a little at a time, and gives the share done."""

    def __init__(self, context: Context, sources: list[Source], named: dict[Source, str]) -> None:
        """Prepare to read the sources. `named` has the encodings that the player has chosen."""
        self._context, self.sources, self._named = context, sources, named
        # The sources that are not Unicode, whose letters may have been read wrongly.
        self.doubtful: list[Source] = []
        self.arrivals = Arrivals(context.store, context.library)
        self.remarks: list[Remark] = []
        self.encoding = ""  # The encoding of the last doubtful source.
        self.names: list[str] = []  # A few names in which a wrong encoding would show.
        self.restorings: list[backup.Restoring] = []
        self._refused = self._unlisted = 0
        self._dropped: Counter[str] = Counter()

    def __iter__(self) -> Iterator[float]:
        for number, (name, content) in enumerate(self.sources):
            read = self._restore if backup.is_backup(content) else self._read_games
            for done in read(name, content):
                yield (number + done) / len(self.sources)

    def finish(self) -> None:
        """Settle what had to wait for room, once the reading has ended or been stopped."""
        store = self._context.store
        self.arrivals.finish()
        self.arrivals.leave_room()
        self._dropped, store.dropped = store.dropped, Counter()
        for arrival in self.arrivals.games:
            self._note_disagreements(arrival)

    @property
    def can_undo(self) -> bool:
        """Whether there is a change to undo. A restore cannot be undone, as it joins progress."""
        return not self.restorings and any(arrival.is_change for arrival in self.arrivals.games)

    def undo(self) -> int:
        """Take the import back, and return how many games stay because they were changed since."""
        context, changed_since = self._context, self.arrivals.undo()
        added = [arrival.game_id for arrival in changed_since if arrival.fate is Fate.ADDED]
        is_deleted = trash.delete(context.store, added, context.host.now()) is not None
        context.matches.catch_up_all()
        return len(changed_since) - len(added) * is_deleted

    def report(self) -> str:
        sentences = []
        if self.restorings:
            is_read = all(restoring.is_finished for restoring in self.restorings)
            is_whole = is_read and not (self.arrivals.batch.waiting or self._set_aside)
            sentences.append(
                _("The backup is restored.")
                if is_whole
                else _("Only part of the backup is restored.")
            )
        sentences += report.fates(self.arrivals.fates, is_import=not self.restorings)
        sentences += what_made_room(self._dropped)
        if count := self._set_aside:
            sentences.append(
                ngettext(
                    "{count} damaged item was set aside.",
                    "{count} damaged items were set aside.",
                    count,
                )
            )
        if count := self._refused:
            sentences.append(
                ngettext("Could not read {count} game.", "Could not read {count} games.", count)
            )
        if self._unlisted:
            sentences.append(_("Only the first hundred are listed."))
        return " ".join(sentences) or _("No game was imported.")

    @property
    def _set_aside(self) -> int:
        return sum(restoring.set_aside for restoring in self.restorings)

    def _read_games(self, name: str, content: str | bytes) -> Iterator[float]:
        named = self._named.get(source := (name, content))
        for reading in read_games(content, named):
            if is_doubtful := bool(named) or not reading.is_unicode:
                self.encoding = named or reading.encoding
                self.doubtful += [] if source in self.doubtful else [source]
            if reading.game:
                if is_doubtful:
                    self._note_names(reading.game)
                self.arrivals.add_game(reading.game)
            elif reading.error:
                self._refused += 1
                self._remark(name, reading.error, reading.error.game)
            for doubt in reading.doubts:
                self._remark(name, doubt)
            yield reading.done

    def _restore(self, name: str, content: str | bytes) -> Iterator[float]:
        try:
            self.restorings.append(backup.Restoring(self._context.store, self.arrivals, content))
        except LascaError as error:
            self._remark(name, error)
        else:
            yield from self.restorings[-1]

    def _note_names(self, game: Game) -> None:
        names = (game.tags.get(tag, "") for tag in ("White", "Black", "Event", "Site"))
        unusual = [name[:60] for name in names if not name.isascii()]
        self.names = list(dict.fromkeys(self.names + unusual))[:MOST_NAMES_SHOWN]

    def _note_disagreements(self, arrival: Arrival) -> None:
        for sentence in report.disagreements(arrival):
            if game := self._context.library.summary(arrival.game_id):
                self._remark(partial(heading, game), sentence)

    def _remark(self, about: str | Words, words: Words, game: Game | None = None) -> None:
        if len(self.remarks) >= MOST_REMARKS_LISTED:
            self._unlisted += 1
        else:
            placed = Message("{file}: {reason}", file=about, reason=words) if about else words
            self.remarks.append(Remark(placed, game))
