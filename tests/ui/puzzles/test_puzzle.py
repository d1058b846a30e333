import json
import re
import subprocess
import sys

import pytest

from lasca.coach.puzzles.answers import along
from lasca.coach.puzzles.collection import puzzles
from lasca.coach.puzzles.progress import FIRST_RATING, Progress
from lasca.coach.puzzles.puzzle import ADVANTAGE, WIN
from lasca.coach.review.material import lead
from lasca.storage.puzzle_progress import PuzzleStore
from lasca.text.language import say
from lasca.text.puzzles import gain
from tests.ui.fakes import FakeHost, FakeStorage, Player
from tests.ui.puzzles.solving import (
    ALL,
    home,
    miss,
    opened,
    play,
    progress,
    solve,
    wrong_first_move,
)
from tests.ui.review.reviewing import until


def standing(player):
    stored = progress(player)
    return stored.rating, stored.solved, stored.missed


def test_solving_raises_the_rating_and_brings_harder_puzzles():
    player, met = Player(route="/puzzle"), []
    for _ in range(12):
        assert player.route == f"/puzzle/{player.screen.puzzle.id}"
        met.append(solve(player))
        player.click("Next puzzle")
    assert len(set(met)) == 12
    assert abs(met[0].rating - FIRST_RATING) < 150
    assert met[-1].rating > met[0].rating + 300
    assert "In a row 12" in player.text()


def test_the_goal_and_the_side_are_stated():
    player, _ = opened(lambda p: p.goal == WIN and p.length == 3 and p.position.turn.value == "b")
    assert player.status.startswith("Black to win in 3 moves White ")
    assert player.screen.board.flipped


@pytest.mark.parametrize("goal", [WIN, ADVANTAGE])
def test_every_move_as_good_as_the_solution_is_accepted(goal):
    forked = [puzzle for puzzle in ALL[:600] if puzzle.goal == goal and " " in puzzle.packed[0]]
    assert forked
    for puzzle in forked[:8]:
        for line in puzzle.answers.right[1:]:
            player = Player(route=f"/puzzle/{puzzle.id}")
            play(player, line)
            assert player.status.startswith("Solved")
            assert player.position == along(puzzle.position, line)[-1]
            assert progress(player).solved == [puzzle.id]


def test_a_wrong_move_is_refuted_and_the_puzzle_waits_in_my_mistakes():
    player, puzzle = opened()
    rebuttal = wrong_first_move(puzzle)
    player.play(str(rebuttal[0]))
    player.wait(30)
    assert player.position == along(puzzle.position, rebuttal)[-1]
    assert f"plays {say(rebuttal[1])}" in player.status
    player.click("Try again")
    solve(player)
    after_miss = progress(player)
    assert after_miss.rating < FIRST_RATING
    assert (after_miss.solved, after_miss.missed) == ([], [puzzle.id])
    assert "1 to practise today" in home(player)
    player = player.new_tab("/puzzle/missed")
    assert solve(player) == puzzle
    assert standing(player) == (after_miss.rating, [puzzle.id], [])
    player.click("Next mistake")
    assert player.route == "/puzzles"
    assert player.notice == "You have no more mistakes to practise today."


def test_a_slower_win_is_no_miss():
    def slower(puzzle):
        return [
            line for line in puzzle.answers.near if line[0] not in puzzle.answers.next_moves(())
        ]

    player, puzzle = opened(lambda puzzle: puzzle.goal == WIN and slower(puzzle))
    play(player, slower(puzzle)[0][:1])
    assert "quicker win" in player.status
    player.click("Try again")
    solve(player)
    assert progress(player).streaks() == [0, 1]


def test_doing_as_a_hint_says_moves_the_column_and_is_told_why_it_does_not_count():
    player, puzzle = opened()
    move = puzzle.solution[0]
    player.click("Hint")
    assert f"Move the column on {move.origin}." in player.status
    assert [ring.square for ring in player.screen.board.drawings] == [move.origin]
    player.tap(move.origin)
    assert player.marked("selected") == {move.origin}
    player.click("Show the move")
    assert player.screen.board.arrow == move.path
    solve(player, "Solved with help")
    assert "With a hint, your rating stays as it is." in player.status
    assert not player.screen.board.drawings
    assert standing(player) == (FIRST_RATING, [], [puzzle.id])


@pytest.mark.parametrize("reload", [False, True])
@pytest.mark.parametrize("fail", [miss, lambda player: player.click("Solution")])
def test_a_miss_or_the_solution_costs_as_much_after_a_hint(fail, reload):
    (plain, _), (hinted, _) = opened(), opened()
    hinted.click("Hint")
    hinted = hinted.reload() if reload else hinted
    fail(plain)
    fail(hinted)
    assert progress(hinted).rating == progress(plain).rating < FIRST_RATING


