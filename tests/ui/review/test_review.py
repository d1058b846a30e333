import json
import re

import pytest

from lasca import Color
from lasca.engine.book import book_fen, shipped_book
from lasca.match.seats import Seats
from lasca.notation import pdn
from tests.coach.review.cases import KNIFE_EDGES, game_from, losing_move, winning_moves
from tests.support import game_of, random_game
from tests.ui.fakes import FakeHost, FakeStorage, Player
from tests.ui.review.reviewing import finished, reviewing, said, until

# White can win in more ways than one, or lose.
EDGE = KNIFE_EDGES[5]


@pytest.fixture
def player():
    return finished(reviewing(game_from(EDGE, losing_move(EDGE)), Seats("here", "3")))


@pytest.fixture(scope="module")
def stored():
    """The storage and the route of a longer review."""
    player = finished(reviewing(random_game(2, 24)))
    return player.host.storage, player.route


@pytest.fixture
def longer(stored):
    return Player(FakeHost(FakeStorage(stored[0])), stored[1])


def test_a_blunder_is_found_explained_and_shown(player):
    blunder = said(losing_move(EDGE))
    assert player.status == f"Review complete Your biggest mistake was 1. {blunder}."
    assert player.text(".//*[@class='above']") == "You 1% accurate Corporal"
    assert player.text(".//table") == "Inaccuracies Mistakes Blunders You 0 0 1 Corporal 0 0 0"
    (point,) = player.page.findall(".//*[@class='graph']//*[@data-action]")
    player.app.act(point.get("data-action"), point.get("data-value"))
    assert player.status.startswith(f"1. {blunder} is a blunder This lets Black")
    assert "White: winning chances fell from 100% to 0%." in player.text()
    player.click("Show why")
    assert player.position == EDGE
    assert "in play" in player.text(".//*[@class='above']")
    player.wait(20)
    assert player.screen.board.node.outcome.winner is Color.BLACK
    assert "was better" not in player.status
    player.click("Better move")
    player.wait(20)
    assert player.screen.board.node.moves()[0] in winning_moves(EDGE)
    player.click("Back to game")
    assert player.position == EDGE.play(losing_move(EDGE))


def test_a_line_being_shown_can_be_stepped_through_and_stops_when_left(player):
    player.click("Next mistake")
    player.click("Show why")
    player.click("Next")
    player.wait()
    assert player.status.startswith(f"Showing 1. {said(losing_move(EDGE))}")
    player.click("Next")
    assert f"In the game, 1. {said(losing_move(EDGE))} let" in player.status
    player.click("Back")
    player.click("Back")
    assert player.position == EDGE
    player.click("Better move")
    player.click("Next mistake")
    player.wait()
    assert player.position == EDGE.play(losing_move(EDGE))


def test_the_deciding_move_is_shown_when_the_review_has_found_it():
    game = game_from(EDGE, losing_move(EDGE))
    game.resign(Color.WHITE)
    player = reviewing(game, Seats("here", "3"), "/deciding")
    assert player.status.startswith("Reviewing")
    assert "decided the game This lets Black" in finished(player).status
    player.click("Go to the start")
    assert player.status.endswith(f"Your move 1. {said(losing_move(EDGE))} decided the game.")
    assert "This lets Black" in player.new_tab(f"/review/{player.screen.saved.id}/deciding").status


def test_a_player_who_has_begun_to_look_is_not_taken_to_the_deciding_move():
    game = game_from(EDGE, losing_move(EDGE))
    game.resign(Color.WHITE)
    player = reviewing(game, place="/deciding")
    player.click("Next")
    player.click("Back")
    assert finished(player).status.startswith("Review complete")


def test_a_reload_keeps_the_place_and_a_wrong_place_is_the_summary(longer):
    address = longer.route
    longer.click("Go to the last move")
    longer.wait(1)
    assert longer.route == f"{address}/24"
    assert longer.reload().position == longer.position
    for place in ("25", "-1", "x", "9" * 5000):
        assert longer.new_tab(f"{address}/{place}").status.startswith("Review complete")


def test_the_turning_points_are_the_only_marks_on_the_graph_and_lead_to_their_moves(longer):
    points = longer.page.findall(".//*[@class='turning-points']//button")
    assert len(longer.page.findall(".//*[@class='dot']")) == len(points) <= 3
    assert len(longer.screen.errors) > len(points)
    longer.menu("Summary")
    longer.click("".join(points[1].itertext()))
    assert not longer.context.dialog
    assert longer.screen.node.depth == int(points[1].get("data-value"))


