import json

import pytest

from lasca.match.saved import SavedGame
from lasca.match.seats import Seats
from lasca.notation import pdn
from lasca.storage import tips
from tests.support import random_game
from tests.ui.analysis.studying import kept
from tests.ui.fakes import FakeHost, FakeStorage, Player
from tests.ui.games.test_library import delete, export_all, imported, rows, with_games
from tests.ui.games.test_nothing_is_lost import FROZEN, kept_lines, last_release


def backup_of(player):
    player.context.go("/games/backup")
    player.click("Save a backup")
    return next(text for name, text in player.host.downloads.items() if "backup" in name)


def restore(player, text, encoding="utf-8"):
    player.app.take_files([("backup.json", text.encode(encoding))])
    player.wait(1)
    return player.text("dialog/div/p")


def used(storage):
    return sum(map(len, storage.values()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_carries_every_key_to_an_empty_browser(encoding):
    player = with_games()
    delete(player, "You – Cadet")
    player.context.settings.change(name="Zoë")
    player.context.store.write("from a later feature", {"x": 1})
    other = Player()
    assert (
        restore(other, backup_of(player), encoding) == "The backup is restored. Restored 3 games."
    )
    assert {key: other.host.storage.get(key) for key in player.host.storage} == player.host.storage
    assert other.context.settings["name"] == "Zoë"
    assert restore(other, backup_of(player)).endswith("3 games were already here.")


def test_version_1_of_the_backup_still_restores():
    player = Player()
    text = (FROZEN / "backup-1.json").read_text(encoding="utf-8")
    assert restore(player, text) == "The backup is restored. Restored 2 games."
    player.click("Close")
    assert player.text(".//*[@class='above']") == "Black 11 in play 2:36"
    player.menu("Redo")
    assert (player.moves, player.context.settings["theme"]) == ("c3-d4 e5xc3", "dark")
    assert player.context.store.set_aside() == {}


def twins():
    here = Player.seated("here", "here", moves="c3-d4 e5xc3")
    there = Player(FakeHost(FakeStorage(here.host.storage)))
    there.host.time += 60
    return here, there


def test_restoring_brings_a_game_forward_but_never_back():
    here, there = twins()
    old = backup_of(here)
    there.play("b2xd4")
    restore(here, backup_of(there))
    restore(there, old)
    assert kept_lines(here) == kept_lines(there) == ["c3-d4 e5xc3 b2xd4"]


def test_when_each_has_work_that_the_other_lacks_one_game_has_both():
    here, there = twins()
    here.screen.match.game.end.comment = "a note"
    here.screen.match.save()
    there.play("b2xd4")
    assert restore(here, backup_of(there)).endswith("1 game was joined with its version here.")
    assert restore(here, backup_of(there)).endswith("1 game was already here.")
    assert kept(here) == ["1. c3-d4 e5xc3 {a note} 2. b2xd4 *"]


def test_settings_and_progress_are_merged():
    here, there = twins()
    here.context.settings.change(board="chequered")
    there.context.settings.change(board="cambridge", sound="off")
    for player, level, lesson in ((here, 1, "soldiers"), (there, 3, "columns")):
        player.context.store.write("ladder", {"beaten": [level], "unaided": []})
        player.context.store.write("lessons", {"steps": {lesson: 1}})
    restore(here, backup_of(there))
    store, settings = here.context.store, here.context.settings
    assert (settings["board"], settings["sound"]) == ("chequered", "off")
    assert store.read("ladder", dict)["beaten"] == [1, 3]
    assert store.read("lessons", dict)["steps"] == {"soldiers": 1, "columns": 1}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:-40], "cut off or damaged"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer version"),
    ],
)
def test_a_backup_that_cannot_be_read_changes_nothing(change, cause):
    player = Player()
    restore(player, change(backup_of(with_games())))
    assert cause in player.text("dialog")
    assert player.host.storage == {}


def test_a_damaged_entry_in_a_backup_is_set_aside_and_the_rest_is_restored():
    backup = json.loads(backup_of(with_games()))
    key = next(key for key in backup["entries"] if key.startswith("game."))
    backup["entries"][key] = "{broken"
    player = Player()
    assert "Restored 3 games. 1 damaged item was set aside." in restore(player, json.dumps(backup))
    assert list(player.context.store.set_aside().values()) == ["{broken"]


def test_damage_that_shows_only_in_a_merge_is_set_aside_too():
    backup, player = json.loads(backup_of(with_games())), Player()
    backup["entries"]["tips"] = '{"version":1,"shown":[1]}'
    tips.note(player.context.store, "capture")
    assert "Restored 4 games. 1 damaged item was set aside." in restore(player, json.dumps(backup))
    assert tips.shown(player.context.store) == ["capture"]


