"""What a game and its players are called in a list."""

from lasca.match.saved import given_name, player_name
from lasca.message import isolated
from lasca.rules.board import Color
from lasca.storage.game_entry import Standing, Summary
from lasca.text.language import _


def heading(game: Summary) -> str:
    """A game's title in a list: its players or, for an analysis, its name."""
    if game.standing is Standing.ANALYSIS:
        return game.tags.get("Event") or _("Analysis")
    return " – ".join(map(isolated, names(game)))


def names(game: Summary) -> list[str]:
    """White's name and Black's. The player goes by a name too, if the game has one for them."""
    own = game.own_color
    return [
        (color is own and given_name(game.tags, color)) or player_name(game.tags, color)
        for color in Color
    ]
