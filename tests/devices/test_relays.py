"""What linked devices ask of the relays, and what they make of relays that fail."""

import json
import random
import zlib
from pathlib import Path

import pytest

from lasca.devices import bundle, packing
from lasca.devices.link import DeviceLink
from tests.devices.household import (
    SETTLE,
    change,
    comment,
    games,
    link_of,
    linked,
    pair,
    standing,
    visit,
    win,
)
from tests.online.fake_relays import PROGRAMS, FakeRelay, Strfry, Swallowing, Unanswering
from tests.online.world import Device, OnlineHost, World, public_key, seal
from tests.ui.fakes import FakeStorage
from tests.ui.games.test_backup import used


def library_of(world, count):
    """A device with many games. Only 40 lines are played, so that it is quick to make."""
    device, chance = world.device(), random.Random(0)
    storage, texts = device.host.storage, []
    for seed in range(min(count, 40)):
        game_id = win(device, seed, 40)
        texts.append((game_id, storage[f"lasca.game.{game_id}"]))
    for number in range(count - len(texts)):
        (old, text), new = texts[number % 40], chance.randbytes(6).hex()
        # The noise makes each as hard to compress as a game with moves of its own.
        noise = f'[Site \\"{chance.randbytes(100).hex()}'
        storage[f"lasca.game.{new}"] = text.replace(old, new).replace('[Site \\"?', noise)
    return device


def test_nothing_is_posted_while_nothing_changes():
    world = World([FakeRelay, Swallowing, Unanswering])
    phone = library_of(world, 60)
    laptop = linked(world, link_of(phone))
    posts = len(world.posts)
    for _ in range(2):
        phone, laptop = visit(phone), visit(laptop)
        phone.app.act("open", phone.screen.games[0].id)
        phone.app.act("flip")
        for visible in (False, True):
            phone.app.visibility_changed(visible)
            world.wait(600)
    assert len(world.posts) == posts


def test_an_ordinary_visit_does_not_download_the_archives():
    world = World(1)
    phone = library_of(world, 60)
    laptop = linked(world, link_of(phone))
    win(phone, 99)
    world.wait(SETTLE)
    (socket,) = visit(laptop).host.network.sockets
    assert [wanted["#t"] for each in socket.subscriptions.values() for wanted in each] == [["head"]]


def test_a_game_is_posted_after_a_pause_and_not_at_every_move():
    world = World(1)
    phone, laptop = pair(world)
    posts = len(world.posts)
    phone.context.go("/")
    for _ in range(6):
        phone.screen.match.play(phone.position.legal_moves()[0])
        world.wait(10)
    assert len(world.posts) == posts
    phone.app.visibility_changed(False)
    world.wait(2)
    assert (len(world.posts), games(laptop)) == (posts + 1, games(phone))
    assert all(socket.is_closed for socket in phone.host.network.sockets)


def test_a_thousand_games_are_carried_within_the_limits_of_the_relay_programs():
    world = World(PROGRAMS)
    phone = library_of(world, 1000)
    address = link_of(phone)
    world.wait(300)
    assert "This device is up to date." in standing(phone)
    assert len(next(iter(world)).posts) <= 12
    assert [each.refusals for each in world] == [[]] * len(PROGRAMS)
    phone.shut()
    assert games(linked(world, address)) == games(phone)


def test_what_is_not_carried_is_named_and_the_latest_games_go_first(monkeypatch):
    monkeypatch.setattr(packing, "MOST_ARCHIVES", 1)
    world = World(1)
    phone = library_of(world, 500)
    huge, latest = win(phone, 98), win(phone, 99)
    change(phone, huge, random.Random(0).randbytes(40_000).hex(), Event="Notes", White="Zoë")
    laptop = linked(world, link_of(phone))
    missing = games(phone).keys() - games(laptop).keys()
    assert (huge in missing, latest in missing) == (True, False)
    assert f"no room on the game servers for {len(missing)} games." in standing(phone)
    names = [each.text for each in phone.page.iterfind(".//details//li")]
    assert (len(names), names.count("Zoë – Recruit · 15 Jan 2027")) == (len(missing), 1)
    posts = len(world.posts)
    visit(phone)
    assert len(world.posts) == posts


def test_a_full_browser_says_so_and_takes_the_rest_once_there_is_room():
    world = World(1)
    phone, laptop = library_of(world, 60), world.device()
    laptop.host.storage.room = used(laptop.host.storage) + 20_000
    linked(world, link_of(phone), device=laptop)
    lacking = 60 - len(games(laptop))
    assert f"no room in this browser for {lacking} changes" in standing(laptop)
    laptop.host.storage.room = 10**7
    assert games(visit(laptop)) == games(phone)
    assert len(games(phone)) == 60


def test_relays_that_forget_delete_nothing_and_are_given_it_again():
    world = World()
    phone = library_of(world, 60)
    address = link_of(phone)
    laptop = linked(world, address)
    phone.shut()
    world.stop()
    world.start()
    laptop = visit(laptop)
    laptop.shut()
    assert games(linked(world, address)) == games(laptop) == games(phone)


def test_one_relay_that_forgets_is_given_it_again_within_a_week():
    world = World()
    one, other = world
    phone = library_of(world, 60)
    link_of(phone)
    world.wait(SETTLE)
    phone.shut()
    one.events.clear()
    world.wait(8 * 86400)
    visit(phone)
    assert one.events == other.events


def test_what_is_about_to_expire_is_posted_again():
    world = World(1)
    phone = library_of(world, 60)
    address = link_of(phone)
    for _ in range(2):
        world.wait(SETTLE)
        phone.shut()
        world.wait(310 * 86400)
        phone = visit(phone)
    assert games(linked(world, address)) == games(phone)


