import pickle

import pytest

from lasca import (
    AmbiguousMoveError,
    IllegalMoveError,
    ImpossiblePositionError,
    MalformedFenError,
    MalformedMoveError,
    Move,
    Position,
)
from lasca.rules.refusal import Breach
from tests.support import LOOP, setup

START = "b,b,b,b/b,b,b/b,b,b,b/,,/w,w,w,w/w,w,w/w,w,w,w w"


def test_the_default_is_the_start():
    assert Position().fen() == START


def test_a_rank_may_leave_out_its_last_commas():
    assert Position.from_fen("b//,Wb////w b") == setup("b", a7="b", c5="Wb", a1="w")


def test_a_position_cannot_be_changed():
    position = Position()
    position.play("c3-d4")
    position.legal_moves().clear()
    with pytest.raises(TypeError):
        position.columns["d4"] = "w"
    assert position.fen() == START
    assert len(position.legal_moves()) == 6


def test_equal_positions_hash_alike_and_survive_pickling():
    position = Position().play("c3-d4")
    assert {position, Position.from_fen(position.fen()), pickle.loads(pickle.dumps(position))} == {
        position
    }


@pytest.mark.parametrize(
    ("fen", "why"),
    [
        ("", "its ranks, a space and the side to move"),
        ("b/w w", "7 ranks split by /, and this has 2"),
        ("////// x", "w or b, not 'x'"),
        ("/b,b,b,b///// w", "Rank 6 has 3 playing squares, not 4"),
        ("//wkw//// w", "'wkw' on a5 is not a column"),
    ],
)
def test_text_that_is_no_position(fen, why):
    with pytest.raises(MalformedFenError, match=why):
        Position.from_fen(fen)


@pytest.mark.parametrize(
    ("columns", "why"),
    [
        ({"d4": "wbW"}, "colours alternate in the column on d4"),
        ({"d4": "BwwB"}, "colours alternate in the column on d4"),
        ({"d4": "w" * 6, "a1": "B" + "W" * 6}, "White has 12 men"),
        ({"c7": "wb"}, "White's soldier on c7 is on top in the last row"),
        ({"c1": "b"}, "Black's soldier on c1 is on top in the last row"),
        ({"b1": "w"}, "'b1' is not a playing square"),
        ({"a1": ""}, "not a column"),
    ],
)
def test_impossible_positions(columns, why):
    with pytest.raises(ImpossiblePositionError, match=why):
        Position(columns)


@pytest.mark.parametrize(
    ("text", "why"),
    [("c3", "not a move"), ("c3-d4\n", "not a move"), ("c3-c4", "c4 is not a playing square")],
)
def test_text_that_is_no_move(text, why):
    with pytest.raises(MalformedMoveError, match=why):
        Position().play(text)


@pytest.mark.parametrize(
    ("columns", "move", "why"),
    [
        ({"a7": "b"}, "a7-b6", "The game is over: White has no move"),
        ({"c3": "w"}, "e3-d4", "no column on e3"),
        ({"c3": "w", "e5": "bw"}, "e5-f6", "is Black's: the top man decides"),
        ({"c3": "w", "d4": "b", "g1": "w"}, "g1-f2", "White must capture: c3xe5"),
        ({"c3": "w", "d4": "b", "b4": "b"}, "c3-d2", "must capture: c3xa5 or c3xe5"),
        ({"c3": "w", "d4": "b", "f6": "b"}, "c3xe5", "must go on: c3xe5xg7"),
        ({"c3": "w"}, "c3-c5", "move diagonally"),
        ({"c3": "w"}, "c3-c3", "move diagonally"),
        ({"c3": "w"}, "c3-f6", "moves one square, or jumps two"),
        ({"c3": "w"}, "c3-b2", "soldier only moves forward"),
        ({"c3": "w", "d4": "w"}, "c3-d4", "d4 is not empty"),
        ({"c3": "w"}, "c3xe5", "nothing on d4 to jump over"),
        ({"c3": "w", "d4": "wb"}, "c3xe5", "cannot jump over your own men"),
        ({"c3": "w"}, "c3-d4-e5", "the move ends on d4"),
        ({"c3": "w", "d4": "b"}, "c3xe5-f6", "with another jump"),
        ({"c3": "W", "d4": "bb"}, "c3xe5xc3", "jump over d4 twice"),
        ({"a5": "w", "b6": "b", "d6": "b"}, "a5xc7xe5", "becomes an officer on c7"),
    ],
)
def test_an_illegal_move_is_told_why(columns, move, why):
    with pytest.raises(IllegalMoveError, match=why):
        Position(columns).play(move)


def test_a_refusal_is_a_fact_that_survives_pickling():
    with pytest.raises(IllegalMoveError) as caught:
        setup(c3="w", d4="b", g1="w").play("g1-f2")
    (refusal,) = pickle.loads(pickle.dumps(caught.value)).args
    assert (refusal.cause, refusal.moves) == (Breach.MUST_CAPTURE, (Move.parse("c3xe5"),))
    refusal = setup(a5="w", b6="b", d6="b").refusal(("a5", "c7", "e5"))
    assert (refusal.cause, refusal.squares) == (Breach.PROMOTION_ENDS_MOVE, ("c7",))


def test_a_capture_written_by_its_ends():
    loop = Position(LOOP)
    assert loop.play("c7xg3") == loop.play("c7xe5xg3")
    for move in ("e7xe7", Move.parse("e7xe7")):
        with pytest.raises(AmbiguousMoveError, match="e7xc5xe3xg5xe7 or e7xg5xe3xc5xe7"):
            loop.play(move)
    with pytest.raises(IllegalMoveError):
        loop.play(Move.parse("c7xg3"))  # A Move is its whole path.


def test_a_side_that_is_given_beside_a_fen_is_the_side_to_move():
    assert Position(Position().fen(), "b").fen().endswith(" b")
