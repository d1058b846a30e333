"""The latest results against the computer, and the level that they suggest."""

from lasca.app.record import Record
from lasca.app.store import Entry, Store, field
from lasca.engine.levels import LEVELS, Level

_KEY = "streak"
GAMES_IN_A_ROW = 3

# A game's id, the level, and 1 for a win, 0 for a draw or -1 for a loss.
_Result = tuple[str, int, int]


def note_result(store: Store, record: Record) -> None:
    """Count the game if it is over, and uncount it if its ending has been taken back."""
    seats, outcome = record.seats, record.game.outcome
    before = store.read(_KEY, _results) or []
    results = [result for result in before if result[0] != record.id]
    if seats and seats.opposing_level and outcome:
        score = 0 if not outcome.winner else 1 if outcome.winner is seats.own_color else -1
        results.append((record.id, seats.opposing_level.number, score))
    if results != before:
        store.write(_KEY, {"results": results[-GAMES_IN_A_ROW:]})


def suggested_level(store: Store, record: Record) -> Level | None:
    """One up if this game ends a run of wins at one level, and one down after a run of losses."""
    results = store.read(_KEY, _results) or []
    if len(results) < GAMES_IN_A_ROW or results[-1][0] != record.id:
        return None
    _, number, score = results[-1]
    if not score or any(result[1:] != (number, score) for result in results):
        return None
    return next((level for level in LEVELS if level.number == number + score), None)


def _results(entry: Entry) -> list[_Result]:
    return [
        (str(game), int(level), int(score)) for game, level, score in field(entry, "results", list)
    ]
