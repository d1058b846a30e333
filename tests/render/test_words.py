import pytest

from lasca import Move
from lasca.render import words


@pytest.mark.parametrize(
    ("men", "text"),
    [
        ("", "empty"),
        ("b", "black soldier"),
        ("Wwbb", "white officer over one white soldier, holding two black soldiers"),
        ("bWw", "black soldier, holding one white officer and one white soldier"),
    ],
)
def test_columns(men, text):
    assert words.column(men) == text


@pytest.mark.parametrize(
    ("columns", "move", "text"),
    [
        ({"c3": "w"}, "c3-d4", "You moved c3 to d4."),
        ({"b6": "w"}, "b6-c7", "You gained an officer on c7."),
        ({"c3": "w", "d4": "bb"}, "c3xe5", "You took a prisoner."),
        ({"c3": "w", "d4": "bww"}, "c3xe5", "You took a prisoner and freed men on d4."),
        (
            {"c3": "w", "d4": "bw", "f6": "b"},
            "c3xe5xg7",
            "You took two prisoners, freed a man on d4 and gained an officer on g7.",
        ),
    ],
)
def test_moves(columns, move, text):
    assert words.move(columns, Move.parse(move).path, "You") == text


def test_moves_and_squares_in_either_notation():
    text = "Try e5xc3, not a5-b4; mind d4 and the 12 others."
    assert words.notated(text, numbers=False) == "Try e5×c3, not a5-b4; mind d4 and the 12 others."
    assert words.notated(text, numbers=True) == "Try 17-13-9, not 15-12; mind 13 and the 12 others."


def test_a_move_stays_on_the_line_of_its_number():
    assert words.notated("on 4. g3-f4 and 7... a7xc5", False) == "on 4.\xa0g3-f4 and 7...\xa0a7×c5"
