import pytest

from lasca import Color
from lasca.match.seats import Seats
from tests.coach.review.cases import KNIFE_EDGES, game_from, losing_move, winning_moves
from tests.ui.fakes import FakeHost, FakeStorage, Player
from tests.ui.review.reviewing import finished, reviewing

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


def home(player):
    tab = player.new_tab("/puzzles")
    tab.wait()
    return tab.text()


def test_a_mistake_put_right_leaves_the_list(player):
    assert "2 from your games" in home(player)
    assert player.reload().position == LATER
    player.play(str(winning_moves(LATER)[-1]))
    assert player.status.startswith("That is better")
    assert "1 from your games" in home(player)
    player.click("Next mistake")
    assert player.position == EARLIER


def test_one_found_at_the_second_try_stays_and_is_not_served_again_at_once(player):
    player.play(str(losing_move(LATER)))
    assert player.status.endswith("That is the mistake that you made in the game.")
    player.click("Try again")
    player.play(str(winning_moves(LATER)[0]))
    assert "It stays on your list" in player.status
    player.click("Next mistake")
    assert player.position == EARLIER
    player.click("Skip")
    assert player.route == "/puzzles"
    assert "2 from your games" in home(player)


def test_the_review_is_a_tap_away(player):
    game_id = player.screen.mistake.game_id
    player.click("Review")
    assert player.route == f"/review/{game_id}/1"


@pytest.mark.parametrize("route", ["/puzzle/mistakes", "/puzzle/mistakes/0123456789ab/3"])
def test_with_no_review_the_home_opens_and_says_why(route):
    player = Player(route=route)
    assert player.route == "/puzzles"
    assert "review" in player.notice


def test_one_already_put_right_is_not_said_to_stay(player):
    player.play(str(winning_moves(LATER)[0]))
    player.click("Next mistake")
    player.back()
    player.click("Solution")
    player.wait()
    assert "1 from your games" in home(player)
    assert "stays on your list" not in player.status
