import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lasca import IllegalMoveError, Move, Position
from lasca.rules.board import COORDINATES, SQUARE_AT, SQUARES
from tests.support import games, positions

MIRRORED = {square: SQUARE_AT[6 - file, rank] for square, (file, rank) in COORDINATES.items()}
TURNED = {square: SQUARE_AT[6 - file, 6 - rank] for square, (file, rank) in COORDINATES.items()}
OTHER_COLOUR = str.maketrans("wbWB", "bwBW")


def mirrored(position):
    return Position({MIRRORED[at]: men for at, men in position.columns.items()}, position.turn)


def colours_swapped(position):
    columns = {TURNED[at]: men.translate(OTHER_COLOUR) for at, men in position.columns.items()}
    return Position(columns, position.turn.opponent)


@given(games)
def test_no_man_ever_leaves_the_board(game):
    for position in game.positions:
        assert sorted("".join(position.columns.values()).lower()) == ["b"] * 11 + ["w"] * 11


@given(games)
def test_colours_never_alternate(game):
    for position in game.positions:
        assert all(re.fullmatch("w+b*|b+w*", men.lower()) for men in position.columns.values())


@pytest.mark.parametrize(("image", "squares"), [(mirrored, MIRRORED), (colours_swapped, TURNED)])
@given(position=positions())
def test_symmetry(image, squares, position):
    expected = {
        Move(tuple(squares[at] for at in move.path)): image(position.play(move))
        for move in position.legal_moves()
    }
    twin = image(position)
    assert {move: twin.play(move) for move in twin.legal_moves()} == expected


@given(positions())
def test_fen_and_moves_round_trip(position):
    assert Position.from_fen(position.fen()) == position
    assert all(Move.parse(str(move)) == move for move in position.legal_moves())


@given(positions(), st.data())
def test_every_other_path_is_refused_with_a_reason(position, data):
    beginnings = [move.path for move in position.legal_moves()] + [(at,) for at in SQUARES]
    beginning = data.draw(st.sampled_from(beginnings))
    for square in SQUARES:
        move = Move((*beginning, square))
        if move not in position.legal_moves():
            with pytest.raises(IllegalMoveError, match=r"\w \w.*\.$"):
                position.play(move)
