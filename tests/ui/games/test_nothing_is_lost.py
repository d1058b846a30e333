import json
from pathlib import Path

import pytest

from tests.support import setup
from tests.ui.analysis.studying import kept
from tests.ui.fakes import FakeHost, FakeStorage, Player

FROZEN = Path(__file__).with_name("stored")


def game_key(player):
    return f"lasca.game.{player.screen.match.saved.id}"


def kept_lines(player):
    library = player.context.library
    return sorted(" ".join(map(str, library.open(g.id).game.moves)) for g in library.summaries())


def test_version_1_still_opens():
    storage = FakeStorage(json.loads((FROZEN / "version-1.json").read_text(encoding="utf-8")))
    host = FakeHost(storage)
    host.time += 20
    player = Player(host)
    assert player.text(".//*[@class='above']") == "Recruit level 1 11 in play 5:00"
    assert player.text(".//*[@class='below']") == "You 11 in play 4:50"
    view = player.screen.board.view()
    assert (player.moves, view.pattern, view.flipped) == ("c3-d4", "chequered", True)
    assert player.context.settings["name"] == "Zoë"
    player.menu("Redo")
    assert player.moves == "c3-d4 e5xc3 b2xd4"
    player.context.go("/games")
    assert [game.standing.name for game in player.screen.games] == [
        "OWN_MOVE",
        "THEIR_MOVE",
        "LOST",
    ]
    assert "You – Cadet Lost · By resignation" in player.text("main")
    assert len(kept_lines(player)) == 3
    assert player.context.store.set_aside() == {}


def test_two_tabs_on_one_game_keep_both_continuations():
    first = Player.seated("here", "here", moves="c3-d4 e5xc3")
    second = first.new_tab()
    first.play("b2xd4")
    second.play("d2xb4")
    assert "Another tab changed this game too" in second.notice
    assert kept(first) == ["1. c3-d4 e5xc3 2. d2xb4 (2. b2xd4) *"]
    assert first.reload().moves == second.reload().moves == "c3-d4 e5xc3 d2xb4"


def test_a_tab_that_is_behind_does_not_reopen_a_game_that_another_has_ended():
    first = Player.seated("here", "here", moves="c3-d4")
    second = first.new_tab()
    first.app.act("confirm_resign", "w")
    second.play("e5xc3")
    assert kept(first) == ["1. c3-d4 (1. c3-d4 e5xc3) 0-1"]


def test_coming_back_to_a_tab_catches_it_up():
    first = Player.seated("here", "here")
    first.new_tab().play("c3-d4")
    first.app.visibility_changed(True)
    first.play("e5xc3")
    assert kept_lines(first) == ["c3-d4 e5xc3"]


def test_two_tabs_keep_each_others_settings():
    first = Player()
    second = first.new_tab()
    first.context.settings.change(board="chequered")
    second.context.settings.change(level="4")
    settings = first.new_tab().context.settings
    assert (settings["board"], settings["level"]) == ("chequered", "4")


def test_with_storage_full_the_game_goes_on_and_can_be_downloaded():
    player = Player()
    player.host.storage.room = 0
    player.play("c3-d4")
    player.wait()
    assert "not being saved" in player.notice
    player.click("Save a backup")
    assert "c3-d4 e5xc3" in player.host.downloads["lasca-backup-2027-01-15.json"]
    player.context.go("/games")
    player.context.go("/")
    assert player.moves == "c3-d4 e5xc3"
    player.host.storage.room = 10**6
    player.play("b2xd4")
    assert player.notice == ""
    assert player.new_tab().moves == "c3-d4 e5xc3 b2xd4"


DAMAGE = [
    lambda text: text[:-9],
    lambda text: "",
    lambda text: "[]",
    lambda text: "[" * 100_000,
    lambda text: text.replace('"version":1', '"version":2'),
]


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("which", ["game", "lasca.settings", "lasca.current"])
def test_an_unreadable_entry_is_set_aside_and_the_rest_opens(damage, which):
    player = Player.seated("here", "here", moves="c3-d4")
    player.context.settings.change(board="chequered")
    storage, key = player.host.storage, game_key(player) if which == "game" else which
    storage[key] = damaged = damage(storage[key])
    player = player.new_tab()
    assert "set aside" in player.notice
    player.click("Download")
    assert damaged in json.loads(player.host.downloads["lasca-set-aside.json"]).values()
    player.context.settings.change(level="2")
    player.menu("New game")
    player.click("Start")
    player.play("a3-b4")
    assert damaged in storage.values()
    assert player.new_tab().moves == "a3-b4"


