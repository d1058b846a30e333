"""The player's choices."""

from collections.abc import Callable

from lasca.engine.levels import ALL_LEVELS
from lasca.render.surface import PATTERNS
from lasca.storage.store import Entry, Store

_KEY = "settings"
_LEVEL_NUMBERS = tuple(str(level.number) for level in ALL_LEVELS)

# The values that each setting can have. The first is its default.
CHOICES: dict[str, tuple[str, ...]] = {
    "board": PATTERNS,
    "notation": ("letters", "numbers"),
    "animation": ("normal", "off", "fast", "slow"),
    "theme": ("device", "light", "dark"),
    "sound": ("on", "off"),
    "vibration": ("on", "off"),
    "coach": ("on", "off"),
    "premoves": ("on", "off"),
    "confirm": ("off", "on"),
    "only_move": ("off", "on"),
    "turn_board": ("off", "on"),
    "clock": ("off", "3+2", "5+3", "10+5", "15+10", "custom"),
    "minutes": tuple(map(str, (5, 1, 2, 3, 4, *range(6, 11), 12, 15, 20, 25, 30, 45, 60, 90))),
    "increment": tuple(map(str, (*range(11), 12, 15, 20, 30, 45, 60))),
    "opponent": ("computer", "friend"),
    "thinking": ("5", "1", "2", "10", "30", "60"),
    "opening": ("usual", "lot"),
    "color": ("white", "random", "black"),
    "level": _LEVEL_NUMBERS,
    "white_level": _LEVEL_NUMBERS,
    "black_level": _LEVEL_NUMBERS,
}
# These settings hold any text, and are empty at first.
_TEXTS = ("language", "name", "white_name", "black_name")


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._chosen = self._stored()
        self.watchers: list[Callable[[], None]] = []  # Called after every change.

    def __getitem__(self, name: str) -> str:
        return str(self._chosen.get(name, "" if name in _TEXTS else CHOICES[name][0]))

    def change(self, **choices: str) -> None:
        # Start from the store, so as to keep what another tab has chosen meanwhile.
        self._chosen = _checked(self._stored() | choices)
        self._store.write(_KEY, self._chosen)
        self._announce()

    def catch_up(self) -> None:
        """Take up what another tab has chosen."""
        if (stored := self._stored()) != self._chosen:
            self._chosen = stored
            self._announce()

    def _announce(self) -> None:
        for watcher in self.watchers:
            watcher()

    def _stored(self) -> Entry:
        return self._store.read(_KEY, _checked) or {}


def _checked(entry: Entry) -> Entry:
    if entry.get("opponent") in ("link", "watch"):  # New game once offered these too.
        entry = entry | {"opponent": "computer"}
    for name, allowed in CHOICES.items():
        if entry.get(name, allowed[0]) not in allowed:
            raise ValueError(f"{entry[name]!r} is no choice for {name}")
    return entry


# What has been chosen on this device stands.
MERGES = {_KEY: lambda ours, theirs: _checked(theirs) | ours}
