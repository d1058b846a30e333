import json
import re

import pytest

from lasca import Color
from lasca.coach.progress.digest import Fault, Stage
from lasca.storage import digests, own_names, reviews, trash
from lasca.storage.store import REVIEW
from tests.support import game_of
from tests.ui.fakes import FakeHost, FakeStorage, Player
from tests.ui.progress.histories import add_game, careless, choices, long_games, made_up_review
from tests.ui.puzzles.solving import home, miss, solve

GAMES = long_games(12)


@pytest.fixture(scope="module")
def storage():
    return careless(Player()).host.storage


@pytest.fixture
def player(storage):
    return Player(FakeHost(FakeStorage(storage)), "/progress")


def section(player, title):
    found = [one for one in player.page.iter("section") if one.findtext("h3") == title]
    return " ".join(" ".join(found[0].itertext()).split()) if found else ""


def drills(player):
    return [link.get("href")[1:] for link in player.page.findall(".//ol//a")]


def test_with_no_games_it_claims_nothing():
    player = Player(route="/games")
    player.click("My progress")
    assert player.page.find(".//*[@data-screen='/progress']") is not None
    assert "too few games to say" in section(player, "What costs you most")
    assert not section(player, "Accuracy") + section(player, "Results")


def test_with_too_few_games_it_names_no_weakness_and_no_trend():
    player = careless(Player(), games=4).new_tab("/progress")
    assert "too few games to say" in section(player, "What costs you most")
    assert "in 4 games. That is too few games to show a trend." in section(player, "Accuracy")
    assert drills(player) == []


def test_a_mistake_that_was_made_in_few_games_is_no_weakness():
    player = Player()
    for number, game in enumerate(GAMES[:6]):
        add_game(player, game, blunders=dict.fromkeys(choices(game) if number < 2 else (), "men"))
    assert "No kind of mistake keeps" in section(player.new_tab("/progress"), "What costs you most")


def test_it_names_the_costliest_fault_stage_and_opening_move(player):
    said = section(player, "What costs you most")
    assert "From your last 6 reviewed games." in said
    assert "You give men away 12 mistakes. On average each cost you 38% winning chances." in said
    assert "Your mistakes in the middle of the game 12 mistakes." in said
    assert "You keep playing g3-f4 in the opening 6 mistakes." in said
    assert len(drills(player)) == 3


@pytest.mark.parametrize(("place", "length"), [(0, 10), (1, 10), (2, 1)])
def test_each_weakness_leads_to_a_drill_of_just_that(player, place, length):
    player.context.go(drills(player)[place])
    met = []
    while player.route != "/progress":
        assert player.reload().position == player.position
        met.append(mistake := player.screen.mistake)
        player.play(str(mistake.answers[0]))
        assert player.status.startswith("That is better")
        player.click("Next mistake")
    assert len({mistake.position for mistake in met}) == len(met) == length
    wanted = (Fault.MEN, Stage.MIDDLE) if length > 1 else (Fault.SPACE, Stage.OPENING)
    assert {(mistake.fault, mistake.stage) for mistake in met} == {wanted}
    assert player.notice == "That was the last mistake of this kind."


def test_old_games_do_not_flood_my_mistakes_but_what_was_drilled_comes_back(player):
    assert "to practise today" not in home(player)
    player.context.go(drills(player)[2])
    player.click("Solution")
    player.wait(24 * 60 * 60)
    assert "1 to practise today" in home(player)


@pytest.mark.parametrize("route", ["/puzzle/drill", "/puzzle/drill/x/1", "/puzzle/drill/ending"])
def test_a_drill_with_nothing_in_it_says_so(player, route):
    player = player.new_tab(route)
    assert (player.route, player.notice) == (
        "/progress",
        "Your latest games have no mistake of that kind.",
    )


