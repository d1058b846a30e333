import pytest

from lasca import Color, Position
from lasca.engine.book import Book, book_fen, book_key, next_choice, pack
from lasca.engine.chances import DECIDED
from lasca.engine.symmetry import mirror_fen
from tests.support import game_of
from tools.book_proofs import BookGraph, Edge, with_proofs

FORK = game_of("c3-d4 e5xc3").position
BAD, GOOD = FORK.play("d2xb4"), FORK.play("b2xd4")


@pytest.fixture(scope="module")
def small():
    """A book of three choices in a row, in which every position is level."""
    level, scores = [Position()], {book_key(Position()): 0}
    for _ in range(3):
        level = [next_choice(each, move) for each in level for move in each.legal_moves()]
        scores |= dict.fromkeys(map(book_key, level), 0)
    return pack(scores, {})


def scores(packed, position):
    return {str(move): score for move, score in Book(packed).moves(position)}


def test_a_proved_move_is_marked_on_either_wing_and_leaves_the_others_alone(small):
    packed = with_proofs(small, {mirror_fen(BAD.fen()): Color.BLACK})
    assert Book(packed).winners == {book_fen(BAD): Color.BLACK}
    assert scores(packed, FORK)["d2xb4"] < -DECIDED
    assert scores(packed, FORK)["b2xd4"] == 0 == scores(packed, Position())["c3-d4"]
    assert with_proofs(packed, {BAD.fen(): Color.BLACK}) == packed


def test_proofs_of_all_the_choices_are_backed_up_to_the_move_before(small):
    packed = with_proofs(small, {BAD.fen(): Color.BLACK, GOOD.fen(): Color.BLACK})
    assert Book(packed).winners[book_fen(Position().play("c3-d4"))] is Color.BLACK
    assert book_fen(Position()) not in Book(packed).winners
    assert scores(packed, Position())["e3-d4"] < -DECIDED


def test_a_proof_covers_every_defence_but_not_every_move_of_the_winner(small):
    winners = Book(with_proofs(small, {FORK.fen(): Color.BLACK})).winners
    assert winners[book_fen(BAD)] is winners[book_fen(GOOD)] is Color.BLACK
    assert not any(book_fen(GOOD.play(move)) in winners for move in GOOD.legal_moves())


def test_nothing_is_backed_up_across_an_officers_step(small):
    graph = BookGraph(Book(small))
    graph.edges[book_fen(FORK)] = [Edge(book_fen(BAD), is_quiet=True)]
    assert book_fen(FORK) not in graph.implied({book_fen(BAD): Color.BLACK})


def test_proofs_that_disagree_or_have_gone_are_refused(small):
    with pytest.raises(ValueError, match="Both sides"):
        with_proofs(small, {FORK.fen(): Color.BLACK, BAD.fen(): Color.WHITE})
    with pytest.raises(ValueError, match="is gone"):
        with_proofs(with_proofs(small, {BAD.fen(): Color.BLACK}), {})
