"""Which feature opens each route. A feature is imported only when it is first opened."""

from collections.abc import Callable
from importlib import import_module

from lasca.ui.context import Context
from lasca.ui.screen import Screen

# An opener takes the rest of the route, and returns a screen or a route to go to instead.
Opener = Callable[[Context, str], Screen | str]

# The first part of every route, and the module in `lasca.ui` that has its `open_screen`.
# The tests that must hold on all screens visit each of these.
NAMES = {
    "": "play.route",
    "game": "play.route",
    "invite": "online.invite",
    "join": "online.join",
    "lobby": "online.lobby",
    "online": "online.route",
    "ladder": "ladder.route",
    "analysis": "analysis.route",
    "review": "review.route",
    "editor": "editor.route",
    "games": "games.route",
    "devices": "devices.route",
    "tournaments": "tournaments.route",
    "progress": "progress.route",
    "learn": "learn.route",
    "lesson": "learn.lesson",
    "puzzle": "puzzles.route",
    "puzzles": "puzzles.home",
    "exercises": "homework.route",
    "historic": "learn.historic",
    "openings": "openings.route",
    "train": "train.route",
}


def opens_at_once(name: str) -> bool:
    """Whether the route's code is in the first download, so that it need not wait for the rest."""
    return NAMES[name] == NAMES[""]


def opener(name: str) -> Opener:
    open_screen: Opener = import_module(f"lasca.ui.{NAMES[name]}").open_screen
    return open_screen


def link_opener() -> Opener:
    """The opener for a fragment that is no route, such as a game in a link."""
    from lasca.ui.by_link.route import open_link

    return open_link
