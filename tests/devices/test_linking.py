"""Linking and unlinking, and what follows the player."""

import json

import pytest

from lasca.devices import link
from lasca.devices.link import DeviceLink
from lasca.host import KeyPair
from lasca.match.saved import SavedGame
from lasca.match.seats import Seats
from tests.devices.household import (
    SETTLE,
    change,
    comment,
    games,
    hook,
    link_of,
    linked,
    pair,
    standing,
    visit,
    win,
)
from tests.online.world import OnlineHost, World
from tests.ui.fakes import Player
from tests.ui.games.test_backup import backup_of, restore
from tests.ui.games.test_library import export_all


@pytest.fixture
def world():
    return World()


def test_nothing_connects_before_the_player_links(world):
    device = world.device("/devices")
    win(device)
    world.wait(SETTLE)
    assert "They see your internet address" in device.text("main")
    other = world.device(link.route_in(link_of(world.device())))
    other.wait(SETTLE)
    assert device.host.network.sockets == other.host.network.sockets == []


def test_games_and_progress_follow_though_the_devices_are_never_open_together(world):
    phone, laptop = world.device(), world.device()
    ours, theirs = win(phone), win(laptop, 1)
    phone.context.store.write("lessons", {"steps": {"soldiers": 2}})
    laptop.context.store.write("lessons", {"steps": {"columns": 1}})
    address = link_of(phone)
    phone.shut()
    linked(world, address, device=laptop)
    assert laptop.route == "/devices"
    assert "This device is up to date. It last worked on 15 Jan 2027" in laptop.text("main")
    laptop.shut()
    phone = visit(phone)
    for device in (phone, laptop):
        assert games(device).keys() == {ours, theirs}
        assert device.context.store.read("lessons", dict)["steps"] == {"soldiers": 2, "columns": 1}
    assert phone.text(".//tbody") == "Recruit, level 1 2 0 0"


def test_a_comment_that_is_rewritten_or_cleared_is_not_doubled_or_brought_back(world):
    phone, laptop = pair(world)
    game_id = win(phone)
    for device, text in ((phone, "Frist"), (laptop, "First"), (phone, "")):
        world.wait(SETTLE)
        change(device, game_id, text)
        world.wait(SETTLE)
        assert comment(phone, game_id) == comment(laptop, game_id) == text


def test_changes_on_both_sides_are_joined(world):
    phone, laptop = pair(world)
    game_id = win(phone)
    world.wait(SETTLE)
    change(phone, game_id, "On the train", Event="Cup")
    change(laptop, game_id, "At home", Round="2")
    world.wait(SETTLE)
    assert games(phone) == games(laptop)
    assert comment(phone, game_id) == "At home\n\n* * *\n\nOn the train"
    assert {"Event": "Cup", "Round": "2"}.items() <= phone.context.library.summary(
        game_id
    ).tags.items()


def test_a_game_in_progress_goes_on_elsewhere_and_shows_on_an_open_board(world):
    phone, laptop = pair(world)
    phone.context.go("/")
    phone.play("c3-d4")
    world.wait(SETTLE)
    laptop.context.go("/games")
    laptop.app.act("open", laptop.screen.games[0].id)
    laptop.play("b2xd4")
    world.wait(SETTLE)
    assert phone.moves == laptop.moves
    assert len(phone.moves.split()) == 4
    assert len(games(phone)) == 1


def test_a_clock_does_not_run_out_on_a_linked_device_that_is_shut(world):
    phone, _ = pair(world)
    saved = SavedGame.begin(Seats("here", "here"), phone.host.now())
    saved.game.tags["TimeControl"] = "300+3"
    phone.context.matches.make_current(phone.context.matches.add(saved))
    phone.context.go("/")
    phone.play("c3-d4")
    phone.shut()
    world.wait(3600)
    phone = visit(phone, "/", seconds=0)
    assert (phone.match.game.outcome, phone.context.library.summary(saved.id).result) == (None, "*")
    world.wait(301)
    assert phone.match.game.outcome.result == "1-0"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_link_that_was_saved_in_a_file_opens(world, encoding):
    address, device = link_of(world.device()), world.device()
    device.app.take_files([("link.txt", f"Lasca: {address}\r\n".encode(encoding))])
    assert device.buttons("Link this device")


