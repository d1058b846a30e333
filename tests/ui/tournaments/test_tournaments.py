"""A club's secretary runs a round robin."""

import json

import pytest

from lasca.notation import read_games
from lasca.storage import backup
from lasca.tournament.score_sheet import ScoreSheet
from lasca.tournament.table import cross_tables
from tests.ui.fakes import Player

# A plan as the storage keeps it.
FROZEN = (
    '{"version":1,"plans":{"0123456789ab":'
    '{"event":"Cup","players":["Ann","Ben","Cy"],"double":true,"changed":1800000009.0,'
    '"named":1800000009.0,"former":["open"],"entered":{"cy":1800000009.0},'
    '"left":{"di":1800000009.0}}}}'
)


def organiser(players="Ann\nBen\nCy\nDi", twice="off"):
    player = Player(route="/games")
    player.menu("Tournaments")
    player.click("New tournament")
    player.write(event="Cup", players=players)
    player.choose(twice=twice)
    player.click("Make the pairings")
    return player


def games(player):
    return [
        " ".join("".join(item.itertext()).split()) for item in player.page.iterfind(".//li/button")
    ]


def table(player):
    rows = player.page.iterfind(".//tbody/tr")
    return [" ".join("".join(cell.itertext()) for cell in row[1:4]) for row in rows]


def enter(player, game, *labels):
    player.click(next(line for line in games(player) if line.startswith(game)))
    for label in labels:
        player.click(label)


def take_in(player, text):
    route = player.route
    player.app.take_text(text)
    player.wait(1)
    player.context.go(route)


def exported(player, label):
    player.host.downloads.clear()
    player.menu(label)
    (text,) = player.host.downloads.values()
    return text, [reading.game for reading in read_games(text) if reading.game]


def test_pairings_round_by_round_and_player_by_player():
    player = organiser("1. Ann\n\n2) Ben,\n3\tCy", twice="on")
    assert games(player) == ["Ben – Cy"]
    assert "Ann has no game in this round." in player.text()
    player.click("Next round")
    assert games(player) == ["Ann – Ben"]
    player.choose(games="player:ann")
    assert games(player) == [
        "Ann – Ben Round 2",
        "Cy – Ann Round 3",
        "Ben – Ann Round 5",
        "Ann – Cy Round 6",
    ]


@pytest.mark.parametrize(
    ("event", "players", "complaint"),
    [
        (" ", "A, B, C", "Give the tournament a name."),
        ("Open", "A\nB", "needs 3 to 20 players"),
        ("Open", "Zoë\nB\nzoe", "“Zoë” and “zoe” count as one name."),
        ("Open", "A\nB\nYou", "“You” means a side in Lasca."),
        ("CUP", "A, B, C", "There is already a tournament called “CUP”."),
    ],
)
def test_a_slip_is_named_and_what_was_typed_outlasts_the_dialog(event, players, complaint):
    player = organiser()
    player.click("Tournaments")
    player.click("New tournament")
    player.write(event=event, players=players)
    player.click("Make the pairings")
    assert complaint in player.text("dialog")
    player = player.reload()
    player.click("New tournament")
    assert player.page.find(".//textarea").text == players


def test_a_result_is_entered_corrected_and_taken_away():
    player = organiser()
    enter(player, "Ann – Di", "Ann wins")
    enter(player, "Ben – Cy", "Ben did not come")
    assert games(player) == ["Ann – Di 1–0", "Ben – Cy −:+"]
    enter(player, "Ann – Di", "Draw")
    enter(player, "Ben – Cy", "Ben wins")
    player = player.reload()
    assert table(player) == ["Ben 1 0", "Ann ½ ¼", "Di ½ ¼", "Cy 0 0"]
    assert games(player) == ["Di – Cy", "Ann – Ben"]
    player.click("Previous round")
    assert games(player) == ["Ann – Di ½–½", "Ben – Cy 1–0"]
    enter(player, "Ann – Di", "No result yet")
    assert (games(player)[0], len(player.context.library.summaries())) == ("Ann – Di", 1)


