"""Parts of the panel beside the board that the study screens share."""

from collections.abc import Callable

from lasca.match.saved import SavedGame
from lasca.render.markup import Content, Markup, classes, tag
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.text.language import _, say
from lasca.text.shortening import shortened
from lasca.ui.widgets.controls import action
from lasca.ui.widgets.icons import icon

LONGEST_NAME = 100
# This stands in for a part that is not shown. The page is patched child by child, so without it
# the buttons after the part would lose the focus whenever the part came or went.
ABSENT = tag("div", hidden=True)


def players(saved: SavedGame, turn: Color, figure: Callable[[Color], str]) -> list[Markup]:
    """The two names, each with a figure of its own, and the result between them."""
    white, black = (
        tag(
            "div",
            tag("span", class_=f"man {color.name.lower()}", role="img", aria_label=say(color)),
            tag(
                "div",
                tag("b", shortened(saved.name(color), LONGEST_NAME)),
                tag("small", figure(color)),
            ),
            class_=classes("player", to_move=color is turn),
        )
        for color in Color
    )
    return [white, tag("span", score(saved.game), class_="score"), black]


def score(game: Game) -> str:
    return game.outcome.result.replace("1/2", "½").replace("-", "–") if game.outcome else ""


def link(name: str, picture: str, label: str) -> Markup:
    """A small button for the strip above the board."""
    return action(name, icon(picture), tag("span", label), class_="link")


def reading_area(*content: Content) -> Markup:
    """Wrap text in an area that scrolls when the panel cannot hold it all."""
    return tag("div", content, class_="reading", role="group", aria_label=_("Notes"), tabindex=0)
