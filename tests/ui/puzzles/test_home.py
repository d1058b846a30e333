from datetime import date

import pytest

from lasca.coach.puzzles.days import in_a_row, weekday
from lasca.coach.puzzles.progress import Progress
from lasca.puzzles import of_the_day
from lasca.storage.puzzle_progress import PuzzleStore
from tests.ui.fakes import Player
from tests.ui.puzzles.solving import miss, progress, solve

A_DAY = 24 * 60 * 60


def card(player, name):
    return player.new_tab("/puzzles").text(f".//section[@class='{name}']")


@pytest.mark.parametrize(("ago", "run"), [([], 0), ([0, 1, 3], 2), ([1, 2], 2), ([2, 3], 0)])
def test_a_run_of_days_lasts_until_a_whole_day_is_missed(ago, run):
    assert in_a_row({100 - days for days in ago}, 100) == run


def test_the_day_is_the_calendars_and_its_puzzle_the_one_that_programs_get():
    player = Player(route="/puzzles")
    today = date.fromtimestamp(player.host.now())
    assert weekday(player.screen.today) == today.weekday()
    assert player.new_tab("/puzzle/daily").screen.puzzle is of_the_day(today)


def test_the_days_add_up_and_a_miss_does_not_lose_one():
    player = Player(route="/puzzle/daily")
    solve(player)
    assert "Solved. Come back tomorrow." in card(player, "daily")
    player.wait(A_DAY)
    assert "1 day in a row" in card(player, "daily")
    assert "Solved" not in card(player, "daily")
    miss(player := player.new_tab("/puzzle/daily"))
    player.click("Try again")
    solve(player)
    assert "2 days in a row" in card(player, "daily")


def test_neither_the_solution_nor_yesterdays_link_makes_a_day():
    player = Player(route="/puzzle/daily")
    player.click("Solution")
    player.wait(A_DAY)
    player = player.reload()
    assert "Puzzle of the day" not in player.text()
    solve(player)
    assert PuzzleStore(player.context.store).days() == set()


def test_a_home_left_open_turns_to_the_new_day():
    player = Player(route="/puzzles")
    today = player.screen.today
    player.wait(A_DAY)
    assert player.screen.today == today + 1


def test_easier_and_harder_move_the_next_puzzle_and_are_remembered():
    player = Player(route="/puzzles")
    PuzzleStore(player.context.store).keep_progress(Progress(start_rating=1300))
    for difficulty, rating in {"easier": 1000, "harder": 1600, "normal": 1300}.items():
        player.choose(difficulty=difficulty)
        assert abs(player.new_tab("/puzzle").screen.puzzle.rating - rating) <= 120


def test_the_rating_has_its_history_and_a_theme_its_strength():
    player, met = Player(route="/puzzle/bomb"), []
    for _ in range(2):
        met.append(solve(player))
        player.click("Next puzzle")
    bomb = ".//a[@href='#/puzzle/bomb']"
    assert player.new_tab("/puzzles").text(bomb).endswith("– 2 of 2")
    met.append(miss(player))
    solve(player.new_tab("/puzzle/missed"))
    rating = round((sum(puzzle.rating for puzzle in met) + 400) // 3, -1)
    assert player.new_tab("/puzzles").text(bomb).endswith(f"{rating} 2 of 3")
    assert f"700 to {progress(player).rating} in 3 puzzles" in card(player, "rating")
    assert "Solved in a row: 0. Best: 2." in card(player, "rating")


def test_sheets_hold_the_puzzles_that_were_asked_for():
    player = Player(route="/puzzles")
    player.click("Print puzzles")
    player.choose(ratings="medium", count="12", theme="block")
    dialog = player.context.dialog
    assert len(set(dialog.puzzles())) == 12
    assert all(1000 <= one.rating < 1600 and "block" in one.themes for one in dialog.puzzles())
    assert dialog.printed().count('class="worksheet"') == 2
    assert dialog.printed() == dialog.printed()
    player.click("Print")
    assert player.host.prints == 1
