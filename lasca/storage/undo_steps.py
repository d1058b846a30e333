"""The steps that Undo can take on a tab's analysis board, so that a reload does not lose them."""

from itertools import accumulate
from typing import NamedTuple

from lasca.match.saved import SavedGame
from lasca.storage.store import Entry, Store, field
from lasca.storage.study import Place

_KEY = "study.undo"
_LETTERS_STORED = 300_000  # The limit on Undo's PDN, all of which is rewritten at every change.


class UndoStep(NamedTuple):
    """A game as it was before a change."""

    game_id: str  # Empty if it was not in the library.
    pdn: str
    place: Place


def newest(versions: list[UndoStep], letters: int) -> list[UndoStep]:
    """The last of the steps, as many as fit in so many letters."""
    totals = accumulate(len(version.pdn) for version in reversed(versions))
    return versions[sum(total > letters for total in totals) :]


def versions(tab_store: Store, saved: SavedGame) -> list[UndoStep]:
    """The steps that Undo can take, oldest first. A save from anywhere else ends them all."""

    def parse(entry: Entry) -> list[UndoStep]:
        return [
            UndoStep(field(each, "game", str), field(each, "pdn", str), Place.from_entry(each))
            for each in field(entry, "versions", list)
            if saved.stamp and entry["stamp"] == saved.stamp
        ]

    return tab_store.read(_KEY, parse) or []


def keep_versions(tab_store: Store, saved: SavedGame, earlier: list[UndoStep]) -> None:
    written = [
        {"game": version.game_id, "pdn": version.pdn} | version.place._asdict()
        for version in newest(earlier, _LETTERS_STORED)
    ]
    tab_store.write(_KEY, {"stamp": saved.stamp, "versions": written})