def test_a_backup_far_larger_than_the_storage_restores_what_fits_and_says_so():
    player = with_games()
    saved = player.context.library.open(player.screen.games[-1].id)
    saved.game.end.comment = "я" * 3_000_000
    player.context.save(saved)
    other = Player()
    other.host.storage.room = 5_000_000
    assert restore(other, backup_of(player)) == (
        "Only part of the backup is restored. Restored 3 games."
        " There is no room in this browser for 1 game."
    )


def test_an_import_counts_only_what_was_stored_and_leaves_room_to_play():
    player = Player()
    player.host.storage.room = 30_000
    imported("\n".join(pdn.write(random_game(seed, 30)) for seed in range(60)), player)
    stored = len(player.new_tab().context.library.summaries())
    assert player.text("dialog/div/p") == (
        f"Imported {stored} games. There is no room in this browser for {60 - stored} games."
    )
    player.context.go("/")
    player.play("c3-d4")
    assert player.new_tab().moves == "c3-d4"


def test_reviews_give_way_first_then_deleted_games_and_never_a_game():
    player = with_games()
    delete(player, "You – Cadet")
    store, storage = player.context.store, player.host.storage
    store.write("review.0", {"verdicts": ["x" * 300]})
    games = store.keys("game.")
    for size, left in ((200, ["deleted"]), (700, [])):
        storage.room = used(storage)
        assert store.write("puzzles", {"padding": "x" * size})
        spare = [
            key.split(".")[0] for key in store.keys("") if key.startswith(("review", "deleted"))
        ]
        assert spare == left
    assert not store.write("review.1", {"verdicts": ["x" * 5000]})
    assert store.keys("game.") == games


def test_any_refused_write_is_told_of_until_there_is_room_again():
    player = with_games()
    player.host.storage.room = used(player.host.storage)
    player.context.settings.change(sound="off")
    assert "not being saved" in player.text("main")
    delete(player, "You – Cadet")
    player.click("Delete forever")
    assert player.new_tab().context.settings["sound"] == "off"
    assert (player.notice, len(rows(player))) == ("Deleted 1 game.", 3)
    assert "not being saved" not in player.text()


def test_freed_room_goes_to_the_game_in_progress():
    player = imported("\n".join(pdn.write(random_game(seed, 30)) for seed in range(2)))
    storage = player.host.storage
    storage.room = used(storage)
    player.context.store.write("editor", {"padding": "x" * 700})
    player.context.go("/")
    player.play("c3-d4")
    player.context.library.discard(player.context.library.summaries()[-1].id)
    assert player.new_tab().moves == "c3-d4"


@pytest.mark.parametrize("may_lose", [True, False])
def test_a_backup_is_advised_once_when_there_is_something_to_lose(may_lose, monkeypatch):
    monkeypatch.setattr(FakeHost, "may_lose_storage", may_lose)
    player = Player()
    assert player.notice == ""
    player.play("c3-d4")
    player.menu("Resign", "Resign")
    assert player.notice == "", "not over the end of the game"
    player.context.go("/learn")
    assert player.notice == "", "not after one game"
    player.context.go("/")
    player.context.store.write("streak", {"results": [[game, 1, 1] for game in "abc"]})
    timed = SavedGame.begin(Seats("here", "here"), player.host.now())
    timed.game.tags["TimeControl"] = "180+2"
    player.context.save(timed)
    player.context.go(f"/game/{timed.id}")
    assert player.screen.match.clock
    assert player.notice == "", "not over a clock"
    player.context.go("/learn")
    assert ("may delete your games" in player.notice) is may_lose
    assert player.reload().notice == ""


def test_the_advice_in_my_games_can_be_dismissed_for_good(monkeypatch):
    monkeypatch.setattr(FakeHost, "may_lose_storage", True)
    player = with_games()
    player.click("Dismiss")
    assert "may delete" not in player.reload().text()


def test_the_installed_app_on_ios_says_that_it_starts_empty():
    host = FakeHost()
    host.is_ios = host.is_installed = True
    player = Player(host)
    assert "starts empty" in player.notice
    player.click("Show me how")
    assert "Save a backup in Safari" in player.text("dialog")


def test_restoring_deleted_games_on_full_storage_loses_none():
    player = with_games()
    player.menu("Select games")
    player.click("Select all")
    player.click("Delete")
    player.host.storage.room = used(player.host.storage)
    player.click("Undo")
    assert len(rows(player.reload())) == 4


