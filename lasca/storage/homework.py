"""The sets of exercises that the player has made or been sent, and how far they are solved."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from hashlib import sha256

from lasca.coach.homework import Assignment, assignment, write_set
from lasca.coach.puzzles.answers import Line
from lasca.rules.move import Move
from lasca.storage import store
from lasca.storage.store import Entry, Store

_KEY = "exercises"


class Help(IntEnum):
    """The most that a solver has needed for an exercise."""

    NONE = 0
    HINT = 1
    SECOND_TRY = 2
    SOLUTION = 3


@dataclass(frozen=True)
class Effort:
    """A solver's work on one exercise."""

    help: Help = Help.NONE
    played: Line = ()
    is_done: bool = False

    def joined(self, other: "Effort") -> "Effort":
        """Two efforts as one, with the most help that either took and the furthest line."""
        further = max(self, other, key=lambda e: (e.is_done, len(e.played), str(e.played)))
        return replace(further, help=max(self.help, other.help))


@dataclass(frozen=True)
class ExerciseSet:
    id: str
    is_own: bool  # The player made it, and did not receive it.
    updated: float
    title: str = ""
    assignments: tuple[Assignment, ...] = ()
    efforts: dict[int, Effort] = field(default_factory=dict)  # By the exercise's number, from 1.

    @classmethod
    def received(cls, title: str, assignments: Sequence[Assignment], now: float) -> "ExerciseSet":
        """A set named after its contents, so that its link and its file lead to one place."""
        digest = sha256(write_set(title, assignments).encode()).hexdigest()
        return cls(digest[:12], False, now, title, tuple(assignments))

    def effort(self, number: int) -> Effort:
        return self.efforts.get(number, Effort())

    @property
    def numbers(self) -> range:
        return range(1, len(self.assignments) + 1)

    @property
    def unfinished(self) -> list[int]:
        return [number for number in self.numbers if not self.effort(number).is_done]

    def joined(self, other: "ExerciseSet") -> "ExerciseSet":
        """Two versions as one: the later one's title and order, with the work of both."""
        older, newer = sorted((self, other), key=lambda version: (version.updated, version.title))
        added = [each for each in older.assignments if each not in newer.assignments]
        efforts = {n: self.effort(n).joined(other.effort(n)) for n in self.efforts | other.efforts}
        return replace(newer, assignments=(*newer.assignments, *added), efforts=efforts)


class ExerciseSets:
    """Reads and writes the stored sets. It caches nothing, since another tab may write."""

    def __init__(self, storage: Store) -> None:
        self._store = storage

    def all(self) -> list[ExerciseSet]:
        """The sets, with the one that was last changed first."""
        return sorted(self._stored().values(), key=lambda each: -each.updated)

    def get(self, set_id: str) -> ExerciseSet | None:
        return self._stored().get(set_id)

    def put(self, changed: ExerciseSet) -> None:
        self._store.write(_KEY, _entry(self._stored() | {changed.id: changed}))

    def join(self, other: ExerciseSet) -> None:
        """Add the set, or join it to the version that is here."""
        self._store.write(_KEY, _entry(_joined(self._stored(), {other.id: other})))

    def delete(self, set_id: str) -> None:
        kept = {name: each for name, each in self._stored().items() if name != set_id}
        self._store.write(_KEY, _entry(kept))

    def _stored(self) -> dict[str, ExerciseSet]:
        return self._store.read(_KEY, _sets) or {}


def any_stored(storage: Store) -> bool:
    """Whether the player has any set. This replays no exercise, and so is quick."""
    return bool(storage.read(_KEY, lambda entry: entry["sets"]))


def _joined(ours: dict[str, ExerciseSet], theirs: dict[str, ExerciseSet]) -> dict[str, ExerciseSet]:
    return ours | {name: each.joined(ours.get(name, each)) for name, each in theirs.items()}


def _sets(entry: Entry) -> dict[str, ExerciseSet]:
    return {
        name: ExerciseSet(
            name,
            store.field(each, "own", bool),
            float(each["updated"]),
            store.field(each, "title", str),
            tuple(map(assignment, store.field(each, "exercises", list))),
            {
                int(number): Effort(Help(level), tuple(map(Move.parse, moves.split())), bool(done))
                for number, (level, moves, done) in each["efforts"].items()
            },
        )
        for name, each in entry["sets"].items()
    }


def _entry(sets: dict[str, ExerciseSet]) -> Entry:
    return {
        "sets": {
            name: {
                "own": each.is_own,
                "updated": each.updated,
                "title": each.title,
                "exercises": [one.text for one in each.assignments],
                "efforts": {
                    str(number): [effort.help, " ".join(map(str, effort.played)), effort.is_done]
                    for number, effort in sorted(each.efforts.items())
                },
            }
            for name, each in sorted(sets.items())
        }
    }


MERGES = {_KEY: lambda ours, theirs: ours | _entry(_joined(_sets(ours), _sets(theirs)))}