def test_a_failure_is_told_with_its_cause_and_the_change_goes_when_it_can():
    world = World([Strfry])
    phone, laptop = pair(world)
    worked = standing(phone).partition("up to date.")[2][:40]
    phone.host.skew = 3600
    game_id = win(phone)
    world.wait(3600)
    assert f"time is wrong. Please correct it.{worked}" in standing(phone)
    assert len(next(iter(world)).refusals) <= 7
    phone.host.skew = 0
    phone.click("Try again")
    world.wait(5)
    assert list(games(laptop)) == [game_id]
    world.stop()
    change(phone, game_id, "Offline")
    world.wait(SETTLE)
    assert "Cannot reach the game servers." in standing(phone)
    world.start()
    world.wait(SETTLE)
    assert comment(laptop, game_id) == "Offline"


def test_forged_malformed_and_newer_events_change_nothing():
    world = World(1)
    (relay,) = world
    phone, laptop = pair(world)
    game_id = win(phone)
    world.wait(SETTLE)
    before, keys = dict(laptop.host.storage), phone.context.devices.membership.link
    late = {"0000000f": 2**40}
    bad_items = [
        ["settings", late, {"version": 1, "name": "Eve"}],
        ["preview", late, {"version": 1}],
        ["lessons", late, {"version": 1, "steps": 3}],
        ["ladder", late, None],
        [f"game.{game_id}", late, {"version": 1, "pdn": 3}],
    ]
    deletion = [[f"game.{game_id}", late, None]]
    contents = [(1, bad_items, keys.key), (1, deletion, "0" * 32), (2, deletion, keys.key)]
    for number, (version, items, key) in enumerate([*contents, (1, 7, keys.key)]):
        content = {"version": version, "items": items, "archives": [], "closed": False}
        draft = bundle.draft(bundle.Slot(f"{number:08}", 0), int(relay.now))
        relay.keep(
            seal(draft, zlib.compress(json.dumps(content).encode()), key, keys.author.secret)
        )
    world.wait(SETTLE)
    assert laptop.host.storage | {"lasca.devices": ""} == before | {"lasca.devices": ""}
    assert "has a newer version of Lasca" in standing(laptop)


def test_version_1_of_the_events_and_of_the_ledger_still_opens():
    frozen = json.loads(Path(__file__).with_name("version-1.json").read_text(encoding="utf-8"))
    world = World(1)
    (relay,) = world
    keys = DeviceLink.read(frozen["link"])
    public_key(keys.author.secret)
    for event in frozen["events"]:
        relay.keep(event)
    device = Device(OnlineHost(world, storage=FakeStorage(frozen["storage"])), "/games")
    world.wait(SETTLE)
    assert [comment(device, each) for each in games(device)] == ["Rewritten"]
    assert (relay.posts, device.context.store.set_aside()) == ([], {})


@pytest.mark.parametrize("seed", range(4))
def test_devices_converge_and_lose_nothing_under_loss_delay_and_forgetting(seed, monkeypatch):
    monkeypatch.setattr(packing, "_GAMES_IN_HEAD", 1000)
    chance, world = random.Random(seed), World(3)
    first = world.device()
    address = link_of(first)
    devices = [first, *(linked(world, address, skew) for skew in (-40 * 3600, 7000))]
    written, wins, steps = set(), set(), {}
    world.delays = lambda: [chance.uniform(0, 4) for _ in range(chance.choice([0, *[1] * 8, 2]))]
    for count in range(70):
        number = chance.randrange(3)
        device = devices[number]
        if device.host.is_shut:
            device = devices[number] = device.reload("/games")
        game_id = chance.choice([*games(device)] or [None])
        match chance.choice(
            ["win", "note", "note", "name", "delete", "undelete", "learn", "relay"]
        ):
            case "win":
                wins.add(win(device, count))
            case "note" if game_id:
                change(device, game_id, f"{comment(device, game_id)} n{count}x".strip())
                written.add((game_id, f"n{count}x"))
            case "name" if game_id:
                change(device, game_id, Event=(name := f"{chance.choice('AMZ')}{count}x"))
                written.add((game_id, name))
            case "delete" if game_id:
                device.context.go("/games")
                device.app.act("delete", game_id)
            case "undelete":
                undelete(device)
            case "learn":
                store, steps[f"l{count}"] = device.context.store, 1
                had = (store.read("lessons", dict) or {}).get("steps", {})
                store.write("lessons", {"steps": had | {f"l{count}": 1}})
            case "relay":
                relay = chance.choice(list(world))
                relay.stop() if relay.is_up else world.start()
        world.wait(chance.choice([0, 3, 20, 60]))
        if chance.random() < 0.4:
            device.shut()
    world.delays = lambda: [0.05]
    world.start()

    def take_turns():
        for number in [0, 1, 2] * 3:
            for device in devices:
                device.shut()
            devices[number] = visit(devices[number], seconds=2 * SETTLE)
        assert games(devices[0]) == games(devices[1]) == games(devices[2])

    for device in devices:
        device.shut()
    world.wait(8 * 86400)  # An archive that every relay forgot is missed at the weekly check.
    take_turns()
    for number in range(3):
        devices[number] = visit(devices[number], seconds=0)
        undelete(devices[number])
    take_turns()
    for device in devices:
        assert games(device).keys() == wins
        texts = {key: device.host.storage[f"lasca.game.{key}"] for key in wins}
        assert [(key, text) for key, text in written if text not in texts[key]] == []
        assert (device.context.store.read("lessons", dict) or {}).get("steps", {}) == steps
    posts = len(world.posts)
    take_turns()
    assert len(world.posts) == posts


def undelete(device):
    device.context.go("/games/deleted")
    device.app.act("restore")
