"""A device in each state that an online game can show, with names as long as they can be."""

from lasca.online.challenge import DAY
from tests.online.fake_relays import Strfry
from tests.online.strangers import challenger, looker, press
from tests.online.test_letting_in import backup_of, restored
from tests.online.world import World

ANNA, BORIS = "Maximiliane Wolkenstein", "Wolfgang Maximilian"


def pair(world, moves="", **choices):
    anna = world.invite(ANNA, **choices)
    boris = world.join(anna.invitation, BORIS)
    for number, move in enumerate(moves.split()):
        (anna, boris)[number % 2].move(move)
    return anna, boris


def seats():
    world = World()
    anna, boris = pair(world, "c3-d4 e5xc3", clock="5+3")
    invitation = anna.invitation
    yield "too late", world.join(invitation)
    other = world.ask_back(invitation, f"{ANNA} (White)")
    yield from (("asking", other), ("asked by oneself", anna), ("asked by the friend", boris))
    boris.click("Let it in")
    world.wait(1)
    yield from (("let in", other), ("doubting", anna), ("told of a device", boris))
    anna.click("Not mine")
    world.wait(1)
    yield from (("disowned", other), ("told of a disowning", boris))
    yield "restored", restored(world, backup_of(anna), anna.match.saved.id)
    anna.shut(), other.shut(), boris.shut(), world.stop(), world.start()
    again = world.join(invitation)
    yield "not found", again
    boris = boris.reload()
    world.wait(1)
    again.click("I am a player")
    again.app.act("ask_for_seat", "inviter")
    world.wait(1)
    boris.click("Let it in")
    world.wait(1)
    again.click("Not mine")
    assert "whether you played up to" in again.status
    yield "unconfirmed moves", again


def troubles():
    world = World([Strfry])
    anna, boris = pair(world, "c3-d4")
    boris.host.skew = 1000
    boris.menu("Offer a draw", "Offer")
    world.wait(1)
    yield "a wrong time", boris
    anna, boris = pair(world, "c3-d4")
    world.stop()
    world.wait(1)
    yield "cut off on one's turn", boris
    boris.move("e5xc3")
    yield "not sent", boris
    boris.menu("Resign", "Resign")
    yield "an end not sent", boris
    world.start()
    world.wait(10)
    boris.click("Rematch")
    world.wait(1)
    yield "offered a rematch", anna


def strangers():
    world = World()
    anna = challenger(world)
    anna.shut()
    yield "a stranger who is away", press(looker(world), "accept", wait=3)
    world = World()
    anna, boris = pair(world, "c3-d4", clock="5+3")
    boris.menu("Say something", "Good game!")
    world.wait(1)
    yield "a phrase", anna
    world = World()
    anna, boris = pair(world, "c3-d4")
    anna.shut(), boris.shut()
    world.wait(15 * DAY)
    anna = anna.reload()
    anna.wait(1)
    yield "abandoned", anna


def beside_the_board():
    """Each device is in its state only until the next is asked for."""
    yield "inviting", World().invite(ANNA)
    yield from seats()
    yield from troubles()
    yield from strangers()
