import re

import pytest

from lasca.coach.review.reason import Cause
from lasca.match.seats import Seats
from tests.coach.review.cases import KNIFE_EDGES, game_from, losing_move, winning_moves, wins
from tests.support import game_of, random_game, setup
from tests.ui.review.reviewing import finished, reviewing, said, until

# White can win in more ways than one, or lose.
EDGE = KNIFE_EDGES[5]


def test_learning_from_a_mistake():
    player = finished(reviewing(game_from(EDGE, losing_move(EDGE)), Seats("here", "3")))
    best = player.screen.review[player.screen.saved.game.end].best.moves[0]
    player.click("My mistakes")
    assert player.position == EDGE
    for attempt in ("", str(losing_move(EDGE))):
        player.play(attempt)
        assert not any(said(move) in player.text() for move in winning_moves(EDGE))
        assert not player.screen.board.arrow
    assert player.status.startswith("That was the game’s move This lets Black")
    player.click("Show why")
    player.wait(20)
    assert str(player.screen.board.node.outcome.winner) == "Black"
    player.click("Try again")
    other = next(move for move in winning_moves(EDGE) if move != best)
    player.play(str(other))
    assert player.status.startswith(f"Yes, {said(other)} is good too")
    player.click("Next mistake")
    assert "1 of 1 positions." in player.status
    player.click("Back to review")
    assert player.status.startswith("Review complete")
    assert len(player.screen.saved.game.root.children) == 1


def test_another_bad_move_is_refused_and_the_answer_can_be_asked_for():
    position = setup(e7="Bw", d6="W", c3="w")
    first, second = [move for move in position.legal_moves() if wins(position.play(move), 3)]
    player = finished(reviewing(game_from(position, first)))
    player.click("My mistakes")
    player.play(str(second))
    until(player, lambda: player.status.startswith("That is not the move This lets"))
    player.click("Solution")
    assert player.status.startswith(f"{said(winning_moves(position)[0])} was better")
    assert "Shown" in player.text()
    player.click("Next mistake")
    assert "0 of 1 positions." in player.status


def test_back_returns_to_the_same_move_of_the_review_and_a_reload_to_the_same_mistake():
    player = finished(reviewing(random_game(2, 24)))
    review = player.screen.review
    player.click("Next mistake")
    left = player.position
    player.menu("My mistakes")
    assert player.status.startswith("Whose mistakes?")
    player.click("Black")
    for node in player.screen.errors:
        verdict = next(v for n, v in review.items() if n.depth == node.depth)
        assert player.reload().position == player.position == node.parent.position
        player.play(str(node.move))
        if verdict.reason.cause in (Cause.MISSES, Cause.NO_THREAT, Cause.JUDGEMENT):
            assert player.status == "That was the game’s move There is a better move than that."
        player.click("Skip")
    player.back()
    assert player.position == left


def test_with_nothing_to_learn_the_review_opens():
    player = reviewing(game_of("c3-b4"), place="/practice")
    assert player.status.startswith("Reviewing")
    assert not finished(player).buttons("My mistakes")
    assert player.new_tab(f"{player.route}/practice").status.startswith("Review complete")


def test_a_reload_keeps_the_score_and_a_new_go_starts_afresh():
    player = finished(reviewing(random_game(2, 24), Seats("3", "here")))
    review = player.screen.review
    player.click("My mistakes")
    errors = [node.depth for node in player.screen.errors]
    player.play(str(next(v for n, v in review.items() if n.depth == errors[0]).best.moves[0]))
    player.click("Next mistake")
    player.click("Solution")
    player = player.reload()
    assert re.search("Solved .* Shown", player.text())
    for _ in errors[1:]:
        player.click("Skip")
    assert f"1 of {len(errors)} positions." in player.status
    player.click("Back to review")
    player.click("My mistakes")
    assert not re.search("Solved|Shown", player.text() + player.reload().text())


def test_the_stored_format_of_version_1():
    player = finished(reviewing(game_from(EDGE, losing_move(EDGE))))
    game_id = player.screen.saved.id
    player.host.tab_storage["lasca.study.practice"] = (
        f'{{"version":1,"game_id":"{game_id}","solved":[1],"shown":[]}}'
    )
    player.context.go(f"/review/{game_id}/practice/1")
    assert "Solved" in player.text()


@pytest.mark.parametrize("way", ["found", "shown"])
def test_once_put_right_a_mistake_is_told_of_only_as_the_games_move(way):
    player = finished(reviewing(random_game(2, 24), Seats("3", "here")))
    review = {node.depth: verdict for node, verdict in player.screen.review.items()}
    player.click("My mistakes")
    assert len(player.screen.errors) > 1
    for node in player.screen.errors:
        if way == "found":
            player.play(str(review[node.depth].best.moves[0]))
        else:
            player.click("Solution")
        detail = player.text(".//*[@id='status']/p")
        assert detail.startswith(f"In the game, {node.ply // 2}… {said(node.move)} ")
        assert not re.search(r"\. [A-Z]", detail)
        player.click("Next mistake")
