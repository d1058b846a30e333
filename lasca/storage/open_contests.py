"""Which games by link or in a tournament are unfinished, so that fair play need not read all."""

from lasca.match.saved import SavedGame
from lasca.storage.store import Store, field

_KEY = "contests"
# A game that is left for this long no longer keeps the engine from the positions that it reached.
_SECONDS_UNTIL_ABANDONED = 14 * 24 * 3600


def ids(store: Store, now: float) -> list[str]:
    return list(_saved_at(store, now))


def note(store: Store, saved: SavedGame, now: float) -> None:
    """Note that such a game has just been saved."""
    times = _saved_at(store, now) | {saved.id: round(now)}
    if saved.game.outcome:
        del times[saved.id]
    store.write(_KEY, {"saved": times})


def _saved_at(store: Store, now: float) -> dict[str, int]:
    times = store.read(_KEY, lambda e: {k: int(v) for k, v in field(e, "saved", dict).items()})
    return {k: v for k, v in (times or {}).items() if now - v < _SECONDS_UNTIL_ABANDONED}
