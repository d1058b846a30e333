"""The engine's lines, the threat and the opening book. No test depends on a score."""

import json

import pytest

from lasca import Game, Move
from lasca.engine import book_moves
from lasca.match.saved import SavedGame
from lasca.match.seats import Seats
from lasca.text.moves import percent
from tests.coach.review.cases import KNIFE_EDGES, winning_moves
from tests.support import game_of, setup
from tests.ui.analysis.studying import analysing, heading
from tests.ui.fakes import Player
from tests.ui.review.reviewing import until

OUT_OF_BOOK = setup(a1="ww", c1="w", e1="w", g1="W", a7="bb", c7="b", e7="b", g7="B")


def with_engine(game):
    player = analysing(game)
    player.click("Engine")
    return player


def rows(player, group):
    first_moves = "*[@data-action='play_move'][@data-value]"
    return player.page.findall(f".//*[@aria-label='{group}']//{first_moves}")


def lines(player, group="Best lines"):
    return [Move.parse(row.get("data-value")) for row in rows(player, group)]


def texts(player, group):
    return [" ".join(" ".join(row.itertext()).split()) for row in rows(player, group)]


def shown(player):
    return until(player, lambda: lines(player))


def chances(player):
    return player.page.find(".//*[@class='above']/svg").get("aria-label")


def last_message(player):
    return json.loads(player.host.workers[0].received[-1])


def test_three_lines_deepen_and_one_can_be_played():
    player = shown(with_engine(Game(OUT_OF_BOOK)))
    engine = player.screen.engine
    first_depth = engine.depth
    until(player, lambda: engine.depth > first_depth)
    best, _, third = lines(player)
    assert player.screen.board.view().arrow == best.path
    player.app.act("play_move", str(third))
    assert player.moves == str(third)


def test_a_line_for_an_earlier_position_is_never_shown():
    player = with_engine(game_of("a1-b2 a7-b6 e1-d2", OUT_OF_BOOK))
    for key in ["ArrowLeft"] * 3 + ["ArrowRight"] * 3:
        shown(player).host.workers[0].runner.work()  # Its reports are still on their way.
        player.app.key(key)
        assert (lines(player), player.screen.board.arrow) == ([], ())
        assert "not known" in chances(player)
        assert set(lines(shown(player))) <= set(player.position.legal_moves())


def test_a_proved_win_is_counted():
    position = KNIFE_EDGES[0]
    player = with_engine(Game(position))
    until(player, lambda: f"wins in 2 {winning_moves(position)[0]}" in player.text())
    assert chances(player) == "White’s winning chances are 100%."


def test_the_arrow_follows_a_whole_capture():
    player = shown(with_engine(Game(setup(a1="w", b2="b", d4="b", a7="b"))))
    assert player.screen.board.view().arrow == ("a1", "c3", "e5")


def test_it_rests_while_hidden_or_off_and_is_remembered():
    player = shown(with_engine(Game(OUT_OF_BOOK)))
    player.screen.visibility_changed(False)
    assert last_message(player) == {"cancel": 1}
    player.app.visibility_changed(True)
    player.wait(0.07)
    assert last_message(player)["name"] == "Analyse"
    assert lines(shown(player.reload()))
    player.click("Engine")
    assert last_message(player) == {"cancel": 2}
    assert (lines(player), player.screen.board.arrow) == ([], ())


def test_leaving_at_once_asks_nothing_of_the_engine():
    player = with_engine(Game(OUT_OF_BOOK))
    player.context.go("/editor")
    player.wait(1)
    assert not player.host.workers[0].received


def test_a_finished_game_has_no_lines_and_no_threat():
    player = with_engine(Game(setup("b", d4="wb")))
    player.app.key("x")
    player.wait(0.1)
    assert not player.host.workers[0].received
    assert chances(player) == "White’s winning chances are 100%."


def test_going_deeper_passes_the_limit_until_it_is_stopped(monkeypatch):
    monkeypatch.setattr("lasca.worker.analysis._NODES", 300)
    player = with_engine(Game(OUT_OF_BOOK))
    engine = until(player, lambda: player.screen.engine.is_done).screen.engine
    reached = engine.depth
    player.click("Go deeper")
    until(player, lambda: engine.depth > reached + 1)
    player.click("Stop")
    assert "cancel" in last_message(player)
    assert lines(player)
    assert player.buttons("Go deeper")


def threat(position):
    player = analysing(Game(position))
    player.menu("Show the threat")
    return until(player, lambda: "Looking" not in player.status)


