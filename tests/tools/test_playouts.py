import pytest

from lasca import Color, LascaError
from tools import playouts
from tools.native.player import NativeEngine

BLACK_WINS = "c3-d4 e5xc3 b2xd4 d6-e5 g3-f4 e5xg3 e3-f4"


@pytest.mark.parametrize(
    ("line", "side"), [("c3-b4", Color.WHITE), ("c3-b4 a5xc3", Color.WHITE), ("a3-b4", Color.BLACK)]
)
def test_the_favourite_is_the_same_whoever_is_to_move(line, side):
    assert playouts.favourite(line) is side


def test_a_line_beyond_the_book_has_no_favourite():
    end = playouts.Route.after("c3-d4", Color.WHITE).ends[0]
    with pytest.raises(LascaError, match="book does not go on"):
        playouts.favourite(end.line)


def test_a_result_is_told_for_the_side_that_is_asked_about():
    engines = NativeEngine(2000), NativeEngine(2000)
    assert [playouts.result(BLACK_WINS, side, *engines) for side in Color] == ["lost", "won"]
