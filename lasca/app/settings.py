"""The player's choices."""

from lasca.app.store import Entry, Store
from lasca.engine.levels import LEVELS
from lasca.render import words
from lasca.render.surface import PATTERNS

_KEY = "settings"
_LEVEL_NUMBERS = tuple(str(level.number) for level in LEVELS)

# The first of each is the default.
CHOICES: dict[str, tuple[str, ...]] = {
    "board": PATTERNS,
    "notation": ("letters", "numbers"),
    "animation": ("normal", "off", "fast", "slow"),
    "sound": ("on", "off"),
    "confirm": ("off", "on"),
    "only_move": ("off", "on"),
    "turn_board": ("off", "on"),
    "clock": ("off", "3+2", "5+3", "10+5", "15+10", "custom"),
    "minutes": tuple(map(str, (5, 1, 2, 3, 4, *range(6, 11), 12, 15, 20, 25, 30, 45, 60, 90))),
    "increment": tuple(map(str, (*range(11), 12, 15, 20, 30, 45, 60))),
    "opponent": ("computer", "friend", "link", "watch"),
    "color": ("white", "random", "black"),
    "level": _LEVEL_NUMBERS,
    "white_level": _LEVEL_NUMBERS,
    "black_level": _LEVEL_NUMBERS,
}
# Any text, and at first none.
_TEXTS = ("name",)


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._chosen = self._stored()

    def __getitem__(self, name: str) -> str:
        return str(self._chosen.get(name, "" if name in _TEXTS else CHOICES[name][0]))

    def notated(self, text: str) -> str:
        """A move, a line or a sentence, its squares named as the player likes them."""
        return words.notated(text, numbers=self["notation"] == "numbers")

    def change(self, **choices: str) -> None:
        # Start from the store, so as to keep what another tab has chosen meanwhile.
        self._chosen = _checked(self._stored() | choices)
        self._store.write(_KEY, self._chosen)

    def _stored(self) -> Entry:
        return self._store.read(_KEY, _checked) or {}


def _checked(entry: Entry) -> Entry:
    for name, allowed in CHOICES.items():
        if entry.get(name, allowed[0]) not in allowed:
            raise ValueError(f"{entry[name]!r} is no choice for {name}")
    return entry