def test_a_threat_is_what_can_be_forced():
    player = threat(setup(d4="w", a1="www", g1="www", e5="b", f6="b"))
    assert player.status.startswith("Threat Black threatens to gain a man, starting with e5×c3.")
    assert [(each.origin, each.target) for each in player.screen.board.drawings] == [("e5", "c3")]
    player.play("d4-c5")
    assert player.status.startswith("1. d4-c5")
    assert not player.screen.board.drawings


def test_nothing_is_threatened_at_the_start():
    player = threat(None)
    assert player.status == "Threat The computer sees no threat to gain men."
    assert not player.screen.board.drawings


def test_the_book_lists_mirror_images_once_with_chances_line_depth_and_name():
    player, book = Player(route="/analysis"), book_moves(Game())
    assert lines(player, "Opening book") == [entry.move for entry in book]
    assert len(book) == 3
    for text, entry in zip(texts(player, "Opening book"), book, strict=True):
        assert text.startswith(f"{percent(entry.chances)}% {entry.move} or {entry.mirror}")
        assert str(entry.line[1]).replace("x", "×") in text
        assert text.endswith(f" {(entry.depth + 1) // 2} moves deep")
    assert "c3-b4 or e3-f4 Hague opening" in player.text()
    player.play("e3-f4 g5xe3 f2xd4")
    assert heading(player) == "Analysis Hague opening"
    player.click("Book")
    assert not lines(player.reload(), "Opening book")


def test_in_the_book_a_move_has_one_figure_until_the_engine_is_told_to_go_deeper():
    player = Player(route="/analysis")
    in_book = [text.split()[:2] for text in texts(player, "Opening book")]
    player.click("Engine")
    player.wait(1)
    assert [text.split()[:2] for text in texts(player, "Best lines")] == in_book
    assert not lines(player, "Opening book")
    assert "The book gives" not in player.status
    player.click("Go deeper")
    until(player, lambda: texts(player, "Best lines")[0].split()[:2] != in_book[0])
    figure, move = in_book[0]
    assert f"The book gives {move} {figure}." in player.status


def finish(player, seats, moves, loser, start=None):
    saved = SavedGame.begin(Seats(*seats), player.host.now(), start)
    for move in moves.split():
        saved.game.play(move)
    saved.game.root.comment = "Not a3-b4 (or g3-f4)"
    if start is None:
        saved.game.root.play("a3-b4")
    if loser:
        saved.game.agree_draw() if loser == "nobody" else saved.game.resign(loser)
    player.context.save(saved)


@pytest.fixture
def veteran():
    player = Player()
    finish(player, ("here", "1"), "c3-d4 e5xc3 b2xd4", "black")
    finish(player, ("here", "2"), "e3-d4 c5xe3 f2xd4", "white")
    finish(player, ("here", "away"), "e3-d4 c5xe3 d2xf4", "nobody")
    finish(player, ("3", "here"), "c3-d4", "white")
    finish(player, ("here", "1"), "c3-d4", None)
    finish(player, ("here", "here"), "c3-d4", "black")
    finish(player, ("here", "1"), "c3-d4", "black", setup(c3="w", a7="b"))
    player.context.go("/analysis")
    return player


def own_results(player):
    found = zip(lines(player, "Opening book"), texts(player, "Opening book"), strict=True)
    return {str(move): text[text.index("You") :] for move, text in found if "You" in text}


def test_own_results_count_finished_games_on_either_wing(veteran):
    assert own_results(veteran) == {
        "c3-d4": "You played it: won 1, drew 1, lost 1. You faced it: won 1, drew 0, lost 0."
    }
    veteran.play("e3-d4 c5xe3")
    assert own_results(veteran) == {
        "f2xd4": "You played it: won 1, drew 0, lost 1.",
        "d2xf4": "You played it: won 0, drew 1, lost 0.",
    }


def test_a_line_opens_in_full_and_is_played_as_far_as_the_move_that_is_tapped():
    player = with_engine(Game())
    player.app.act("open_line", "c3-b4")
    assert not lines(player)
    player.click("2.\N{NO-BREAK SPACE}b2×d4")
    assert player.moves == "c3-b4 a5xc3 b2xd4"
    player.app.act("open_line", str(lines(player)[0]))
    player.click("Close")
    assert lines(player)


def test_the_number_of_lines_is_chosen_and_remembered():
    player = with_engine(Game(OUT_OF_BOOK))
    player.choose(lines="5")
    assert len(lines(shown(player))) == 5
    player.choose(lines="1")
    assert len(lines(shown(player.reload()))) == 1


def test_walking_the_book_adds_no_game_until_it_is_saved():
    player = Player(route="/analysis")
    for _ in range(4):
        player.app.act("play_move", str(lines(player, "Opening book")[0]))
    player = player.reload()
    assert len(player.moves.split()) == 4
    assert not player.context.library.summaries()
    player.click("Save")
    assert len(player.context.library.summaries()) == 1
