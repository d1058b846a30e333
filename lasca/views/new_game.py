"""The dialog that starts a game."""

from lasca.app.dialogs.new_game import NewGameDialog
from lasca.engine.levels import LEVELS
from lasca.render.markup import Content, Markup, tag
from lasca.rules.position import Position
from lasca.views.controls import action, choice, dialog, name_field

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
        "computer": [_level("level", "Level", choices), color],
        "friend": tag("p", "Take turns on this device. White moves first.", class_="note"),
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


def _level(name: str, legend: str, choices: dict[str, str]) -> Content:
    level = LEVELS[int(choices[name]) - 1]
    numbers = [(str(level.number), str(level.number)) for level in LEVELS]
    return [
        choice(name, legend, numbers, choices[name], "levels"),
        tag("p", tag("b", level.name), f" {level.suits}.", class_="note suits", role="status"),
    ]
