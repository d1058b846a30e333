from lasca.coach.puzzles.progress import FIRST_RATING, Progress
from lasca.coach.puzzles.run import Run
from tests.ui.fakes import Player
from tests.ui.puzzles.solving import ALL, miss, progress, solve


def climb(player, length):
    for solved in range(1, length + 1):
        solve(player, f"{solved} in a row")
        player.click("Next puzzle")


def test_every_puzzle_is_harder_than_the_last_until_none_is():
    run, ratings = Run().again(Progress(), 5), []
    while run.puzzle:
        ratings.append(run.puzzle.rating)
        run = run.solved(Progress())
    assert ratings == sorted(set(ratings))
    assert (ratings[0] < 560, ratings[-1]) == (True, ALL[-1].rating)
    assert run.best == len(ratings) > 25


def test_a_run_outlasts_a_reload_and_ends_at_the_first_miss():
    climb(player := Player(route="/puzzle/run"), 2)
    assert "Continue from 2" in player.new_tab("/puzzles").text()
    puzzle, player = player.screen.puzzle, player.reload()
    assert miss(player) is puzzle
    assert player.status.startswith("New record: 2")
    assert not player.buttons("Try again")
    assert (progress(player).rating, progress(player).missed) == (FIRST_RATING, [puzzle.id])
    assert "Solved 0 Best 2" in player.reload().text()
    player.click("New streak")
    player.click("Solution")
    player.wait(60)
    assert player.status.startswith("Your streak ends at 0")


def test_there_is_no_hint_and_one_skip():
    player = Player(route="/puzzle/run")
    first = player.screen.puzzle
    player.app.key("h")
    assert (player.buttons("Hint"), player.screen.hints) == ([], 0)
    player.click("Skip")
    assert player.screen.puzzle.rating > first.rating
    assert not player.reload().buttons("Skip")


def test_a_tab_left_behind_does_not_shorten_the_run():
    player = Player(route="/puzzle/run")
    behind = player.new_tab("/puzzle/run")
    climb(player, 2)
    miss(behind)
    assert "Solved 2 Best 2" in player.reload().text()


def test_a_run_that_ended_in_one_tab_does_not_go_on_in_another():
    climb(player := Player(route="/puzzle/run"), 1)
    other = player.new_tab("/puzzle/run")
    miss(player)
    other.app.storage_changed()
    assert "Solved 0 Best 1" in other.text()
    player.app.storage_changed()
    assert player.status.startswith("New record: 1")