def test_a_deletion_carries_over_and_can_be_undone_on_either_device(world):
    phone, laptop = pair(world)
    game_id = win(phone)
    world.wait(SETTLE)
    phone.context.go("/games")
    phone.app.act("delete", game_id)
    world.wait(SETTLE)
    assert games(laptop) == {}
    laptop.context.go("/games/deleted")
    laptop.click("Restore")
    world.wait(SETTLE)
    assert list(games(phone)) == list(games(laptop)) == [game_id]


def test_a_game_that_was_worked_on_outlasts_its_deletion_elsewhere(world):
    phone, laptop = pair(world)
    game_id = win(phone)
    world.wait(SETTLE)
    phone.context.go("/games")
    phone.app.act("delete", game_id)
    change(laptop, game_id, "Keep this")
    world.wait(SETTLE)
    assert comment(phone, game_id) == comment(laptop, game_id) == "Keep this"


@pytest.mark.parametrize("skew", [-200 * 86400, 200 * 86400])
def test_the_later_change_stands_whatever_the_clock_says(world, skew):
    phone = world.device()
    laptop, game_id = linked(world, link_of(phone), skew), win(phone)
    for device, name in ((laptop, "Zeta"), (phone, "Mu"), (laptop, "Alpha")):
        world.wait(SETTLE)
        change(device, game_id, name, Event=name)
    world.wait(SETTLE)
    assert (comment(phone, game_id), games(phone)) == ("Alpha", games(laptop))


def test_the_link_restores_a_browser_that_was_cleared(world):
    phone = world.device()
    for seed in range(60):
        win(phone, seed, 40)
    address = link_of(phone)
    world.wait(SETTLE)
    phone.shut()
    world.wait(200 * 86400)
    cleared = world.device("/games")
    cleared.app.take_text(f"My Lasca link:\n> {address[:70]}\n> {address[70:]}\nTHANKS")
    hook(cleared, "confirm-link")
    world.wait(SETTLE)
    assert games(cleared) == games(phone)


@pytest.mark.parametrize(("sound", "damaged"), [("}", ""), ("1. ", "1. c3-d5 ")])
def test_a_damaged_game_harms_no_other_device_and_is_mended(world, sound, damaged):
    phone, laptop = pair(world)
    game_id = win(phone)
    world.wait(SETTLE)
    storage, key, before = phone.host.storage, f"lasca.game.{game_id}", games(phone)
    storage[key] = storage[key].replace(sound, damaged)
    assert games(visit(phone)) == games(laptop) == before


def test_the_seat_of_an_online_game_follows_the_player(world):
    phone = world.invite()
    friend = world.join(phone.invitation)
    route, address = f"/game/{phone.match.saved.id}", link_of(phone)
    phone.context.go(route)
    phone.move("c3-d4")
    world.wait(SETTLE)
    phone.shut()
    friend.move("e5xc3")
    laptop = linked(world, address)
    laptop.context.go(route)
    laptop.wait(5)
    laptop.move("b2xd4")
    world.wait(5)
    assert friend.moves == "c3-d4 e5xc3 b2xd4"
    assert laptop.online.exchange.device != phone.online.exchange.device
    friend.app.act("confirm_resign", "b")
    phone = visit(phone, route)
    game_id = route.rpartition("/")[2]
    for device, text in ((laptop, "Wel done"), (phone, "Well done")):
        change(device, game_id, text)
        world.wait(SETTLE)
        assert comment(phone, game_id) == comment(laptop, game_id) == text
    posts = len(world.posts)
    world.wait(600)
    assert (len(world.posts), len(games(phone)), phone.match.game.outcome.result) == (
        posts,
        1,
        "1-0",
    )


def test_a_device_that_unlinks_itself_keeps_its_games_and_hears_and_says_no_more(world):
    phone, laptop = pair(world)
    old, address = win(phone), link_of(phone)
    world.wait(SETTLE)
    laptop.click("Unlink")
    laptop.click("This device")
    new = win(phone, 1)
    laptop = visit(laptop)
    assert (list(games(laptop)), laptop.host.network.sockets) == ([old], [])
    assert not [key for key in laptop.host.storage if "devices" in key]
    laptop.app.act("delete", old)
    linked(world, address, device=laptop)
    assert games(phone).keys() == games(laptop).keys() == {old, new}


