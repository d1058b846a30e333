"""Games from Lasca's history. Each credits its source."""

from pathlib import Path

from lasca.message import Message
from lasca.notation import pdn
from lasca.rules.game import Game

_CREDITS = {
    "lasker-1911": Message("Lasker’s second example game, 1911. Source: the playlaska app."),
    "moscow-1996": Message(
        "Tatarinow against Roschtschin, Moscow 1996. Source: the playlaska app."
    ),
}
_TAGS = {
    "lasker-1911": {"Event": Message("Lasker’s second example game")},
    "moscow-1996": {"Site": Message("Moscow")},
}
WORDINGS = (*_CREDITS.values(), *(text for tags in _TAGS.values() for text in tags.values()))


def historic_game(name: str) -> Game | None:
    """Read the game of that name, with its tags and its credit in English."""
    if name not in _CREDITS:
        return None
    game = pdn.read(Path(__file__).with_name(f"{name}.pdn").read_text(encoding="utf-8"))
    game.tags |= {tag: str(text) for tag, text in _TAGS[name].items()}
    game.root.comment = str(_CREDITS[name])
    return game