def test_a_poor_opening_with_a_name_is_a_blunder_that_is_explained_and_set_again():
    player = finished(reviewing(game_of("g3-f4"), Seats("here", "3")))
    assert "You 0 0 1" in player.text(".//table")
    player.click("Next mistake")
    assert player.status.startswith("1. g3-f4 is a blunder")
    assert player.buttons("Show why")
    assert player.new_tab("/puzzle/mistakes").position == player.screen.saved.game.start


def test_a_sound_opening_is_named():
    player = finished(reviewing(game_of("c3-b4 a5xc3 b2xd4"), place="/3"))
    assert player.status == "2. b2×d4 is a book move Opening: Hague opening."


def test_moves_follow_the_players_notation(player):
    player.click("Next mistake")
    player.context.settings.change(notation="numbers")
    assert not re.search("[a-g][1-7]", player.status + player.text(".//*[@class='graph']"))
    player.context.settings.change(notation="letters")


def test_a_try_to_move_is_told_where_moves_can_be_tried(player):
    player.play(str(losing_move(EDGE)))
    assert "choose Analyse" in player.status


def test_the_result_is_kept_until_the_moves_change(player):
    again = player.reload()
    assert again.status == player.status
    assert not again.host.workers[0].received
    saved = again.screen.saved
    saved.game.undo()
    saved.game.play(winning_moves(EDGE)[0])
    again.context.save(saved)
    again = again.reload()
    assert again.status.startswith("Reviewing")
    assert finished(again).status == "Review complete You made no real mistake."


def test_it_fills_in_as_it_goes_and_can_be_cancelled_and_resumed():
    player = reviewing(random_game(3, 16))
    screen = player.screen
    until(player, lambda: screen.review)
    player.click("Cancel")
    judged = len(screen.review)
    player.wait()
    assert 0 < len(screen.review) == judged < 16
    assert f"{judged} of 16" in player.text()
    assert len(player.page.findall(".//*[@class='graph']//*[@data-action]")) == judged
    player.click("Continue")
    assert len(json.loads(player.host.workers[0].received[-1])["moves"]) == 16 - judged
    assert finished(player).reload().text() == player.text()


def test_a_worker_that_dies_costs_nothing_but_time():
    player = reviewing(random_game(3, 12))
    until(player, lambda: player.screen.review)
    player.host.workers[0].alive = False
    assert list(finished(player).screen.review) == player.screen.saved.game.end.line()[:0:-1]


def test_the_better_move_has_an_arrow_only_while_its_squares_are_as_they_were(longer):
    review, drawn = longer.screen, 0
    for node, verdict in review.review.items():
        review.show(node)
        best = verdict.best.moves[0]
        if review.board.arrow:
            drawn += 1
            assert verdict.is_bad
            assert review.board.arrow == best.path
            assert best.origin in node.position.columns
            assert best.target not in node.position.columns
    assert drawn


def badges(player):
    return ["".join(badge.itertext()) for badge in player.page.findall(".//*[@class='badge']")]


def test_a_blunder_is_marked_on_the_board_but_not_while_a_line_is_shown(player):
    assert badges(player) == []
    player.click("Next")
    assert badges(player) == []  # The column is still in the air.
    player.wait(1)
    assert badges(player) == ["??"]
    player.click("Better move")
    assert badges(player) == []
    player.click("Back to game")
    assert badges(player) == ["??"]


def test_each_move_has_the_badge_of_its_grade(longer):
    signs, seen = {"inaccuracy": ["?!"], "mistake": ["?"], "blunder": ["??"]}, set()
    for player in (longer, finished(reviewing(random_game(1, 24)))):
        for node, verdict in player.screen.review.items():
            player.screen.show(node)
            player.wait(1)
            assert badges(player) == (["!"] if verdict.credit else signs.get(verdict.grade, []))
            seen.update(badges(player))
    assert seen == {"!", "?!", "?", "??"}


def test_it_goes_on_to_the_analysis_board_and_into_pdn(player):
    player.click("Next")
    player.menu("Share")
    player.app.act("copy", "PDN")
    assert pdn.read(player.host.clipboard).end.comment.startswith("Blunder. This lets Black")
    player.click("Close")
    player.menu("Analyse")
    assert player.position == EDGE.play(losing_move(EDGE))
    assert not player.screen.board.node.comment


def test_the_analysis_board_shows_the_reviews_marks(player):
    player.click("Next")
    player.menu("Analyse")
    assert player.text(".//*[@aria-label='Moves']//b") == "??"
    assert not player.screen.board.node.marks


def test_a_game_that_is_missing_or_has_no_moves():
    assert "not on this device" in Player(route="/review/nothing").notice
    assert "no moves to review" in reviewing(game_of("")).notice


