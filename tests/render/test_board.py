from xml.etree import ElementTree

import pytest
from hypothesis import given

from lasca import Position
from lasca.render import men
from lasca.render.board import BoardView, board, picture
from lasca.render.geometry import CELL, centre, room_above
from lasca.render.markup import tag
from lasca.render.text import diagram
from lasca.rules.board import SQUARES
from tests.support import positions, setup


@given(positions())
def test_every_man_is_drawn_on_his_square_in_order(position):
    svg = ElementTree.fromstring(board(BoardView(position.columns), position.fen()))
    drawn = {
        square.get("data-square"): [
            man.get("data-man") for man in square.iterfind(".//*[@data-man]")
        ]
        for square in svg.iterfind(".//*[@data-square]")
    }
    assert drawn == {at: list(reversed(position.columns.get(at, ""))) for at in SQUARES}


@pytest.mark.parametrize("flipped", [False, True])
def test_no_column_leaves_the_picture_or_hides_the_one_behind(flipped):
    for square in SQUARES:
        y = centre(square, flipped)[1]
        behind = y - 2 * CELL + men.FOOT + men.FACE_DEPTH
        for height in range(1, 23):
            thick = men.thickness(height, room_above(square, flipped))
            assert y + men.FOOT - height * thick - men.FACE_DEPTH >= max(0, behind)


def test_a_position_draws_itself_in_a_notebook():
    svg = ElementTree.fromstring(Position()._repr_svg_())
    assert svg.tag == "{http://www.w3.org/2000/svg}svg"
    assert len(svg.findall(".//*[@data-man]")) == 22


def test_a_title_stays_text():
    svg = ElementTree.fromstring(picture(Position(), title='</title><script>&"\x00\ud800'))
    assert svg[0].text == '</title><script>&"\ufffd\ufffd'


def test_attributes_stay_text():
    assert tag("a", "<", title='"><', hidden=False) == '<a title="&quot;&gt;&lt;">&lt;</a>'


def test_the_terminal_diagram():
    lines = diagram(setup(a1="Wbb", g7="b")).splitlines()
    assert lines[0].split() == ["7", ".", ".", ".", "b"]
    assert lines[6].split() == ["1", "Wbb", ".", ".", "."]
    assert diagram(setup(a1="Wbb"), flipped=True).split()[:5] == ["1", ".", ".", ".", "Wbb"]


@pytest.mark.parametrize(
    ("column", "numerals"), [("wwbb", []), ("Wwwbb", [3, 2]), ("b" * 11, [11]), ("wbwbw", [])]
)
def test_a_tall_column_has_the_count_of_each_side_beside_it(column, numerals):
    drawn = ElementTree.fromstring(tag("g", men.column(column, 126)))
    paths = [path.get("d") for path in drawn.iterfind("g/circle/../path")]
    assert paths == [men._NUMERALS[number - 1] for number in numerals]


def test_no_neighbour_stands_over_the_figures_of_a_count():
    drawn = ElementTree.fromstring(tag("g", men.column("w" * 11 + "b" * 11, 126)))
    places = [group.get("transform") for group in drawn.iterfind("g/circle/..")]
    half_width = 10  # Of the widest figures, with their stroke.
    rightmost = [int(place.removeprefix("translate(").split()[0]) + half_width for place in places]
    assert len(rightmost) == 2
    assert max(rightmost) <= CELL - men.OFFICER_RADIUS
