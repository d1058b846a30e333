"""The dialog that starts a game."""

from lasca.app.dialogs.new_game import NewGameDialog
from lasca.app.settings import CHOICES
from lasca.engine.levels import LEVELS
from lasca.render.markup import Content, Markup, tag
from lasca.rules.position import Position
from lasca.views.controls import action, choice, dialog, menu, name_field

_OPPONENTS = {
    "computer": "The computer",
    "friend": "A friend, here",
    "link": "A friend, by link",
    "watch": "Just watch",
}
_COLORS = {"white": "White", "random": "Random", "black": "Black"}


def render(state: NewGameDialog) -> Markup:
    choices = state.choices
    color = choice("color", "Your side", _COLORS.items(), choices["color"])
    details: dict[str, Content] = {
        "computer": [_level("level", "Level", choices), color, _clock(choices)],
        "friend": [
            tag("p", "Take turns on this device. White moves first.", class_="note"),
            _clock(choices),
        ],
        "link": [
            color,
            name_field(choices["name"]),
            tag("p", "You move, send a link, and open the one that comes back.", class_="note"),
        ],
        "watch": [
            _level("white_level", "White’s level", choices),
            _level("black_level", "Black’s level", choices),
        ],
    }
    set_up = state.start not in (None, Position())
    return dialog(
        "Play from this position" if set_up else "New game",
        choice("opponent", "Opponent", _OPPONENTS.items(), choices["opponent"], "pairs"),
        details[choices["opponent"]],
        footer=action("start", "Start", class_="button main", autofocus=True),
    )


def _clock(choices: dict[str, str]) -> Content:
    def numbers(name: str, label: str) -> Markup:
        return menu(name, label, [(n, n) for n in sorted(CHOICES[name], key=int)], choices[name])

    names = {"off": "No clock", "custom": "Custom"}
    clocks = [(c, names.get(c) or c.replace("+", " min + ") + " s") for c in CHOICES["clock"]]
    custom = [numbers("minutes", "Minutes each"), numbers("increment", "Seconds added a move")]
    return tag(
        "div",
        menu("clock", "Clock", clocks, choices["clock"]),
        custom if choices["clock"] == "custom" else None,
        class_="menus",
    )


def _level(name: str, legend: str, choices: dict[str, str]) -> Content:
    level = LEVELS[int(choices[name]) - 1]
    numbers = [(str(level.number), str(level.number)) for level in LEVELS]
    return tag(
        "div",
        choice(name, legend, numbers, choices[name], "levels"),
        tag(
            "p", tag("b", f"{level.name}."), f" {level.suits}.", class_="note suits", role="status"
        ),
    )
