"""A tab's score in My mistakes for one game, so that a reload does not lose it."""

from typing import NamedTuple

from lasca.storage.store import Entry, Store, field

_KEY = "study.practice"


class PracticeScore(NamedTuple):
    """The score of My mistakes in one game. A mistake is given as its ply, counted from 1."""

    game_id: str
    solved: set[int]
    shown: set[int]  # Those whose answer was asked for.


def load(tab_store: Store, game_id: str) -> PracticeScore:
    def parse(entry: Entry) -> PracticeScore:
        solved, shown = (set(map(int, field(entry, name, list))) for name in ("solved", "shown"))
        return PracticeScore(field(entry, "game_id", str), solved, shown)

    found = tab_store.read(_KEY, parse)
    return found if found and found.game_id == game_id else PracticeScore(game_id, set(), set())


def keep(tab_store: Store, score: PracticeScore) -> None:
    plies = {"solved": sorted(score.solved), "shown": sorted(score.shown)}
    tab_store.write(_KEY, {"game_id": score.game_id} | plies)


def drop(tab_store: Store) -> None:
    tab_store.remove(_KEY)