def test_a_game_whose_moves_are_damaged_leaves_the_list_but_not_the_storage():
    player = Player.seated("here", "here", moves="c3-d4")
    storage, key = player.host.storage, game_key(player)
    storage[key] = damaged = storage[key].replace("c3-d4", "c3-d5")
    player = player.new_tab("/games")
    player.app.act("open", key.rpartition(".")[2])
    assert "1 saved item cannot be read" in player.text("main")
    assert (player.screen.games, storage[key]) == ([], damaged)


def test_an_unreadable_entry_is_not_overwritten_when_there_is_no_room_for_its_copy():
    storage = FakeStorage({"lasca.settings": "x" * 500})
    storage.room = 600
    player = Player(FakeHost(storage))
    player.context.settings.change(board="chequered")
    assert storage == {"lasca.settings": "x" * 500}
    assert player.context.settings["board"] == "chequered"


def test_a_refused_write_does_not_later_overwrite_another_tab():
    first = Player.seated("here", "here", moves="c3-d4 e5xc3")
    first.host.storage.room = 0
    first.play("b2xd4")
    first.host.storage.room = 10**6
    first.new_tab().play("d2xb4")
    first.context.settings.change(sound="off")
    first.app.visibility_changed(True)
    first.menu("Flip the board")
    assert kept(first.new_tab()) == ["1. c3-d4 e5xc3 2. b2xd4 (2. d2xb4) *"]


def test_a_watched_game_is_not_doubled_by_a_second_tab():
    first = Player.seated("1", "1")
    second = first.new_tab()
    for _ in range(5):
        first.wait(2)
        second.wait(2)
    assert len(kept_lines(first)) == 1


def test_undo_keeps_a_copy_of_the_notes_that_it_takes_back():
    player = Player.seated("here", "here", moves="c3-d4")
    player.screen.match.game.end.comment = "a note"
    player.click("Undo")
    assert "c3-d4 {a note}" in player.context.library.summaries()[1].pdn


def test_a_new_game_keeps_one_that_was_set_up_or_taken_back():
    taken_back = Player.seated("here", "here", moves="c3-d4")
    taken_back.click("Undo")
    for player in (taken_back, Player.seated("here", "here", setup(a1="w", g7="b"))):
        first = player.screen.match.saved.id
        player.menu("New game")
        player.click("Start")
        assert [game.id for game in player.context.library.summaries()] == [first]


@pytest.mark.parametrize("number", ["1" + "0" * 400, "NaN", "Infinity", '"soon"'])
def test_a_time_that_is_no_time_is_damage(number):
    player = Player.seated("here", "here", moves="c3-d4")
    storage, key = player.host.storage, game_key(player)
    storage[key] = storage[key].replace('"turn_began":null', f'"turn_began":{number}')
    assert "set aside" in player.new_tab().notice


def last_release():
    return json.loads((FROZEN / "release-1.json").read_text(encoding="utf-8"))


def test_a_browser_as_the_first_release_left_it_opens_whole():
    host = FakeHost(FakeStorage(last_release()))
    host.time += 10 * 24 * 3600
    player = Player(host)
    assert (player.moves, player.status) == (
        "a3-b4",
        "Their move Send the link if you have not yet done so.",
    )
    _, timed, won = player.context.library.summaries()
    expected = {
        f"/game/{timed.id}": "3:00 Black must capture",
        "/analysis": "Иванов said so",
        f"/review/{won.id}": "accura",
        "/ladder": "You have beaten 1 of the 10 levels",
        "/puzzles": "782",
        "/games": "You – Recruit Won · All men captured",
    }
    for route, text in expected.items():
        player.context.go(route)
        assert text in player.text("main"), route
    player.context.go("/editor")
    assert dict(player.position.columns) == {"c3": "w"}
    player.context.go("/lesson")
    assert player.route == "/lesson/must-capture"
    assert player.context.store.set_aside() == {}