def test_a_pairing_is_played_here_in_two_sittings():
    player = organiser()
    enter(player, "Ben – Cy", "Play it on this device")
    player.play("c3-d4")
    player.back()
    enter(player, "Ann – Di", "Play it on this device")
    player.back()
    assert games(player) == ["Ann – Di", "Ben – Cy Unfinished"]
    enter(player, "Ben – Cy", "Go to the game")
    assert player.moves == "c3-d4"
    player.screen.match.resign(player.screen.match.turn)
    player.back()
    assert games(player) == ["Ann – Di", "Ben – Cy 1–0"]
    enter(player, "Ben – Cy", "Cy wins", "Cancel")
    assert games(player) == ["Ann – Di", "Ben – Cy 1–0"]
    enter(player, "Ben – Cy", "Cy wins", "Change the result")
    assert table(player.reload())[0] == "Cy 1 0"


@pytest.mark.parametrize(("choice", "result"), [("Cy wins", "0–1"), ("Cy did not come", "+:−")])
def test_a_game_in_play_is_ended_only_after_a_question(choice, result):
    player = organiser()
    enter(player, "Ben – Cy", "Play it on this device")
    player.play("c3-d4")
    player.back()
    enter(player, "Ben – Cy", choice)
    assert "This game is still being played." in player.text("dialog")
    player.click("Cancel")
    assert games(player) == ["Ann – Di", "Ben – Cy Unfinished"]
    enter(player, "Ben – Cy", choice, "End the game")
    assert games(player) == ["Ann – Di", f"Ben – Cy {result}"]


def test_a_game_played_here_has_no_help_and_leads_back_to_its_table():
    player = organiser()
    route = player.route
    player.click("Next round")
    enter(player, "Ann – Ben", "Play it on this device")
    assert "Cup" in player.status
    assert "Round 2" in player.status
    assert not any(map(player.buttons, ("Hint", "Play a friend", "New game")))
    player.play("c3-d4")
    player.context.go(f"/analysis/{player.screen.match.saved.id}")
    assert "still being played" in player.status
    player.back()
    player.menu("Resign", "Black resigns")
    assert not player.buttons("Rematch")
    player.click("See the table")
    assert (player.route, table(player)[0]) == (route, "Ann 1 0")
    assert "Ann – Ben 1–0" in games(player)


def test_pasted_moves_take_over_a_result_and_the_same_moves_can_fill_two_pairings():
    player = organiser()
    enter(player, "Ann – Di", "Di wins")
    enter(player, "Ann – Di", "Add the moves")
    player.submit(text="c3-d4 a5-b4")
    assert "Black must capture" in player.text("dialog")
    player.submit(text="c3-d4 e5xc3")
    enter(player, "Ben – Cy", "Add the moves")
    player.submit(text="c3-d4 e5xc3 1-0")
    assert games(player) == ["Ann – Di 0–1", "Ben – Cy 1–0"]
    assert [game.plies for game in player.context.library.summaries()] == [2, 2]


def test_a_game_from_my_games_keeps_its_colours_and_can_be_taken_out_again():
    player = organiser()
    take_in(player, '[White "di"] [Black "ann99"] c3-d4 1-0')
    enter(player, "Ann – Di", "Add the moves")
    player.app.act("use", player.reachable.find(".//*[@data-action='use']").get("data-value"))
    assert games(player)[0] == "Di – Ann 1–0"
    enter(player, "Di – Ann", "Take it out of the tournament")
    assert (games(player)[0], len(player.context.library.summaries())) == ("Ann – Di", 1)


def test_an_imported_game_finds_its_pairing_and_a_copy_is_pointed_out():
    player = organiser()
    enter(player, "Ann – Di", "Ann wins")
    take_in(player, '[Event "cup"] [White "ANN"] [Black "Di"] c3-d4 1-0')
    assert (games(player)[0], table(player)[0]) == ("Ann – Di 1–0", "Ann 1 0")
    assert "The game ANN – Di is here twice. It counts once." in player.text()
    player.click("Delete the copy")
    assert "twice" not in player.text()
    assert [game.plies for game in player.context.library.summaries()] == [1]


