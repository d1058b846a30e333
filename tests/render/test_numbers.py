from xml.etree import ElementTree

from lasca import Position
from lasca.render.board import BoardView, board


def test_a_mark_on_a_chequered_square_does_not_hide_its_number():
    view = BoardView(Position().columns, pattern="chequered", numbered=True, trail=("c3", "d4"))
    drawn = ElementTree.fromstring(board(view, ""))
    numbers = {
        square.get("data-square"): number.text
        for square in drawn.iterfind(".//*[@data-square]")
        for number in square.iterfind(".//{*}text")
    }
    assert numbers == {"c3": "9", "d4": "13"}
