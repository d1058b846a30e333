"""One game is one game: it is never doubled, and nothing in it is overwritten or dropped."""

import json
import re

import pytest

from lasca.notation import link, pdn
from lasca.storage.exports import published
from tests.ui.analysis.studying import kept
from tests.ui.fakes import FakeHost, FakeStorage, Player
from tests.ui.games.test_backup import backup_of, restore
from tests.ui.games.test_library import delete, export_all, imported, rows, with_games

LESSON = '[White "Ida"] [Black "Max"] 1. e3-d4 (1. g3-f4 {Try the wing} e5xg3) c5xe3 0-1'
LESSON_MOVES = "1. e3-d4 (1. g3-f4 {Try the wing} 1... e5xg3) 1... c5xe3 0-1"
WITH_ID = f'[GameId "00c0ffee0000"] {LESSON}'


def games(player):
    return player.context.library.summaries()


def change_details(player, heading, **texts):
    player.context.go("/games")
    player.click(f"Options for {heading}")
    player.click("Edit the details")
    player.write(**texts)
    player.click("Done")


def said(player):
    return player.text("dialog") or player.notice


def save_link(player, game):
    player.app.follow(link.write_whole(game))
    player.app.act("keep")


@pytest.mark.parametrize("source", ["file", "backup"])
def test_a_deleted_variation_comes_back_from_the_file_or_a_backup(source):
    player = imported(LESSON)
    route, backup = player.route, backup_of(player)
    player.context.go(route)
    player.screen.show(player.screen.edited.game.root.children[1])
    player.app.key("Delete")
    assert kept(player) == ["1. e3-d4 c5xe3 0-1"]
    imported(LESSON, player) if source == "file" else restore(player, backup)
    assert "1 game was joined with its version here." in said(player)
    assert kept(player) == [LESSON_MOVES]


@pytest.mark.parametrize("names", [("Ida", "Lena"), ("Lena", "Ida")])
def test_two_files_that_name_a_player_differently_are_told_of_and_both_names_stay(names):
    player = Player()
    for name in names:
        imported(WITH_ID.replace("Ida", name), player)
    assert "Lena – Max: One version says “Ida” and one says “Lena”." in said(player)
    player.click("See my games")
    player.click("Options for Lena – Max")
    player.click("Edit the details")
    assert player.text(".//*[@class='former']") == "White’s name: Ida Use this"
    player.click("Use this")
    player.click("Done")
    assert "already here" in said(imported(WITH_ID.replace("Ida", "Lena"), player))
    assert [game.tags["White"] for game in games(player)] == ["Ida"]


def test_a_new_name_travels_in_an_export_though_the_old_one_sorts_later():
    here, there = imported(LESSON), imported(LESSON)
    old = export_all(here)
    change_details(here, "Ida – Max", White="Ada")
    for text in (export_all(here), old):
        imported(text, there)
        assert [game.tags["White"] for game in games(there)] == ["Ada"]


def test_a_file_without_ids_is_still_one_game_after_an_edit_and_an_export():
    player = imported(LESSON)
    change_details(player, "Ida – Max", Event="Lesson")
    for text in (export_all(player), LESSON):
        assert "1 game was already here." in said(imported(text, player))
    assert len(games(player)) == 1


def test_a_game_that_an_earlier_release_imported_without_an_id_is_found_again():
    storage = imported(LESSON).host.storage
    (key,) = [key for key in storage if ".game." in key]
    entry = json.loads(storage[key])
    entry["pdn"] = re.sub(r"\[GameId.*\n", "", entry["pdn"])
    player = Player(FakeHost(FakeStorage({"lasca.game.0123456789ab": json.dumps(entry)})))
    other = imported(LESSON)
    restore(other, backup_of(player))
    change_details(player, "Ida – Max", Event="Lesson")
    for text in (LESSON, entry["pdn"], export_all(player)):
        assert "already here" in said(imported(text, player))
    assert len(games(player)) == len(games(other)) == 1


def test_one_link_saved_again_and_again_is_one_game():
    player = Player()
    for _ in range(3):
        save_link(player, pdn.read(LESSON))
    assert kept(player) == [LESSON_MOVES]
    player.app.follow(link.write_whole(pdn.read(LESSON)))
    player.screen.show(player.screen.edited.game.root)
    player.play("a3-b4")
    player.app.key("u")
    assert kept(player) == [LESSON_MOVES]


@pytest.mark.parametrize(
    "edit", [{}, {"White": "Ann"}, {"Event": "Cup", "Round": "2", "Date": "1911"}]
)
def test_saving_the_link_to_ones_own_game_adds_none_even_after_an_edit(edit):
    player = with_games()
    player.context.settings.change(name="Zoë")
    shared = published(player.context.library.open(games(player)[1].id).game, "Zoë")
    change_details(player, "You – Corporal", **edit)
    before = rows(player)
    save_link(player, shared)
    player.context.go("/games")
    assert rows(player) == before