def test_players_withdraw_and_come_back():
    player = organiser()
    enter(player, "Ann – Di", "Di wins")
    player.menu("Withdraw a player", "Di withdraws")
    assert table(player) == ["Ben 1 1", "Cy 1 1", "Di (withdrawn) 1 0", "Ann 0 0"]
    player.menu("Withdraw a player", "Cy withdraws")
    player.menu("Withdraw a player", "Di plays again")
    player.choose(games="player:di")
    assert games(player) == ["Ann – Di Round 1 0–1", "Di – Cy Round 2 +:−", "Ben – Di Round 3"]


def test_names_are_corrected_and_a_late_player_joins_with_no_result_lost():
    player = organiser()
    enter(player, "Ann – Di", "Ann wins")
    player.menu("Withdraw a player", "Cy withdraws")
    player.menu("Name and players")
    player.write(event="Spring cup", players="Anne\nCy\nBen\nDi")
    player.click("Save")
    player.menu("Name and players")
    player.write(players="Anne\nEd\nCy\nBen\nDi")
    player.click("Save")
    assert table(player) == ["Anne 2 1", "Ed 1 0", "Ben 1 0", "Di 1 0", "Cy (withdrawn) 0 0"]
    player.click("Tournaments")
    assert games(player) == ["Spring cup 5 players · Games played: 5 of 10"]


def test_a_name_is_corrected_in_the_save_that_adds_a_player():
    player = organiser()
    enter(player, "Ann – Di", "Ann wins")
    player.menu("Name and players")
    player.write(players="Anna\nBen\nCy\nDi\nEd")
    player.click("Save")
    assert sorted(table(player)) == ["Anna 1 0", "Ben 0 0", "Cy 0 0", "Di 0 0", "Ed 0 0"]


def test_imported_games_of_one_event_have_a_table_with_no_plan():
    player = Player(route="/tournaments")
    take_in(player, "Open\nWhite,Black,Result\nAnn,Ben,1-0\nben,Cy,1-0\nCy,Ann,\n,Ann,1-0")
    enter(player, "Open")
    assert table(player) == ["Ann 1 1", "Ben 1 0", "Cy 0 0"]
    assert "1 game is unfinished. 1 game does not name two players" in player.text()
    enter(player, "Cy – Ann", "Cy wins")
    assert table(player) == ["Ann 1 1", "Ben 1 1", "Cy 1 1"]


@pytest.mark.parametrize("label", ["Save as web page", "Save PDN"])
def test_an_export_gives_the_same_table_elsewhere(label):
    player = organiser()
    enter(player, "Ann – Di", "Ann wins")
    take_in(player, '[Event "Cup"] [White "Di"] [Black "Ann"] c3-d4 0-1')
    player.menu("Withdraw a player", "Cy withdraws")
    text, played = exported(player, label)
    (again,) = cross_tables(ScoreSheet.of(game, "") for game in played)
    assert (again.players, again.doubled) == (player.screen.tournament.table.players, [])
    assert ("<table>" in text) == ("web" in label)


def test_selected_games_are_saved_as_a_page_with_their_table():
    player = Player(route="/games")
    take_in(player, "Open\nWhite,Black,Moves\nAnn,Ben,c3-d4 1-0\nBen,Cy,a3-b4 1-0")
    player.menu("Select games")
    player.click("Select all")
    player.click("Web page")
    page = player.host.downloads["lasca-Open.html"]
    assert "<table>" in page
    assert [each.game.tags["White"] for each in read_games(page) if each.game] == ["Ann", "Ben"]


def test_paper_has_the_table_and_every_round():
    player = organiser("Ann, Ben, Cy")
    enter(player, "Ben – Cy", "Draw")
    printed = player.screen.printed()
    assert "<table>" in printed
    assert "<span>Ben – Cy</span><b>½–½</b></p><p><i>Ann has no game" in printed
    assert "<h2>Round 3</h2><p><span>Cy – Ann</span><b></b>" in printed


