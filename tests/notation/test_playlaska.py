import pytest

from lasca import AmbiguousMoveError, Move, Position
from lasca.notation import playlaska
from tests.support import LOOP, setup


def test_the_longest_capture_is_meant():
    position = setup(a3="W", b2="b", b4="b", b6="b", d2="b", d4="b")
    assert Move.parse("a3xc5xa7") in position.legal_moves()
    assert playlaska.read_move("hv", position) == Move.parse("a3xc1xe3xc5xa7")


def test_routes_of_equal_length_are_refused():
    with pytest.raises(AmbiguousMoveError, match="e7xc5xe3xg5xe7 or e7xg5xe3xc5xe7"):
        playlaska.read_move("xx", Position.from_fen(LOOP))
