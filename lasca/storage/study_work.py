"""What a tab still has after a reload: undo, a comment half typed, and a practice's score."""

from itertools import accumulate
from typing import NamedTuple

from lasca.match.saved import SavedGame
from lasca.rules.move import Move
from lasca.storage.store import Entry, Store, field
from lasca.storage.study import Place

_UNDO = "study.undo"
_COMMENT = "study.comment"
_PRACTICE = "study.practice"
_LETTERS_STORED = 300_000  # The limit on Undo's PDN, all of which is rewritten at every change.


class UndoStep(NamedTuple):
    """A game as it was before a change."""

    game_id: str  # Empty if it was not in the library.
    pdn: str
    place: Place


class TypedComment(NamedTuple):
    game_id: str
    moves: tuple[Move, ...]  # They lead to the node, even if another tab has deleted it.
    comment: str
    lead_in: str
    mark: int  # Zero for none.


class PracticeScore(NamedTuple):
    """The score of My mistakes in one game. A mistake is given as its ply, counted from 1."""

    game_id: str
    solved: set[int]
    shown: set[int]  # Those whose answer was asked for.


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

    return tab_store.read(_UNDO, parse) or []


def keep_versions(tab_store: Store, saved: SavedGame, earlier: list[UndoStep]) -> None:
    written = [
        {"game": version.game_id, "pdn": version.pdn} | version.place._asdict()
        for version in newest(earlier, _LETTERS_STORED)
    ]
    tab_store.write(_UNDO, {"stamp": saved.stamp, "versions": written})


def typed_comment(tab_store: Store) -> TypedComment | None:
    def parse(entry: Entry) -> TypedComment:
        return TypedComment(
            field(entry, "game_id", str),
            tuple(map(Move.parse, field(entry, "moves", list))),
            field(entry, "comment", str),
            field(entry, "lead_in", str),
            field(entry, "mark", int),
        )

    return tab_store.read(_COMMENT, parse)


def keep_typed_comment(tab_store: Store, typed: TypedComment) -> None:
    tab_store.write(_COMMENT, typed._asdict() | {"moves": [str(move) for move in typed.moves]})


def drop_typed_comment(tab_store: Store) -> None:
    tab_store.remove(_COMMENT)


def score(tab_store: Store, game_id: str) -> PracticeScore:
    def parse(entry: Entry) -> PracticeScore:
        solved, shown = (set(map(int, field(entry, name, list))) for name in ("solved", "shown"))
        return PracticeScore(field(entry, "game_id", str), solved, shown)

    found = tab_store.read(_PRACTICE, parse)
    return found if found and found.game_id == game_id else PracticeScore(game_id, set(), set())


def keep_score(tab_store: Store, score: PracticeScore) -> None:
    plies = {"solved": sorted(score.solved), "shown": sorted(score.shown)}
    tab_store.write(_PRACTICE, {"game_id": score.game_id} | plies)


def drop_score(tab_store: Store) -> None:
    tab_store.remove(_PRACTICE)