def test_a_reload_does_not_undo_a_hint():
    player, puzzle = opened()
    player.click("Hint")
    solve(player := player.reload(), "Solved with help")
    assert standing(player) == (FIRST_RATING, [], [puzzle.id])
    miss(player := player.new_tab("/puzzle/missed"))
    assert standing(player) == (FIRST_RATING, [], [puzzle.id])


@pytest.mark.parametrize("waiting", [1, 2])
@pytest.mark.parametrize("way_on", ["Skip", "Solution"])
def test_my_mistakes_never_serves_one_puzzle_twice_running(waiting, way_on):
    player = Player()
    PuzzleStore(player.context.store).keep_progress(Progress(missed=[p.id for p in ALL[:waiting]]))
    player.context.go("/puzzle/missed")
    player.click(way_on)
    player.wait(60)
    player.app.key("n")
    assert player.route == (f"/puzzle/{ALL[1].id}/missed" if waiting == 2 else "/puzzles")


def test_a_skipped_puzzle_costs_nothing_and_does_not_come_straight_back():
    player, met = Player(route="/puzzle"), set()
    for _ in range(6):
        met.add(player.screen.puzzle)
        player.click("Skip")
    assert len(met) == 6
    assert player.new_tab("/puzzle").screen.puzzle not in met
    assert standing(player) == (FIRST_RATING, [], [])


def test_progress_that_the_browser_refuses_is_said_not_to_be_saved():
    player, _ = opened()
    player.host.storage.room = 0
    assert not player.notice
    solve(player)
    assert "not being saved" in player.notice
    player.context.go("/puzzles")
    assert "not being saved" in player.notice


def test_an_unknown_address_leads_to_the_home():
    player = Player(route="/puzzle/nothing")
    assert (player.route, player.notice) == ("/puzzles", "There is no such puzzle.")


def test_the_solution_is_played_out_and_counts_as_a_miss():
    player, puzzle = opened()
    play(player, wrong_first_move(puzzle)[:1])
    player.click("Solution")
    player.wait(60)
    assert player.position == along(puzzle.position, puzzle.solution)[-1]
    assert player.status.startswith("That was the solution")
    assert progress(player).missed == [puzzle.id]


def test_a_miss_ends_the_streak_and_a_repeat_counts_for_nothing():
    player = Player(route="/puzzle")
    solve(player)
    once = progress(player)
    player = player.reload()
    solve(player)
    assert progress(player) == once
    player.click("Next puzzle")
    player.click("Solution")
    assert (progress(player).streaks()[-1], progress(player).best_streak) == (0, 1)


def test_a_theme_holds_from_one_puzzle_to_the_next_and_over_a_reload():
    player = Player(route="/puzzle/one-handed-attack")
    for _ in range(3):
        assert "one-handed attack" in solve(player).themes
        player.click("Next puzzle")
        player = player.reload()


def test_the_puzzle_of_the_day_is_everyones_and_changes_daily():
    player = Player(route="/puzzle/daily")
    puzzle = solve(player)
    assert player.new_tab("/puzzle/daily").screen.puzzle == puzzle
    player.wait(24 * 60 * 60)
    player.context.go("/puzzle/daily")
    assert player.screen.puzzle != puzzle


def test_a_link_opens_the_same_puzzle():
    player = Player(route="/puzzle/block")
    player.menu("Copy link")
    address, _, route = player.host.clipboard.partition("#")
    assert address == player.host.address
    assert Player(route=route).position == player.position


def test_analysis_opens_on_the_puzzle_with_its_solution_and_the_move_tried():
    player, puzzle = opened()
    player.click("More")
    assert player.text("dialog").endswith("Copy link Flip the board")
    player.back()
    wrong = wrong_first_move(puzzle)
    play(player, wrong[:1])
    player.menu("Analyse")
    node = player.screen.board.node
    assert (player.route, player.position) == ("/analysis", puzzle.position)
    assert [child.move for child in node.children] == [puzzle.solution[0], wrong[0]]


def test_two_tabs_lose_no_result():
    first, _ = opened()
    second = first.new_tab("/puzzle/daily")
    assert [solve(second).id, solve(first).id] == progress(first).solved


def test_progress_as_first_stored_is_still_read_and_unknown_puzzles_are_kept():
    stored = (
        '{"version":1,"rating":1500,"streak":2,"best_streak":5,"solved":["gone"],"missed":["too"]}'
    )
    player = Player(FakeHost(FakeStorage({"lasca.puzzles": stored})), "/puzzle")
    puzzle = solve(player)
    assert abs(puzzle.rating - 1500) < 150
    entry = json.loads(player.host.storage["lasca.puzzles"])
    assert (entry["streak"], entry["solved"], entry["missed"]) == (3, ["gone", puzzle.id], ["too"])
    assert "to practise today" not in home(player)


def test_a_solver_who_has_met_them_all_is_told_so():
    player = Player()
    PuzzleStore(player.context.store).keep_progress(Progress(solved=list(puzzles())))
    player.context.go("/puzzle")
    assert (player.route, player.notice) == ("/puzzles", "You have tried every puzzle.")