@pytest.mark.parametrize("reply", ["e5xc3", "e5-d4"])
def test_the_stored_format_of_version_1(reply):
    player = reviewing(game_of("c3-d4 e5xc3"))
    key = f"lasca.review.{player.screen.saved.id}"
    text = (
        '{"version":1,"moves":1502641632,"verdicts":[["forced",null,["e5xc3",300]],'
        f'["blunder",null,["c3-d4 {reply}",-300],["a3-b4",0]]]}}'
    )
    again = Player(FakeHost(FakeStorage(player.host.storage | {key: text})), player.route)
    if reply == "e5xc3":
        assert again.status == "Review complete White’s biggest mistake was 1. c3-d4."
        again.click("Next mistake")
        assert again.status == "1. c3-d4 is a blunder a3-b4 was better."
        assert "White: winning chances fell from 50% to 27%." in again.text()
        until(again, lambda: again.buttons("Better move"))
        assert again.reload().screen.review.popitem()[1].reason
    else:
        assert "set aside" in again.notice
        assert finished(again).status.startswith("Review complete")


def test_a_review_that_was_stopped_is_not_passed_off_as_a_whole_one():
    player = reviewing(random_game(3, 16))
    until(player, lambda: any(verdict.rival for verdict in player.screen.review.values()))
    player.click("Cancel")
    assert not player.screen.progress.is_complete
    player.menu("Share")
    player.app.act("copy", "PDN")
    assert "Accuracy" not in player.host.clipboard
    player.click("Close")
    player.menu("Analyse")
    assert "reviewed" not in player.text().lower()


def test_a_slower_tab_does_not_shorten_a_finished_review():
    player = reviewing(random_game(3, 12))
    slower = player.new_tab(player.route)
    finished(player)
    until(slower, lambda: slower.screen.review).click("Cancel")
    assert not slower.screen.progress.is_complete
    assert player.reload().status.startswith("Review complete")


@pytest.mark.parametrize("line", ["Show why", "Better move"])
@pytest.mark.parametrize("plies", [0, 1, 2])
def test_analyse_opens_the_position_of_a_line_being_shown_and_spares_the_game(player, line, plies):
    saved = player.screen.saved
    text = pdn.write(saved.game)
    player.click("Next")
    player.click(line)
    for _ in range(plies):
        player.click("Next")
    shown = player.position
    player.menu("Analyse")
    assert player.route.startswith("/analysis")
    assert player.position == shown
    assert pdn.write(player.context.library.open(saved.id).game) == text


def test_a_move_that_is_proved_to_lose_is_said_to_and_so_is_a_forced_one_after_it(monkeypatch):
    game = game_of("g3-f4 e5xg3")
    for position in game.positions[1:]:
        monkeypatch.setitem(shipped_book().winners, book_fen(position), Color.BLACK)
    player = finished(reviewing(game, place="/1"))
    assert "This lets Black gain a man. It is also proved to lose the game." in player.status
    player.click("Next")
    assert player.status.endswith("Black can force a win.")


def test_a_deeper_review_replaces_the_first_only_when_it_is_complete(player):
    first, key = dict(player.host.storage), f"lasca.digest.{player.screen.saved.id}"
    player.menu("Deeper review")
    assert player.status.startswith("Looking deeper")
    assert json.loads(player.host.workers[0].received[-1])["fields"] == {"is_deep": True}
    player.click("Cancel")
    player.wait()
    assert player.status.startswith("Review complete")
    assert player.host.storage == first
    player.menu("Deeper review")
    until(player, lambda: player.notice == "The deeper review is complete.")
    assert json.loads(player.host.storage[key])["deep"]
    player.click("More")
    assert not player.buttons("Deeper review")


@pytest.mark.parametrize("plies", [0, 1])
def test_the_position_shown_can_be_played_out_with_one_tap(player, plies):
    review = player.route
    for _ in range(plies):
        player.click("Next")
    shown = player.position
    player.click("Play it out")
    assert (player.route, player.position) == ("/", shown)
    assert "Champion" in player.text()
    assert player.screen.match.seats.own_color is Color.WHITE
    player.back()
    assert player.route.startswith(review)
    assert player.position == shown


@pytest.mark.parametrize(
    ("seats", "said"),
    [
        (Seats("here", "3"), "The opening book prefers another move to your 2. d2×b4."),
        (Seats("3", "here"), None),
        (None, None),
    ],
)
def test_the_summary_says_where_the_player_left_the_book(seats, said):
    player = finished(reviewing(game_of("c3-b4 a5xc3 d2xb4"), seats))
    assert player.status.endswith(said) if said else "opening book" not in player.status


def test_a_player_who_left_the_book_is_offered_practice_as_that_side():
    player = finished(reviewing(game_of("c3-b4 a5xc3 d2xb4"), Seats("here", "3")))
    player.menu("Summary", "Practise the openings")
    assert player.route.startswith("/train/openings/white")
