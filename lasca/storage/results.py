"""The latest results against the computer."""

from lasca.match.saved import SavedGame
from lasca.storage.store import Entry, Store, field

_KEY = "streak"
GAMES_IN_A_ROW = 3

# A game's id, the level, and 1 for a win, 0 for a draw or -1 for a loss.
_Result = tuple[str, int, int]


def note(store: Store, saved: SavedGame) -> None:
    """Count the game if it is over, and uncount it if its ending has been taken back."""
    seats, outcome = saved.seats, saved.game.outcome
    before = store.read(_KEY, _results) or []
    if outcome and any(result[0] == saved.id for result in before):
        return
    results = [result for result in before if result[0] != saved.id]
    if seats and seats.opposing_level and outcome:
        score = 0 if not outcome.winner else 1 if outcome.winner is seats.own_color else -1
        results.append((saved.id, seats.opposing_level.number, score))
    if results != before:
        store.write(_KEY, {"results": results[-GAMES_IN_A_ROW:]})


def has_played_several(store: Store) -> bool:
    return len(store.read(_KEY, _results) or []) >= GAMES_IN_A_ROW


def ends_run_of_losses(store: Store, saved: SavedGame) -> bool:
    """Whether this game is the last of several lost in a row to one level."""
    results = store.read(_KEY, _results) or []
    if len(results) < GAMES_IN_A_ROW or results[-1][0] != saved.id:
        return False
    return all(result[1:] == (results[-1][1], -1) for result in results)


def _results(entry: Entry) -> list[_Result]:
    return [
        (str(game), int(level), int(score)) for game, level, score in field(entry, "results", list)
    ]
