"""Reviews as they are kept: an entry for each game."""

from lasca.app.store import Store

_REVIEW = "review."


def forget(store: Store, game_id: str) -> None:
    store.remove(_REVIEW + game_id)
