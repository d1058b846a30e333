"""What is stored of the puzzles: results, the run, the days solved, and My mistakes."""

from collections.abc import Callable
from dataclasses import asdict

from lasca.coach.puzzles.progress import Attempt, Progress, Result
from lasca.coach.puzzles.repetition import KNOWN, NEW, Card, Try
from lasca.coach.puzzles.run import Run
from lasca.storage.store import Entry, Store, field

_PROGRESS, _RUN, _DAYS = "puzzles", "puzzles.run", "puzzles.days"
_CARDS, _CORRECTED, _DIFFICULTY = "puzzles.mistakes", "puzzles.corrected", "puzzles.difficulty"
# Rating points above the solver's own.
DIFFICULTIES = {"easier": -300, "normal": 0, "harder": 300}


class PuzzleStore:
    """Reads and writes the puzzles' entries. It caches nothing, since another tab may write."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def progress(self) -> Progress:
        return self._store.read(_PROGRESS, _progress) or Progress()

    def keep_progress(self, progress: Progress) -> None:
        self._store.write(_PROGRESS, _progress_entry(progress))

    def run(self) -> Run:
        return self._store.read(_RUN, _run) or Run()

    def keep_run(self, run: Run) -> None:
        self._store.write(_RUN, asdict(run))

    def days(self) -> set[int]:
        return self._store.read(_DAYS, _days) or set()

    def add_day(self, day: int) -> None:
        self._store.write(_DAYS, {"days": sorted(self.days() | {day})})

    def cards(self) -> dict[str, Card]:
        """Give the card of every mistake that has been tried again, by its position's id."""
        return dict.fromkeys(self.corrected(), KNOWN) | (self._store.read(_CARDS, _cards) or {})

    def card(self, position_id: str) -> Card:
        return self.cards().get(position_id, NEW)

    def note_try(self, position_id: str, last: Try, now: float) -> Card:
        """Store a try at a mistake, and give its card as it then stands."""
        before = self.card(position_id)
        if (card := before.after(last, now)) != before:
            stored = self._store.read(_CARDS, _cards) or {}
            self._store.write(_CARDS, {"cards": stored | {position_id: card}})
        return card

    def corrected(self) -> set[str]:
        """Give the ids of the mistakes that were put right before there were cards."""
        return self._store.read(_CORRECTED, _corrected) or set()

    def difficulty(self) -> str:
        return self._store.read(_DIFFICULTY, _difficulty) or "normal"

    def choose_difficulty(self, choice: str, now: float) -> None:
        if choice != self.difficulty():
            self._store.write(_DIFFICULTY, {"choice": choice, "time": int(now)})


def _progress(entry: Entry) -> Progress:
    rating, streak = entry.get("start", (entry["rating"], entry["streak"]))
    attempts = {
        str(name): Attempt(
            int(time), Result(result), None if difficulty is None else _rating(difficulty)
        )
        for name, time, result, difficulty in entry.get("attempts", ())
    }
    solved, missed = _names(entry, "solved"), _names(entry, "missed")
    skipped = _names(entry, "skipped") if "skipped" in entry else []
    best = field(entry, "best_streak", int)
    return Progress(_rating(rating), int(streak), best, solved, missed, skipped, attempts)


def _progress_entry(progress: Progress) -> Entry:
    return {
        "rating": progress.rating,
        "streak": progress.streaks()[-1],
        "best_streak": progress.best_streak,
        "solved": progress.solved,
        "missed": progress.missed,
        "skipped": progress.skipped,
        "start": [progress.start_rating, progress.start_streak],
        "attempts": [[name, *attempt] for name, attempt in progress.attempts.items()],
    }


def _rating(number: object) -> int:
    if not isinstance(number, int) or abs(number) > 10_000:
        raise ValueError(f"{number!r} is no rating")
    return number


def _names(entry: Entry, name: str) -> list[str]:
    return list(map(str, field(entry, name, list)))


def _run(entry: Entry) -> Run:
    return Run(**{name: field(entry, name, type(usual)) for name, usual in asdict(Run()).items()})


def _days(entry: Entry) -> set[int]:
    return set(map(int, field(entry, "days", list)))


def _corrected(entry: Entry) -> set[str]:
    return set(_names(entry, "positions"))


def _cards(entry: Entry) -> dict[str, Card]:
    return {
        name: Card(int(time), Try(last), int(gap), None if due is None else int(due))
        for name, (time, last, gap, due) in field(entry, "cards", dict).items()
    }


def _difficulty(entry: Entry) -> str:
    if (choice := field(entry, "choice", str)) not in DIFFICULTIES:
        raise ValueError(f"{choice!r} is no difficulty")
    return choice


def _merge_progress(ours: Entry, theirs: Entry) -> Entry:
    return ours | _progress_entry(_progress(ours).merged(_progress(theirs)))


def _merge_runs(ours: Entry, theirs: Entry) -> Entry:
    return ours | asdict(_run(ours).merged(_run(theirs)))


def _merge_days(ours: Entry, theirs: Entry) -> Entry:
    return ours | {"days": sorted(_days(ours) | _days(theirs))}


def _merge_corrected(ours: Entry, theirs: Entry) -> Entry:
    return ours | {"positions": sorted(_corrected(ours) | _corrected(theirs))}


def _merge_cards(ours: Entry, theirs: Entry) -> Entry:
    both = [*_cards(ours).items(), *_cards(theirs).items()]
    both.sort(key=lambda item: (item[1].time, item[1].last, item[1].gap, item[0]))
    return ours | {"cards": {name: list(card) for name, card in both}}


def _merge_difficulties(ours: Entry, theirs: Entry) -> Entry:
    return max(ours, theirs, key=lambda entry: (field(entry, "time", int), _difficulty(entry)))


# How two entries are joined, by key. Each loses no work, and raises if an entry is damaged.
MERGES: dict[str, Callable[[Entry, Entry], Entry]] = {
    _PROGRESS: _merge_progress,
    _RUN: _merge_runs,
    _DAYS: _merge_days,
    _CARDS: _merge_cards,
    _CORRECTED: _merge_corrected,
    _DIFFICULTY: _merge_difficulties,
}
