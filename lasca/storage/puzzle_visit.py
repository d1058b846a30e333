"""The puzzle that a tab left to analyse or review it, so that Back finds it as it was."""

from typing import NamedTuple

from lasca.coach.puzzles.answers import Line
from lasca.coach.puzzles.progress import Result
from lasca.rules.move import Move
from lasca.storage.store import Entry, Store, field

_KEY = "puzzles.visit"


class Visit(NamedTuple):
    route: str
    puzzle: str  # The id of its position.
    played: Line  # The right moves so far, with the replies.
    result: Result | None
    gave_up: bool
    counts: bool = False  # Whether the rating was at stake.
    change: int = 0  # In the rating.


def write(tab_store: Store, visit: Visit) -> None:
    tab_store.write(_KEY, visit._asdict() | {"played": [str(move) for move in visit.played]})


def resume(tab_store: Store, route: str) -> Visit | None:
    """Give the visit if it was to this route. Opening any other route ends it."""
    if (visit := tab_store.read(_KEY, _visit)) and visit.route == route:
        return visit
    end(tab_store)
    return None


def end(tab_store: Store) -> None:
    tab_store.remove(_KEY)


def _visit(entry: Entry) -> Visit:
    return Visit(
        field(entry, "route", str),
        field(entry, "puzzle", str),
        tuple(map(Move.parse, field(entry, "played", list))),
        None if entry["result"] is None else Result(entry["result"]),
        field(entry, "gave_up", bool),
        field(entry, "counts", bool),
        field(entry, "change", int),
    )
