import pytest

from lasca import Color, Move, Outcome, Termination
from lasca.message import AllOf, Message, OneOf, SquareName
from lasca.rules.errors import quoted
from lasca.text import board, game, language
from lasca.text.language import _


@pytest.mark.parametrize(
    ("men", "text"),
    [
        ("", "Empty."),
        ("b", "Black soldier."),
        ("Wwbb", "White officer. Under him: 1 white soldier. Prisoners: 2 black soldiers."),
        ("bWw", "Black soldier. Prisoners: 1 white officer and 1 white soldier."),
    ],
)
def test_columns(men, text):
    assert board.column(men) == text


@pytest.mark.parametrize(
    ("columns", "move", "text"),
    [
        ({"c3": "w"}, "c3-d4", "You moved from c3 to d4."),
        ({"b6": "w"}, "b6-c7", "You moved from b6 to c7. The soldier is now an officer."),
        ({"c3": "w", "d4": "bb"}, "c3xe5", "You took a prisoner."),
        ({"c3": "w", "d4": "bww"}, "c3xe5", "You took a prisoner. 2 men were freed on d4."),
        (
            {"c3": "w", "d4": "bw", "f6": "bb"},
            "c3xe5xg7",
            "You took 2 prisoners. A man was freed on d4. The soldier is now an officer.",
        ),
        (
            {"a5": "w", "b6": "b", "d6": "b"},
            "a5xc7",
            "You took a prisoner. The soldier becomes an officer on c7, and that ends the move.",
        ),
    ],
)
def test_moves(columns, move, text):
    assert board.account(columns, Move.parse(move), None) == text


@pytest.mark.parametrize(
    ("numbered", "text"),
    [
        (False, "e5×c3 a1 or b2, x.org/a1/b2.html and {c3}"),
        (True, "17-13-9 1 or 5, x.org/a1/b2.html and {c3}"),
    ],
)
def test_notation_applies_to_moves_and_squares_and_never_to_a_users_text(numbered, text):
    language.use_numbers(numbered)
    squares, names = OneOf(map(SquareName, ["a1", "b2"])), AllOf(["x.org/a1/b2.html", "{c3}"])
    assert _("{m} {s}, {n}", m=Move.parse("e5xc3"), s=squares, n=names) == text


def test_a_quotation_has_the_marks_of_the_language_for_a_player_and_straight_ones_for_a_program():
    message = Message("{text} is not a playing square.", text=quoted("z9"))
    assert language.say(message) == "“z9” is not a playing square."
    assert str(message) == "'z9' is not a playing square."


@pytest.mark.parametrize("termination", Termination)
def test_every_ending_has_its_reason(termination):
    assert game.reason(Outcome(termination, Color.WHITE)).endswith(".")


def test_the_loser_is_told_in_the_second_person():
    outcome = Outcome(Termination.TIME, Color.WHITE)
    readers = None, Color.WHITE, Color.BLACK
    assert [game.reason(outcome, reader).split()[0] for reader in readers] == [
        "Black",
        "Black",
        "You",
    ]


@pytest.mark.parametrize(
    ("tag", "shown"),
    [
        ("2026.12.25", "25 Dec 2026"),
        ("2026.??.??", "2026"),
        ("2026.??.05", "2026.??.05"),
        ("2026.02.99", "2026.02.99"),
    ],
)
def test_a_date_is_never_shown_as_another(tag, shown):
    assert game.date(tag) == shown


def test_a_quotation_escapes_only_what_cannot_be_seen():
    assert language.say(quoted('it\'s "a\\b"\n')) == '“it\'s "a\\b"\\n”'
