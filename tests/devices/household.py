"""One player's devices, on the relays in memory."""

import random

from lasca import Color
from lasca.devices import link
from lasca.match.saved import SavedGame
from lasca.match.seats import Seats
from lasca.notation import pdn
from tests.support import random_game

SETTLE = 90  # Seconds in which any pause ends, and a few events are posted.


def hook(device, name):
    device.app.act(device.page.find(f".//*[@data-hook='{name}']").get("data-action"))
    device.wait(1)


def link_of(device):
    device.context.go("/devices")
    hook(device, "link-device")
    address = device.page.find(".//*[@data-device-link]").get("data-device-link")
    device.click("Done")
    return address


def linked(world, address, skew=0, device=None):
    device = device or world.device(skew=skew)
    device.context.go(link.route_in(address))
    hook(device, "confirm-link")
    world.wait(SETTLE)
    return device


def pair(world):
    phone = world.device()
    return phone, linked(world, link_of(phone))


def win(device, seed=0, plies=6, timed=False):
    """Save a finished game against the computer, and return its id."""
    saved = SavedGame.begin(Seats("here", "1"), device.host.now())
    chance, left = random.Random(seed), [300.0, 300.0]
    for ply, move in enumerate(random_game(seed, plies).moves):
        saved.game.play(move)
        left[ply % 2] = round(left[ply % 2] + 3 - chance.uniform(0.5, 9), 1)
        saved.game.end.clock = left[ply % 2] if timed else None
    if not saved.game.outcome:
        saved.game.resign(Color.BLACK)
    device.context.save(saved)
    return saved.id


def change(device, game_id, comment=None, **tags):
    saved = device.context.library.open(game_id)
    saved.game.root.comment = saved.game.root.comment if comment is None else comment
    saved.game.tags |= tags
    device.context.save(saved)


def games(device):
    return {each.id: each.pdn for each in device.context.library.summaries()}


def comment(device, game_id):
    return pdn.read(games(device)[game_id]).root.comment


def visit(device, route="/games", seconds=SETTLE):
    """Open the page on a device that was shut, and leave it open."""
    device = device.reload(route)
    device.wait(seconds)
    return device


def standing(device):
    device.context.go("/devices")
    return device.text("main")
