import pytest

from lasca import AmbiguousMoveError, LascaError, Move, Position
from lasca.notation import playlaska
from tests.support import LOOP, setup


def test_the_longest_capture_is_meant():
    position = setup(a3="W", b2="b", b4="b", b6="b", d2="b", d4="b")
    assert Move.parse("a3xc5xa7") in position.legal_moves()
    assert playlaska.read_move("hv", position) == Move.parse("a3xc1xe3xc5xa7")


@pytest.mark.parametrize(
    ("position", "letters", "route"),
    [
        (setup(c3="W", d4="bb"), "ii", "c3xe5xc3"),
        # Lasca has a shorter capture with the same ends, which is another game.
        (setup(c3="W", d4="bbb"), "iq", "c3xe5xc3xe5"),
    ],
)
def test_a_square_jumped_twice_is_refused_as_that(position, letters, route):
    with pytest.raises(LascaError, match=f"{route} jumps one square twice"):
        playlaska.read_move(letters, position)


def test_routes_of_equal_length_are_refused():
    with pytest.raises(AmbiguousMoveError, match="e7xc5xe3xg5xe7 or e7xg5xe3xc5xe7"):
        playlaska.read_move("xx", Position.from_fen(LOOP))
