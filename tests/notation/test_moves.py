import pytest
from hypothesis import given

from lasca import AmbiguousMoveError, IllegalMoveError, MalformedMoveError, Move, Position
from lasca.notation import moves
from tests.support import LOOP, positions, setup

DOUBLE = setup(d2="w", c3="b", c5="b")


@pytest.mark.parametrize(
    "text",
    [
        *["d2xb4xd6", "D2XB4XD6", "d2:b4:d6", "d2 × b4 × d6", "d2b4d6", "d2 b4 d6", " d2-b4-d6\n"],
        *["d2–b4—d6", "d2 -> b4 => d6", "d2→b4↗d6", "d2xd6", "d2d6*", "d2xd6!?", "d2-c3-b4-c5-d6"],
        *["6x12x20", "6-9-12-16-20", "06x20", "6 20", "61220", "0620", "d2-с3-b4-с5хd6"],
        *["d:d6", "dxb4xd6", "Dd6", "d2xВ4xd6", "d2:ь4:d6"],
    ],
)
def test_every_way_to_write_a_capture(text):
    assert moves.read(text, DOUBLE) == Move.parse("d2xb4xd6")


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("d2xb4", IllegalMoveError, "must go on: d2xb4xd6"),
        ("6-9-12", IllegalMoveError, "must go on: d2xb4xd6"),
        ("d2-e3", IllegalMoveError, "must capture: d2xb4xd6"),
        ("d2xf4xd6", IllegalMoveError, "must capture"),
        ("d2-e3-b4-c5-d6", IllegalMoveError, "must capture"),
        ("d2-b5", MalformedMoveError, "b5 is not a playing square"),
        ("d2-d60", MalformedMoveError, "d60 is not a playing square"),
        ("6-26", MalformedMoveError, "26 is not a playing square"),
        ("0-6", MalformedMoveError, "0 is not a playing square"),
        *((text, MalformedMoveError, "not a move") for text in ["", "d2", "6", "d2xd6x", "٦-٢٠"]),
    ],
)
def test_a_refusal_gives_the_cause(text, error, cause):
    with pytest.raises(error, match=cause):
        moves.read(text, DOUBLE)


def test_a_loop_needs_enough_squares_to_tell_its_way_round():
    loop = Position.from_fen(LOOP)
    with pytest.raises(AmbiguousMoveError, match=r"Two routes.*e7xc5xe3xg5xe7 or e7xg5xe3xc5xe7"):
        moves.read("e7xe7", loop)
    with pytest.raises(AmbiguousMoveError):
        moves.read("e7xe3xe7", loop)
    assert moves.read("e7xg5xe3xe7", loop) == Move.parse("e7xg5xe3xc5xe7")


def test_the_short_form_needs_one_column_on_its_file_to_fit():
    assert moves.read("cd4", setup(c3="w", c5="w")) == Move.parse("c3-d4")
    with pytest.raises(AmbiguousMoveError, match="c3-d4 or c5-d4"):
        moves.read("cd4", setup(c3="w", c5="W"))
    with pytest.raises(IllegalMoveError, match="only moves forward"):
        moves.read("cd4", setup(c5="w"))


def test_laskers_numbers_list_the_jumped_squares():
    written = [moves.in_numbers(Move.parse(move)) for move in ("a1-b2", "e5xc3", "f6-g7")]
    assert written == ["1-5", "17-13-9", "21-25"]


@given(positions())
def test_both_notations_read_back(position):
    for move in position.legal_moves():
        assert moves.read(str(move), position) == move
        assert moves.read(moves.in_numbers(move), position) == move
