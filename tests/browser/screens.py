"""A tour of every screen and dialog, for the tests that must hold on all of them."""

from playwright.sync_api import expect

from lasca.app.record import Record
from lasca.app.seats import Seats
from lasca.app.shell import SCREENS
from tests.app.fakes import Player
from tests.support import random_game


def lived_in():
    """Storage with a finished game and one in progress, and the finished game's id."""
    player, ids = Player(), []
    for seed, plies in ((1, 400), (5, 40)):
        record = Record.begin(Seats("here", "1"), player.host.now())
        for move in random_game(seed, plies).moves:
            record.game.play(move)
        player.app.save(record)
        player.app.library.make_current(record.id)
        ids.append(record.id)
    return player.host.storage, ids[0]


def tour(tab):
    """Yields the name of each place once it is showing."""
    storage, finished = lived_in()
    tab.open(storage=storage)
    arguments = {"game": finished, "review": finished, "analysis": finished}
    arguments["historic"] = "lasker-1911"
    for name in SCREENS:
        tab.go(f"/{name}/{arguments.get(name, '')}".removesuffix("/") or "/")
        yield name or "play"
    for route, button in (
        ("/", "New"),
        ("/", "Share"),
        ("/", "Settings"),
        ("/games", "Import"),
        ("/games", "Options for Recruit, level 1"),
    ):
        tab.go(route)
        tab.click(button)
        yield button
        tab.page.keyboard.press("Escape")
        expect(tab.button(button).first).to_be_focused()
    tab.go("/")
    tab.page.keyboard.press("?")
    yield "Keyboard"
