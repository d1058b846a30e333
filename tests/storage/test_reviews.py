import json

import pytest

from lasca import Color, Move
from lasca.coach.review.judge import Judge
from lasca.match.saved import SavedGame
from lasca.storage import reviews
from lasca.storage.store import Store
from lasca.text.review_moves import why
from lasca.text.review_notes import english
from tests.coach.review.cases import KNIFE_EDGES, game_from, losing_move
from tests.support import game_of
from tests.ui.fakes import FakeStorage

EDGE = KNIFE_EDGES[5]
WITH_REASONS = (
    '{"version":1,"moves":1502641632,"verdicts":[["forced",null,["e5xc3",600]],'
    '["blunder",null,["c3-d4",-600],["a3-b4",0]]],"reasons":[null,[["allows","c3-d4 e5xc3","a3-b4",'
    '["b","men",1,0,"e5xc3","e5xc3","capture",false]],"a3-b4 g3-f4"]],"scale":610}'
)


def reviewed(seats):
    store, saved = Store(FakeStorage()), SavedGame("id", game_from(EDGE, losing_move(EDGE)))
    saved.game.tags |= seats.tags() if seats else {}
    reviews.keep(store, saved, dict(filter(None, Judge(1000).review(saved.game.end))))
    return store, saved


def test_only_a_whole_review_of_a_game_of_that_length_and_ending_counts():
    store, saved = reviewed(None)
    fen = saved.game.position.fen()
    assert [plies for plies in range(3) if reviews.has_review(store, "id", plies, fen)] == [1]
    assert not reviews.has_review(store, "other", 1, fen)
    assert not reviews.has_review(store, "id", 1, EDGE.fen())


def test_a_review_that_names_no_last_position_goes_by_its_length():
    store = Store(FakeStorage({"lasca.review.id": WITH_REASONS}))
    assert reviews.has_review(store, "id", 2, game_of("c3-d4 e5xc3").position.fen())


def test_the_stored_format_with_reasons():
    saved = SavedGame("id", game_of("c3-d4 e5xc3"))
    node, verdict = reviews.load(
        Store(FakeStorage({"lasca.review.id": WITH_REASONS})), saved
    ).popitem()
    assert (round(verdict.played.chances, 2), verdict.reason.gain.side) == (0.27, Color.BLACK)
    assert verdict.answers == (Move.parse("a3-b4"), Move.parse("g3-f4"))
    assert english(why(node, verdict)).startswith("This lets Black gain a man.")


@pytest.mark.parametrize(
    "change",
    [
        {"scale": 0},
        {"scale": "x"},
        {"reasons": [None]},
        {"reasons": [None, [["allows", "", "a3-b4", None], ""]]},
        {"reasons": [None, [["allows", "c3-d4", "a3-b4", None], "a1-b2"]]},
        {"verdicts": [["forced", None, ["e5xc3", 0]], ["blunder", None, ["c3-d4", 0]]]},
        {"verdicts": [["forced", None, ["e5xc3", 0]], ["good", None, ["c3-b4", 0], ["a3-b4", 0]]]},
    ],
)
def test_a_damaged_entry_is_set_aside(change):
    store = Store(FakeStorage({"lasca.review.id": json.dumps(json.loads(WITH_REASONS) | change)}))
    assert reviews.load(store, SavedGame("id", game_of("c3-d4 e5xc3"))) == {}
    assert store.unreadable == {"review.id"}