def name_the_event(player):
    player.context.go("/games")
    player.click("Options for White – Black")
    player.click("Edit the details")
    player.write(Event="Club night")
    player.click("Done")


def events(player):
    return sorted(
        (game.tags.get("Event", ""), game.plies) for game in player.context.library.summaries()
    )


def test_edited_details_travel_in_a_backup_and_are_never_overwritten_by_one():
    here, there = twins()
    name_the_event(here)
    restore(there, backup_of(here))
    assert events(there) == [("Club night", 2)]
    here, there = twins()
    there.play("b2xd4")
    name_the_event(here)
    restore(here, backup_of(there))
    assert events(here) == [("Club night", 3)]


@pytest.mark.parametrize("carry", [backup_of, export_all])
def test_the_notes_on_a_game_by_link_are_not_dropped(carry):
    here = Player.seated("here", "away", moves="c3-d4")
    there = Player(FakeHost(FakeStorage(here.host.storage)))
    there.screen.match.game.end.comment = "a note"
    there.screen.match.save()
    here.wait(60)
    here.menu("Flip the board")
    restore(here, carry(there))
    assert ["a note" in game.pdn for game in here.context.library.summaries()].count(True) == 1


def test_a_clock_that_the_first_release_put_aside_does_not_run_out_in_a_backup():
    host = FakeHost(FakeStorage(last_release()))
    host.time += 24 * 3600
    other = Player()
    restore(other, backup_of(Player(host)))
    other.context.go(f"/game/{other.context.library.summaries()[1].id}")
    assert other.status.startswith("Black must capture")


def test_a_restore_that_is_stopped_says_what_it_did():
    player, text = Player(), backup_of(with_games())
    player.app.take_files([("backup.json", text.encode())])
    clock = iter(range(1, 1000))
    player.host.now = lambda: next(clock)
    for _ in range(2):
        player.host.timers.pop().callback()
    player.click("Stop")
    player.wait()
    assert "Only part of the backup is restored. Restored 2 games." in player.text("dialog")


def test_a_deleted_game_by_link_that_has_come_again_is_still_one_game():
    player = Player.seated("here", "away", moves="c3-d4")
    exported = export_all(player)
    delete(player, "You – Friend")
    imported(exported, player).context.go("/games/deleted")
    player.click("Restore")
    assert [bool(game.seats) for game in player.context.library.summaries()] == [True]


@pytest.mark.parametrize(
    ("key", "damage"),
    [
        ("game", lambda entry: entry.pop("flipped")),
        ("game", lambda entry: entry.update(pdn=entry["pdn"].replace("c3-d4", "c3-d5"))),
        ("settings", lambda entry: entry.update(level="99")),
        ("ladder", lambda entry: entry.update(beaten=["one"])),
        ("lessons", lambda entry: entry.update(steps=3)),
    ],
)
def test_a_backup_mends_an_entry_that_is_damaged_here(key, damage):
    player = Player.seated("here", "here", moves="c3-d4", sound="off")
    player.context.store.write("ladder", {"beaten": [1], "unaided": []})
    player.context.store.write("lessons", {"steps": {"soldiers": 1}})
    storage, backup = player.host.storage, backup_of(player)
    (key,) = [name for name in storage if name.startswith(f"lasca.{key}")]
    sound, entry = storage[key], json.loads(storage[key])
    damage(entry)
    storage[key] = damaged = json.dumps(entry)
    player = player.new_tab("/learn")
    assert restore(player, backup).startswith("The backup is restored.")
    assert json.loads(storage[key]) | {"stamp": ""} == json.loads(sound) | {"stamp": ""}
    assert list(player.context.store.set_aside().values()) == [damaged]


def test_a_backup_cannot_write_the_picture_that_the_page_starts_with():
    backup = json.loads(backup_of(with_games()))
    backup["entries"]["preview"] = '{"version":1,"board":"<h1>Hello</h1>"}'
    player = Player()
    restore(player, json.dumps(backup))
    assert not any("Hello" in text for text in player.host.storage.values())


def test_a_backup_is_known_by_its_form_and_not_by_a_word_in_it():
    rewritten = json.dumps(json.loads(backup_of(with_games())), sort_keys=True, indent="\t")
    for text in (rewritten, f"```json\n{rewritten}\n```"):
        assert restore(Player(), text) == "The backup is restored. Restored 4 games."
    player = Player()
    restore(player, rewritten[:500])
    assert "cut off or damaged" in player.text("dialog")
    restore(player, '[Event "lasca-backup"] 1. a3-b4 *')
    assert kept_lines(player) == ["a3-b4"]
