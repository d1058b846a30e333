"""The postbox, which carries the lobby's messages."""

from lasca.online.postbox import Postbox, Posting
from tests.online.fake_relays import Noteguard
from tests.online.world import World, new_key

WEEK = 7 * 24 * 3600


def postbox(world, key, reading_key="10" * 16):
    device = world.device()
    wanted = [{"authors": [key.public], "limit": 100}]
    box = Postbox(
        device.host, device.context.matches.relays, reading_key, lambda: wanted, dict, 1000
    )
    box.open()
    return box


def contents(box):
    return {parcel.name: parcel.content for parcel in box.parcels}


def test_many_parcels_reach_every_strict_relay_with_no_refusal_and_are_not_posted_twice():
    world, key = World([Noteguard] * 3), new_key()
    parcels = {f"part {number}": bytes([number]) for number in range(12)}
    for _visit in range(2):
        box = postbox(world, key)
        box.post([Posting(key, *parcel, ("topic",), WEEK) for parcel in parcels.items()])
        assert not box.is_done
        world.wait(130)
        assert (box.is_done, box.copies(key, "part 11")) == (True, 3)
        box.close()
    assert [(len(relay.posts), relay.refusals) for relay in world] == [(12, [])] * 3
    reader, stranger = postbox(world, key), postbox(world, key, "20" * 16)
    world.wait(1)
    assert (contents(reader), contents(stranger)) == (parcels, {})


def test_the_latest_parcel_stands_and_comes_back_to_a_relay_that_forgot_it(world):
    key = new_key()
    box, reader = postbox(world, key), postbox(world, key)
    box.is_urgent = True
    for content in (b"one", b"two", b"one"):
        box.post([Posting(key, "name", content, ("topic",), WEEK)])
        world.wait(0.4)
        assert contents(reader) == {"name": content}
    world.stop()
    world.start()
    world.wait(30)
    assert [len(relay.events) for relay in world] == [1, 1]
