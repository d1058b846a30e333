import pytest

from lasca import Color
from lasca.coach.puzzles.puzzle import id_of
from lasca.match.seats import Seats
from lasca.storage.puzzle_progress import MERGES
from lasca.ui.puzzles.mistake_screen import MistakeScreen
from tests.coach.review.cases import KNIFE_EDGES, game_from, losing_move, winning_moves
from tests.ui.fakes import FakeHost, FakeStorage, Player
from tests.ui.puzzles.solving import home, miss, solve
from tests.ui.review.reviewing import finished, reviewing

A_DAY = 24 * 60 * 60
# In each, White can win or lose. The later game is served first.
EARLIER, LATER = [edge for edge in KNIFE_EDGES if edge.turn is Color.WHITE][-2:]


@pytest.fixture(scope="module")
def storage():
    stored = {}
    for seconds, position in enumerate([EARLIER, LATER]):
        player = reviewing(game_from(position, losing_move(position)), Seats("here", "3"))
        player.context.save(finished(player).screen.saved, player.host.now() - 100 + 50 * seconds)
        stored |= player.host.storage
    return stored


@pytest.fixture
def player(storage):
    return Player(FakeHost(FakeStorage(storage)), "/puzzle/mistakes")


def put_right(player):
    if isinstance(player.screen, MistakeScreen):
        player.play(str(winning_moves(player.position)[-1]))
    else:
        solve(player)
    return player.status


def test_missed_puzzles_and_own_mistakes_are_one_queue(player):
    puzzle = miss(player.new_tab("/puzzle"))
    assert "3 to practise today" in home(player)
    assert player.new_tab("/puzzle/missed").position == puzzle.position
    player.context.go("/puzzle/mistakes")
    for position in (puzzle.position, LATER, EARLIER):
        assert player.reload().position == player.position == position
        assert put_right(player).endswith("It comes back tomorrow.")
        player.click("Next mistake")
    assert player.notice == "You have no more mistakes to practise today."
    assert "Come back tomorrow." in home(player)


@pytest.mark.parametrize("kind", ["own", "puzzle"])
def test_a_mistake_comes_back_after_growing_gaps_until_it_is_known(player, kind):
    if kind == "puzzle":
        miss(player := Player(route="/puzzle"))
    for days, said in [(1, "tomorrow."), (4, "in 4 days."), (21, "in 21 days."), (0, "come back.")]:
        player.context.go("/puzzle/mistakes")
        assert player.route != "/puzzles"
        while player.route != "/puzzles":
            assert put_right(player).endswith(said)
            player.click("Next mistake")
        assert home(player).count(f"Come back {said}") == bool(days)
        player.wait(max(0, days - 1) * A_DAY)
        assert player.new_tab("/puzzle/mistakes").route == "/puzzles"
        player.wait(A_DAY)
    player.wait(100 * A_DAY)
    assert "You have learned from all your mistakes" in home(player)


@pytest.mark.parametrize("slip", ["wrong move", "Hint", "Solution", "Review"])
def test_any_help_or_wrong_move_starts_the_gaps_again_even_after_a_reload(player, slip):
    route = player.route
    put_right(player)
    player.wait(A_DAY)
    player = player.reload()
    if slip == "wrong move":
        player.play(str(losing_move(LATER)))
        assert player.status.endswith("That is the mistake that you made in the game.")
    else:
        player.click(slip)
    assert put_right(player.new_tab(route)).endswith("It comes back tomorrow.")
    assert player.new_tab("/puzzle/mistakes").position == EARLIER
    player.wait(A_DAY)
    assert put_right(player.new_tab(route)).endswith("It comes back in 4 days.")


def test_solving_it_early_or_skipping_it_moves_it_no_nearer_to_known(player):
    route = player.route
    put_right(player)
    assert put_right(player.reload()).endswith("It comes back tomorrow.")
    player.wait(A_DAY)
    player.reload().click("Skip")
    assert "1 to practise today" in home(player)
    player.wait(A_DAY)
    assert put_right(player.new_tab(route)).endswith("It comes back in 4 days.")


def test_a_mistake_put_right_in_its_review_is_done_for_today(player):
    player.context.go(f"/review/{player.screen.saved.id}/practice")
    player.play(str(winning_moves(LATER)[0]))
    assert "1 to practise today" in home(player)


def test_the_review_is_a_tap_away_and_back_finds_the_mistake_put_right(player):
    game_id, said = player.screen.saved.id, put_right(player)
    player.click("Review")
    assert player.route == f"/review/{game_id}/1"
    player.back()
    assert player.status == said


@pytest.mark.parametrize(
    ("route", "why"),
    [("/puzzle/mistakes", "no mistakes to practise yet"), ("/puzzle/mistakes/0123/3", "review")],
)
def test_with_no_mistake_the_home_opens_and_says_why(route, why):
    player = Player(route=route)
    assert player.route == "/puzzles"
    assert why in player.notice


def test_one_that_an_earlier_release_took_off_the_list_stays_known(player):
    entry = f'{{"version":1,"positions":["{id_of(LATER)}"]}}'
    player.host.storage["lasca.puzzles.corrected"] = entry
    assert player.new_tab("/puzzle/mistakes").position == EARLIER


def test_the_stored_format(player):
    cards = f'"{id_of(LATER)}":[179900,"solved",4,20000],"{id_of(EARLIER)}":[5,"solved",21,null]'
    player.host.storage["lasca.puzzles.mistakes"] = f'{{"version":1,"cards":{{{cards}}}}}'
    assert "1 to practise today" in home(player)
    assert put_right(player.reload()).endswith("It comes back in 21 days.")


def test_two_devices_join_by_the_later_try_of_each_mistake_in_either_order():
    ours = {
        "cards": {"a": [10, "solved", 4, 7], "b": [30, "failed", 1, 9], "c": [5, "shown", 1, 2]}
    }
    theirs = {"cards": {"a": [20, "failed", 1, 8], "b": [25, "solved", 21, None]}}
    joined = {"cards": ours["cards"] | {"a": theirs["cards"]["a"]}}
    join = MERGES["puzzles.mistakes"]
    assert join(ours, theirs) == join(theirs, ours) == join(joined, theirs) == joined
    with pytest.raises(ValueError, match="lost"):
        join(ours, {"cards": {"a": [20, "lost", 1, 8]}})