def test_a_deleted_tournament_comes_back_whole_and_a_second_tab_follows():
    player = organiser()
    other = player.new_tab(player.route)
    enter(other, "Ann – Di")
    enter(player, "Ann – Di", "Ann wins")
    other.app.storage_changed()
    other.click("Di wins")
    player.app.storage_changed()
    assert (games(player)[0], len(player.context.library.summaries())) == ("Ann – Di 0–1", 1)
    player.menu("Delete", "Delete")
    other.app.storage_changed()
    assert (other.route, games(other), player.context.library.summaries()) == (
        "/tournaments",
        [],
        [],
    )
    player.click("Undo")
    assert games(player) == ["Ann – Di 0–1", "Ben – Cy"]


def test_a_backup_brings_a_tournament_and_joins_it_with_those_here():
    here, there = organiser(), Player(route="/tournaments")
    enter(here, "Ann – Di", "Ann wins")
    there.click("New tournament")
    there.write(event="Open", players="A, B, C")
    there.click("Make the pairings")
    there.click("Tournaments")
    early = backup.write(here.context.store, here.context.library, 0)
    here.wait(1)
    here.menu("Name and players")
    here.write(event="Spring cup")
    here.click("Save")
    for text in (early, backup.write(here.context.store, here.context.library, 0), early):
        take_in(there, text)
    assert games(there) == [
        "Spring cup 4 players · Games played: 1 of 6",
        "Open 3 players · Games played: 0 of 3",
    ]


def test_a_result_that_was_entered_anew_outlasts_an_older_backup():
    player = organiser()
    enter(player, "Ann – Di", "Ann wins")
    early = backup.write(player.context.store, player.context.library, 0)
    enter(player, "Ann – Di", "No result yet")
    enter(player, "Ann – Di", "Di wins")
    take_in(player, early)
    assert "with different results. Only 0–1 counts." in player.text()
    player.click("Delete the copy")
    assert table(player)[0] == "Di 1 0"


@pytest.mark.parametrize("renamed_last", [True, False])
def test_changes_on_two_devices_are_all_kept(renamed_last):
    def send(source, target):
        take_in(target, backup.write(source.context.store, source.context.library, 0))

    one, other = organiser(), Player(route="/tournaments")
    send(one, other)
    enter(other, "Cup")
    one.wait(10 if renamed_last else 30)
    one.menu("Name and players")
    one.write(players="Ann\nBen\nCy\nEve\nFlo")
    one.click("Save")
    enter(one, "Ben – Flo", "Flo wins")
    other.wait(20)
    other.menu("Name and players")
    other.write(event="Spring cup")
    other.click("Save")
    send(one, other)
    send(other, one)
    for player in (one, other):
        player.context.go("/tournaments")
        assert games(player) == ["Spring cup 5 players · Games played: 1 of 10"]
        enter(player, "Spring cup")
        assert table(player) == ["Flo 1 0", "Ann 0 0", "Ben 0 0", "Cy 0 0", "Eve 0 0"]
        assert [game.tags["Event"] for game in exported(player, "Save PDN")[1]] == ["Spring cup"]


def test_games_under_a_name_that_was_given_up_are_another_tournament():
    player = organiser()
    player.menu("Name and players")
    player.write(event="Cup 2025")
    player.click("Save")
    player.click("Tournaments")
    take_in(player, "Cup\nWhite,Black,Result\nAnn,Ben,1-0\nBen,Cy,1-0")
    assert games(player) == [
        "Cup 2025 4 players · Games played: 0 of 6",
        "Cup 3 players · Games played: 2 of 2",
    ]


def test_the_frozen_plan_opens_and_a_damaged_one_is_set_aside():
    player = Player()
    player.host.storage["lasca.tournaments"] = FROZEN
    assert games(player.new_tab("/tournaments")) == ["Cup 3 players · Games played: 0 of 6"]
    player.host.storage["lasca.tournaments"] = damaged = FROZEN.replace('"Ben"', json.dumps(7))
    player = player.new_tab("/tournaments")
    assert (games(player), [*player.context.store.set_aside().values()]) == ([], [damaged])