def test_nothing_that_teaches_is_loaded_for_a_game():
    code = "import sys; from tests.ui.fakes import Player; Player().page; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "lasca.ui.play.screen" in loaded
    assert not [name for name in loaded if "lesson" in name or "puzzle" in name or "learn" in name]


def test_a_puzzle_left_after_a_hint_starts_afresh_in_my_mistakes():
    player, puzzle = opened()
    player.click("Hint")
    player.context.go("/puzzle/missed")
    solve(player)
    assert standing(player) == (FIRST_RATING, [puzzle.id], [])
    assert player.status.endswith("It comes back tomorrow.")


def test_the_solutions_moves_are_not_called_the_solvers():
    player, puzzle = opened()
    player.click("Solution")
    until(player, lambda: player.position != puzzle.position)
    assert player.status.startswith(f"The solution {puzzle.position.turn} ")


def test_a_solved_puzzle_says_what_was_won_although_the_solver_is_still_behind():
    player = Player(route="/puzzle/01b48510")
    assert "Win at least two men. Freed men count." in player.text()
    puzzle = solve(player)
    won = lead(player.position, puzzle.position.turn) - lead(puzzle.position, puzzle.position.turn)
    assert lead(player.position, puzzle.position.turn) < 0
    assert player.status.startswith(f"Solved You won {won} men")


def test_every_solution_wins_the_two_men_that_its_goal_names():
    for puzzle in (puzzle for puzzle in ALL if puzzle.goal == ADVANTAGE):
        for line in puzzle.answers.right:
            end = along(puzzle.position, line)[-1]
            said = re.match(r"You won (\d+) men", gain(puzzle.position, end))
            assert not end.legal_moves() or int(said[1]) >= 2


@pytest.mark.parametrize("fail", [miss, lambda player: player.click("Solution")])
@pytest.mark.parametrize("hints_again", [False, True])
def test_after_a_hint_and_leaving_a_miss_in_my_mistakes_costs_no_rating(fail, hints_again):
    player, puzzle = opened()
    player.click("Hint")
    player.context.go("/puzzle/missed")
    if hints_again:
        player.click("Hint")
        player.context.go(f"/puzzle/{puzzle.id}")
    fail(player)
    assert standing(player) == (FIRST_RATING, [], [puzzle.id])


@pytest.mark.parametrize("way", ["Solution", "Analyse"])
def test_a_solution_that_was_shown_does_not_count_when_replayed_that_day(way):
    player = Player(route="/puzzle/daily")
    puzzle = miss(player) if way == "Analyse" else player.screen.puzzle
    player.menu(way) if way == "Analyse" else player.click(way)
    miss(player.new_tab("/puzzle/daily"))
    solve(player.new_tab("/puzzle/daily"), "Solved with help")
    assert standing(player)[1:] == ([], [puzzle.id])
    assert PuzzleStore(player.context.store).days() == set()
    player.wait(24 * 60 * 60)
    assert solve(player.new_tab("/puzzle/missed"), "Solved ") is puzzle
    assert standing(player)[1:] == ([puzzle.id], [])


@pytest.mark.parametrize("route", ["/puzzle", "/puzzle/daily", "/puzzle/run"])
@pytest.mark.parametrize("way", ["solved", "shown", "shown in part"])
def test_back_from_analyse_finds_the_puzzle_as_it_was_left(route, way):
    def finish(player):
        player.context.go(route)
        if way == "solved":
            play(player, player.screen.puzzle.solution)
        else:
            player.click("Solution")
        return player

    player, stayed = finish(Player()), finish(Player())
    stayed.wait(60)
    if way == "shown in part":
        player.menu("Analyse")
    else:
        player.wait(60)
        player.click("Analyse")
    player.back()
    assert (player.status, player.position) == (stayed.status, stayed.position)
    assert player.text(".//*[@class='above']") == stayed.text(".//*[@class='above']")
    assert progress(player) == progress(stayed)
    player.app.key("n")
    assert player.buttons("Solution")


def test_a_miss_still_stands_after_analyse_and_back():
    miss(player := Player(route="/puzzle"))
    player.menu("Analyse")
    player.back()
    solve(player, "Solved after a mistake")


def test_a_puzzle_opened_again_from_the_home_can_be_played_again():
    solve(player := Player(route="/puzzle/daily"))
    player.click("Analyse")
    player.context.go("/puzzles")
    player.context.go("/puzzle/daily")
    solve(player)
    assert player.status.endswith("You have tried it before, so your rating stays as it is.")


def test_the_stored_format_of_a_visit():
    player, puzzle = opened()
    visit = {"version": 1, "route": player.route, "puzzle": puzzle.id, "result": "solved"}
    played = {"played": [*map(str, puzzle.solution)], "gave_up": False}
    entry = visit | played | {"counts": True, "change": 12}
    player.host.tab_storage["lasca.puzzles.visit"] = json.dumps(entry)
    assert "Rating 700 +12" in player.reload().text()
    assert player.reload().status.startswith("Solved")
