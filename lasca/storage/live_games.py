"""Which online games the page must connect for as it starts, so that it need not read them all."""

from lasca.storage.store import Store, field

_KEY = "live"
LOBBY = "lobby"  # While this key is stored, the page must connect to the lobby too.


def ids(store: Store) -> list[str]:
    return store.read(_KEY, lambda entry: list(map(str, field(entry, "ids", list)))) or []


def note(store: Store, game_id: str, is_live: bool) -> None:
    listed = ids(store)
    if is_live != (game_id in listed):
        others = [each for each in listed if each != game_id]
        store.write(_KEY, {"ids": [*others, game_id] if is_live else others})


MERGES = {_KEY: lambda ours, theirs: {"ids": sorted({*ours["ids"], *map(str, theirs["ids"])})}}
