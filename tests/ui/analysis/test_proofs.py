"""The analysis board says that a side wins by force only where a proof holds."""

import random

from lasca import Color, Game
from lasca.engine.book import book_fen, shipped_book
from tests.engine.test_prover import CHASE, LONG_WIN
from tests.support import game_of
from tests.ui.analysis.studying import analysing
from tests.ui.analysis.test_lines import OUT_OF_BOOK, chances, lines, texts, with_engine
from tests.ui.review.reviewing import until


def proved(player):
    return until(player, lambda: "White wins by force" in player.status)


def test_a_long_win_is_proved_unasked_and_every_defence_gets_its_answer():
    player, chance = proved(with_engine(Game(LONG_WIN))), random.Random(0)
    assert player.status.endswith("White wins by force.")
    assert texts(player, "Best lines")[0].startswith("wins by force")
    assert chances(player) == "White’s winning chances are 100%."
    player.app.key("b")
    assert "Try any defence" in proved(player).status
    until(player, lambda: lines(player))
    assert all(text.startswith("loses by force") for text in texts(player, "Best lines"))
    while not player.screen.node.outcome:
        if player.position.turn is Color.WHITE:
            proved(player).app.key("b")
        else:
            player.play(str(chance.choice(player.position.legal_moves())))
    assert player.screen.node.outcome.winner is Color.WHITE


def test_only_an_exact_win_has_its_number_of_moves():
    player = with_engine(Game(CHASE))
    until(player, lambda: "White wins by force in 3 moves." in player.status)


def test_the_claim_goes_with_its_position_and_with_the_engine():
    player = proved(with_engine(Game(LONG_WIN)))
    player.click("Engine")
    assert "by force" not in player.text()
    player = with_engine(Game(OUT_OF_BOOK))
    until(player, lambda: player.screen.engine.depth > 3)
    assert "by force" not in player.text()
    assert not any("Prove" in message for message in player.host.workers[0].received)


def test_a_win_that_only_the_book_records_does_not_vouch_for_the_engines_move(monkeypatch):
    game = Game(OUT_OF_BOOK)
    monkeypatch.setitem(shipped_book().winners, book_fen(game.position), game.position.turn)
    player = with_engine(game)
    until(player, lambda: lines(player))
    assert player.status.endswith("wins by force. The book records this, but not which move wins.")


def test_the_books_proof_is_shown_only_where_the_history_cannot_matter(monkeypatch):
    before = game_of("c3-d4 e5xc3")
    after = game_of("c3-d4 e5xc3 d2xb4")
    monkeypatch.setitem(shipped_book().winners, book_fen(after.position), Color.BLACK)
    player = analysing(before)
    assert texts(player, "Opening book")[1].startswith("loses by force d2×b4")
    assert "%" in texts(player, "Opening book")[0]
    stepped = game_of("e3-d4", CHASE)
    monkeypatch.setitem(shipped_book().winners, book_fen(stepped.position), Color.WHITE)
    assert "by force" not in analysing(stepped).text()
    assert "White wins by force." in analysing(Game(stepped.position)).status