def test_results_by_level_side_and_opening():
    player, hague = Player(), game_of("c3-b4 a5xc3 b2xd4")
    add_game(player, hague, Color.WHITE, ("here", "3"), {})
    add_game(player, hague, Color.WHITE, ("3", "here"), {})
    add_game(player, game_of("g3-f4"), Color.BLACK, ("1", "here"), {})
    add_game(player, hague, Color.BLACK, ("here", "away"))
    add_game(player, hague, Color.WHITE, ("here", "here"), {})
    add_game(player, hague, Color.WHITE, ("2", "3"), {})
    player = player.new_tab("/progress")
    assert "Games reviewed: 3 of 4." in player.text()
    assert section(player, "Results") == (
        "Results Opponent Won Drawn Lost Recruit, level 1 1 0 0 Corporal, level 3 1 0 1"
        " Other people 0 0 1 Your side Won Drawn Lost White 1 0 1 Black 1 0 1"
        " Opening Won Drawn Lost Hague opening 1 0 1 Other openings 1 0 0"
    )


def test_accuracy_follows_the_dates_and_has_a_text_form():
    player = Player()
    for day, game in reversed(list(enumerate(GAMES, 1))):
        blunders = dict.fromkeys(choices(game) if day <= 6 else (), "men")
        add_game(player, game, blunders=blunders, Date=f"2026.02.{day:02}")
    player = player.new_tab("/progress")
    assert "100% on average in your last 6 games, and 17% in the 6 before." in player.text()
    chart = player.page.find(".//*[@class='chart']")
    assert chart.get("aria-label") == "A chart that goes from 17% to 100%."
    player.click("Show as a table")
    assert re.findall(r"2026 (\d+)%", section(player, "Accuracy")) == ["100"] * 6 + ["17"] * 6


def test_the_puzzle_rating_has_a_chart_and_a_text_form():
    solve(player := Player(route="/puzzle"))
    player.click("Next puzzle")
    miss(player)
    first, best, last = player.screen.progress.ratings()
    player = player.new_tab("/progress")
    player.click("Show as a table")
    assert section(player, "Puzzle rating") == (
        f"Puzzle rating It is {last} now. Your best is {best}. Puzzles Rating"
        f" 2 puzzles {last} 1 puzzle {best} 0 puzzles {first} Show as a chart"
    )


def test_a_row_in_my_games_shows_its_accuracy_until_its_moves_change():
    saved = add_game(player := Player(), GAMES[0], blunders={})
    add_game(player, GAMES[1], seats=None, blunders={}, White="Ada", Black="Bo")
    assert "100% accurate" in player.new_tab("/games").text()
    assert "Accuracy 100% – 100%" in player.new_tab("/games").text()
    saved.game.declared = None
    saved.game.undo()
    player.context.save(saved)
    assert "% accurate" not in player.new_tab("/games").text()


def test_it_all_survives_the_reviews_making_room(player):
    store, before = player.context.store, player.text()
    for game in player.context.library.summaries():
        saved = player.context.library.open(game.id)
        reviews.keep(store, saved, made_up_review(saved.game, {}))
    player.host.storage.room = sum(map(len, player.host.storage.values()))
    reviews_size = sum(len(store.text(key)) for key in store.keys(REVIEW))
    assert store.write("editor", {"filler": "x" * (reviews_size - 50)})
    assert not store.keys(REVIEW)
    assert player.new_tab("/progress").text() == before
    assert all(len(store.text(key)) < 300 for key in store.keys(digests.DIGEST))


def imported():
    player = Player()
    add_game(player, GAMES[0], seats=None, blunders={1: "men"}, White="Ada Lee", Black="Bo")
    add_game(player, GAMES[1], seats=None, blunders={}, White="Cy", Black="ada  lee")
    add_game(player, GAMES[2], seats=None, blunders={}, White="Cy", Black="Bo")
    return player