@pytest.mark.parametrize("is_told", [True, False])
def test_a_lost_device_and_the_old_link_read_nothing_new(world, is_told):
    phone, lost = pair(world)
    old, address = win(phone), link_of(phone)
    world.wait(SETTLE)
    lost.shut()
    if not is_told:
        world.stop()
    phone.click("Unlink")
    phone.click("All the others")
    world.wait(SETTLE)
    world.start()
    new = win(phone, 1)
    world.wait(10 * SETTLE)
    lost = visit(lost)
    assert list(games(lost)) == [old]
    assert ("has unlinked this one" in lost.notice) is is_told
    assert new not in games(linked(world, address))
    assert games(linked(world, link_of(phone), device=lost)) == games(phone)


def test_a_new_device_is_told_that_a_replaced_link_is_out_of_date(world):
    phone, _ = pair(world)
    address = link_of(phone)
    phone.click("Unlink")
    phone.click("All the others")
    world.wait(SETTLE)
    latecomer = linked(world, address)
    assert "That link is out of date." in latecomer.notice
    assert not latecomer.context.devices.membership


def test_the_secret_is_in_no_backup_export_or_download_and_no_backup_links_a_device(world):
    phone, _ = pair(world)
    win(phone)
    entry = phone.host.storage["lasca.devices"]
    secret = phone.context.devices.membership.link
    texts = [backup_of(phone), export_all(phone)]
    phone.host.storage["lasca.devices"] = entry.replace('"secret":', "")
    phone = visit(phone)
    phone.app.storage_changed()
    phone.click("Download")
    texts += [phone.host.downloads.popitem()[1], backup_of(phone)]
    for text in [*texts, json.dumps(world.posts)]:
        assert not any(part in text for part in (secret.key, secret.author.secret, secret.code()))
    forged, victim = json.loads(texts[0]), world.device()
    forged["entries"]["devices"] = entry
    restore(victim, json.dumps(forged))
    assert visit(victim).host.network.sockets == []


def test_a_second_tab_follows_the_link_and_the_unlinking(world):
    phone = world.device()
    tab = phone.new_tab("/games")
    laptop = linked(world, link_of(phone))
    tab.app.storage_changed()
    world.wait(SETTLE)
    phone.shut()
    game_id = win(tab)
    world.wait(SETTLE)
    assert list(games(laptop)) == [game_id]
    phone = visit(phone, "/devices")
    phone.click("Unlink")
    phone.click("This device")
    win(laptop, 1)
    world.wait(SETTLE)
    assert list(games(tab)) == [game_id]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda x: x[:-9], "cut off or altered"),
        (lambda x: x.replace("/D1", "/D2"), "newer version"),
    ],
)
def test_a_link_that_cannot_be_read_says_why(world, change, cause):
    device = world.device(change(link_of(world.device())).partition("#")[2])
    assert (device.route, cause in device.notice) == ("/devices", True)


def test_the_link_is_offered_in_the_place_of_a_warning_and_ends_it(world, monkeypatch):
    monkeypatch.setattr(OnlineHost, "may_lose_storage", True)
    device = world.device("/learn")
    assert device.notice == ""
    win(device)
    device.context.store.write("lessons", {"steps": {"soldiers": 1}})
    assert "Get a link now, and it can bring them back." in device.notice
    device.click("Get my link")
    hook(device, "link-device")
    assert "may delete" not in visit(device).text()
    world.stop()
    assert "Your linked devices are not up to date." in visit(device).text("main")


def test_a_site_without_relays_offers_a_backup():
    player = Player(route="/devices")
    assert [each.text for each in player.page.iterfind(".//main//button")] == ["Backup"]


def test_version_1_of_the_link_still_opens(world):
    keys = DeviceLink(KeyPair("01" * 32, "02" * 32), "03" * 16)
    assert (
        DeviceLink.read(
            "D1AEAQCAIBAEAQCAIBAEAQCAIBAEAQCAIBAEAQCAIBAEAQCAIBAEAQEAQCAIBAEAQCAIBA"
            "EAQCAIBAEAQCAIBAEAQCAIBAEAQCAIBAEAQDAMBQGAYDAMBQGAYDAMBQGAYDBLWQUFQ"
        )
        == keys
    )
    assert "nothing from any other device" in standing(linked(world, f"#/devices/{keys.code()}"))
