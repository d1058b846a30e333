"""What the player knows of the openings, and which endings they have won."""

from typing import NamedTuple

from lasca.coach.puzzles.repetition import NEW, Card, Try
from lasca.storage.store import Entry, Store, field

_OPENINGS, _ENDINGS = "train.openings", "train.endings"
_HELPED = "train.helped"


class Recall(NamedTuple):
    """How well one position of the book is remembered."""

    card: Card = NEW
    preferred: int | None = None  # The `book_key` after the sound move that was last played.


def recalls(store: Store) -> dict[int, Recall]:
    """Each position that has been tried, by its `book_key`."""
    return store.read(_OPENINGS, _recalls) or {}


def note_recall(store: Store, key: int, recall: Recall) -> None:
    store.write(_OPENINGS, _entry(recalls(store) | {key: recall}))


def won_endings(store: Store) -> dict[str, bool]:
    """Each ending that has been won, by its id, with whether that was ever done without help."""
    return store.read(_ENDINGS, _won) or {}


def note_win(store: Store, ending_id: str, is_unaided: bool) -> None:
    store.write(
        _ENDINGS, _merge_endings({"won": won_endings(store)}, {"won": {ending_id: is_unaided}})
    )


def helped_endings(store: Store, today: int) -> list[str]:
    """The ids of the endings in which the player has had help today."""
    found = store.read(_HELPED, lambda entry: (field(entry, "day", int), field(entry, "ids", list)))
    return list(map(str, found[1])) if found and found[0] == today else []


def note_help(store: Store, ending_id: str, today: int) -> None:
    store.write(_HELPED, {"day": today, "ids": sorted({*helped_endings(store, today), ending_id})})


def _recalls(entry: Entry) -> dict[int, Recall]:
    return {
        int(key, 16): Recall(
            Card(int(time), Try(last), int(gap), None if due is None else int(due)),
            None if preferred is None else int(preferred),
        )
        for key, (time, last, gap, due, preferred) in field(entry, "positions", dict).items()
    }


def _entry(found: dict[int, Recall]) -> Entry:
    return {"positions": {f"{key:08x}": [*card, move] for key, (card, move) in found.items()}}


def _won(entry: Entry) -> dict[str, bool]:
    won = field(entry, "won", dict)
    return {name: field(won, name, bool) for name in won}


def _merge_openings(ours: Entry, theirs: Entry) -> Entry:
    """Join two entries, keeping the later try at each position."""
    both = [*_recalls(theirs).items(), *_recalls(ours).items()]
    return ours | _entry(dict(sorted(both, key=lambda item: item[1].card.time)))


def _merge_endings(ours: Entry, theirs: Entry) -> Entry:
    both = [*_won(ours).items(), *_won(theirs).items()]
    return ours | {"won": dict(sorted(both, key=lambda item: item[1]))}


MERGES = {_OPENINGS: _merge_openings, _ENDINGS: _merge_endings}