def test_imported_games_become_mine_and_i_am_no_longer_an_opponent():
    player = imported().new_tab("/progress")
    assert "You have finished 0 games." in player.text()
    player.click("Choose your name")
    labels = [label.text.casefold().split() for label in player.reachable.iter("label")]
    assert sorted(labels) == [["ada", "lee"], ["bo"], ["cy"]]
    player.choose(**{f"player{labels.index(['ada', 'lee'])}": "on"})
    player.click("Done")
    assert "Other people 1 0 1 Your side Won Drawn Lost White 1 0 0 Black 0 0 1" in player.text()
    player.context.go("/games")
    player.click("Filter")
    assert player.text(".//select[@name='opponent']") == "All Bo Cy"


def test_a_name_can_be_claimed_from_its_game_and_given_up_again():
    player = imported().new_tab("/games")
    for state, standing in (("on", "Won"), ("off", "White won")):
        player.app.act("options", player.screen.games[-1].id)
        player.click("One of these players is me")
        player.choose(player0=state)
        player.click("Done")
        assert player.page.findall(".//*[@class='standing']")[-1].text.startswith(standing)


def test_the_review_of_an_imported_game_of_mine_speaks_to_me():
    player = imported()
    own_names.choose(player.context.store, "Ada Lee", True, 5)
    saved = player.context.library.open(player.context.library.summaries()[-1].id)
    reviews.keep(player.context.store, saved, made_up_review(saved.game, {1: "men"}))
    assert "Your biggest mistake" in player.new_tab(f"/review/{saved.id}").status
    assert "1 to practise today" in home(player)


def test_names_join_by_the_later_choice():
    ours = {"names": {"ada": [10, True], "bo": [30, False]}}
    theirs = {"names": {"ada": [20, False], "bo": [20, True], "cy": [5, True]}}
    join = own_names.MERGES["names"]
    joined = {"names": {"ada": [20, False], "bo": [30, False], "cy": [5, True]}}
    assert join(ours, theirs) == join(theirs, ours) == joined


def test_progress_is_in_the_backup(player):
    add_game(player, GAMES[0], seats=None, blunders={}, White="Ada", Black="Bo")
    own_names.choose(player.context.store, "Ada", True, 5)
    player.context.go("/games/backup")
    player.app.act("save_backup")
    (backup,) = player.host.downloads.values()
    other = Player(route="/games")
    other.app.take_files([("backup.json", backup.encode())])
    other.wait()
    said = other.new_tab("/progress").text()
    assert "You have finished 7 games." in said
    assert said == player.new_tab("/progress").text()


def test_the_stored_formats():
    saved = add_game(player := Player(), game_of("g3-f4"), seats=None, White="Ada", Black="Bo")
    player.host.storage["lasca.names"] = '{"version":1,"names":{"ada":[5,true]}}'
    player.host.storage[f"lasca.digest.{saved.id}"] = (
        '{"version":1,"end":827902403,"accuracy":[9,null],"choices":[1,0],"opening":"","mistakes":'
        '["1 w 52 men opening a585abec g3-f4 c3-b4 e3-f4"],"deep":true}'
    )
    assert "9% accurate" in player.new_tab("/games").text()
    player = player.new_tab(f"/puzzle/mistakes/{saved.id}/1")
    player.play("e3-f4")
    assert player.status.startswith("That is better")


@pytest.mark.parametrize(
    "damage", [{"accuracy": [900, 1]}, {"choices": 3}, {"mistakes": ["1 w"]}, {"end": "x"}]
)
def test_a_damaged_digest_is_set_aside_and_the_rest_is_shown(player, damage):
    key = next(key for key in player.host.storage if ".digest." in key)
    player.host.storage[key] = json.dumps(json.loads(player.host.storage[key]) | damage)
    player = player.reload()
    assert "From your last 5 reviewed games." in player.text()
    assert player.context.store.set_aside()


def test_a_digest_stays_while_its_game_can_be_restored(player):
    store, (first, second, *_) = player.context.store, player.context.library.summaries()
    trash.delete(store, [first.id], player.host.now())
    player.context.library.discard(second.id)
    digests.remove_orphans(store)
    assert [bool(digests.load(store, game)) for game in (first, second)] == [True, False]