@pytest.mark.parametrize("link_first", [True, False])
def test_a_link_and_a_file_of_one_game_are_one_game_under_the_files_id(link_first):
    player = Player()
    steps = [lambda: save_link(player, pdn.read(LESSON)), lambda: imported(WITH_ID, player)]
    for step in steps if link_first else reversed(steps):
        step()
    assert [game.id for game in games(player)] == ["00c0ffee0000"]


def test_games_that_only_look_alike_stay_apart():
    player = with_games()
    twin = player.context.library.open(games(player)[1].id)
    twin.id, twin.stamp = "0123456789ab", ""
    other = Player()
    other.context.save(twin)
    restore(player, backup_of(other))
    assert len(games(player)) == 5
    orders = '1. a3-b4 c5xa3 *\n\n[Round "2"] 1. a3-b4 c5xa3 *\n\n[GameId "x7"] 1. a3-b4 c5xa3 *'
    assert "Imported 3 games." in said(imported(orders))


def test_another_game_under_a_known_id_is_kept_beside_it_once():
    player = imported(WITH_ID)
    other = '[GameId "00c0ffee0000"] [FEN ",,,b/,,/,,,/,,/,,,/,,/w,,, w"] 1. a1-b2 *'
    for _ in range(2):
        imported(other, player)
    assert sorted(kept(player)) == ["1. a1-b2 *", LESSON_MOVES]


def test_a_win_counts_once_after_its_event_is_changed_and_a_backup_restored():
    player = with_games()
    change_details(player, "You – Corporal", Event="Zeta cup")
    scores, backup = player.text(".//tbody"), backup_of(player)
    change_details(player, "You – Corporal", Event="Alpha cup")
    before = rows(player)
    assert restore(player, backup).endswith("4 games were already here.")
    assert (rows(player), player.text(".//tbody")) == (before, scores)


@pytest.mark.parametrize("order", [(export_all, backup_of), (backup_of, export_all)])
def test_an_export_and_a_backup_of_one_device_give_back_its_levels_and_score(order):
    player, other = with_games(), Player()
    files = {make: make(player) for make in (export_all, backup_of)}
    for make in order:
        restore(other, files[make])
    for each in (player, other):
        each.context.go("/games")
    assert sorted(rows(other)) == sorted(rows(player))
    assert other.text(".//tbody") == "Recruit, level 1 1 0 1 Corporal, level 3 1 0 0"


def test_deleted_games_that_a_backup_brought_back_are_not_restored_twice():
    player = with_games()
    before, backup = rows(player), backup_of(player)
    player.click("Close")
    player.menu("Select games")
    player.click("Select all")
    player.click("Delete")
    restore(player, backup)
    player.context.go("/games/deleted")
    player.click("Restore 4 games")
    assert (player.notice, rows(player)) == ("4 games were already here.", [])
    player.context.go("/games")
    assert rows(player) == before


def test_a_deleted_game_brings_its_notes_to_the_version_that_has_come_since():
    player = imported(LESSON)
    player.context.go("/games")
    delete(player, "Ida – Max")
    imported('[White "Ida"] [Black "Max"] 1. e3-d4 c5xe3 {Too soon} 0-1', player)
    player.context.go("/games/deleted")
    player.click("Restore")
    assert player.notice == "1 game was joined with its version here."
    assert kept(player) == [LESSON_MOVES.replace("0-1", "{Too soon} 0-1")]


def test_an_old_backup_does_not_undo_a_move_that_was_replaced():
    player = Player.seated("here", "here", moves="c3-d4 e5xc3 b2xd4 f6-e5")
    backup = backup_of(player)
    player.context.go("/")
    for _ in range(2):
        player.click("Undo")
        player.wait(1)
    player.play("d2xb4")
    restore(player, backup)
    assert "One of them is now a variation." in said(player)
    assert kept(player) == ["1. c3-d4 e5xc3 2. d2xb4 (2. b2xd4 f6-e5) *"]


def test_undoing_an_import_takes_back_what_it_joined():
    player = imported('[White "Ida"] [Black "Max"] 1. e3-d4 c5xe3 0-1')
    imported(LESSON, player).app.act("accept_offer")
    assert (kept(player), player.notice) == (["1. e3-d4 c5xe3 0-1"], "The import is undone.")


def test_undoing_an_import_loses_nothing_that_was_written_since():
    player = imported('[White "Ida"] [Black "Max"] 1. e3-d4 c5xe3 0-1')
    imported(f'{LESSON}\n\n[Event "New"] 1. a3-b4 *', player)
    change_details(player, "Ida – Max", Round="1")
    change_details(player, "New", Round="2")
    player.click("Last import")
    player.click("Undo the import")
    assert "except for 1 game that you have changed since" in said(player)
    assert kept(player) == [LESSON_MOVES]
    player.context.go("/games/deleted")
    assert "Round 2" in rows(player)[0]
