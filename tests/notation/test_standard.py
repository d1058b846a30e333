"""Other programs' PDN, by the standard's grammar."""

import pytest

from lasca import Position
from lasca.notation import pdn
from tests.notation.trees import main_line, only_game, only_refusal, outline
from tests.support import setup

HEAD = '[Event "Club"]\n\n'
MOVES = "c3-d4 e5xc3 b2xd4"


@pytest.mark.parametrize(
    "body",
    [
        "1. c3-d4 e5xc3 2. b2xd4 ; c5-b4\n*",
        "1. c3-d4 e5xc3;2. d2xb4; or 1-0\n2. b2xd4 *",
        "; 1. a3-b4; 2. e3-d4\n1. c3-d4 e5xc3 2. b2xd4 *",
        "1. c3-d4 %c5-b4 {\n  % 1. a3-b4\ne5xc3 2. b2xd4% c5-b4\n*",
        "1. c3-d4 ; a1w g7b playlaska.com/?g=im\ne5xc3 2. b2xd4 *",
        " 1.  9-13 17x 9  2.  5x13 *",
        " 1.  9-13 17: 9  2.  5:13 *",
        "01. 9 - 13 17 x\n9 02. 05x 13 *",
        "1. c3 -d4 1. ... e5x c3 2. b2d4 *",
        "1. c3-d4 {a {b 2. c5-b4} e5xc3 2. b2xd4 *",
        '/FEN "W:W1-11:B15-25"/\n1. c3-d4 e5xc3 2. b2xd4 *',
    ],
)
def test_only_moves_are_moves(body):
    assert outline(f"{HEAD}{body}\n\n{HEAD}{body}") == [MOVES, MOVES]


def test_a_semicolons_comment_is_kept():
    for head in (HEAD, ""):
        assert only_game(f"{head}1. c3-d4 ; 1... e5xc3\n*").end.comment == "1... e5xc3"


def test_a_wrong_line_of_moves_is_not_taken_for_a_new_game():
    assert outline(f"{HEAD}1. a3-b4\n{MOVES} *") == [1]


def test_an_unclosed_comment_does_not_swallow_the_next_game():
    assert outline(f"{HEAD}1. a3-b4 {{oops\n\n{HEAD}1. c3-d4 {{fine}} *") == [1, "c3-d4"]


@pytest.mark.parametrize(
    ("fen", "position"),
    [
        ("W:W1-11:B15-25", Position()),
        ("B:BK1-2,25:W9, 10.", setup("b", a1="B", c1="B", g7="b", c3="w", e3="w")),
        ("W:Wc3,Kg7:B", setup(c3="w", g7="W")),
    ],
)
def test_the_standards_fen(fen, position):
    assert only_game(f'[FEN "{fen}"] *').start == position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[FEN "W:W31-50:B1-20"]', "31 is not a playing square"),
        ('[FEN "W:W1-3:B3"]', "lists e1 twice"),
        ('[FEN "?:W1:B25"]', "side to move"),
        ('[FEN "W:W1:X25"]', "'x25', which does not say"),
        ('[GameType "25"] 1. c3-d4 f6-e5', "GameType is '25'"),
        ('[GameType "20,W,10,10,N2,0"][FEN "W:W31-50:B1-20"]', "GameType is '20,"),
        ('[GameType "21"]', "GameType is '21'"),
        ('1. c3-d4 /FEN "W:W1:B25"/', "middle of a game"),
    ],
)
def test_what_is_not_a_game_of_lasca_is_refused_as_that(text, cause):
    assert cause in str(only_refusal(text))


def test_a_variant_tag_outweighs_a_game_type():
    assert main_line(only_game('[GameType "20"][Variant "Lasca"] 1. c3-d4')) == "c3-d4"


@pytest.mark.parametrize(
    ("command", "clocks"),
    [
        ("{[%clk 1:02:03]}", [3723, 3723]),
        ("{[%clock\n0:04:57.5 ]}", [297.5, 297.5]),
        ("{[%clk 4:57]}", [297, 297]),
        ("[%clk 0:00:10]", [10, 10]),
        ("{[%clock w0:00:10 B0:00:03]}", [10, 3]),
        ("{[%clk b0:00:03\nW0:00:10]}", [10, 3]),
        ("{[%clockW0:00:10b0:00:03]}", [10, 3]),
        ("{[%clock 0:00:10 0:00:03]}", [10, 3]),
    ],
)
def test_each_mover_gets_their_own_time(command, clocks):
    nodes = only_game(f"{HEAD}1. c3-d4 {command} e5xc3 {command} *").end.line()[1:]
    assert [(node.clock, node.comment) for node in nodes] == [(clock, "") for clock in clocks]


@pytest.mark.parametrize("space", ["", " ", "\n"])
@pytest.mark.parametrize("head", [HEAD, ""])
@pytest.mark.parametrize(
    ("sign", "marks"),
    [
        *zip(["+-", "-+", "+–", "±", "+/-", "∓", "-/+"], [18, 19, 18, 16, 16, 17, 17], strict=True),
        *zip(["+=", "=+", "⩲", "=", "∞", "N"], [14, 15, 14, 10, 13, 146], strict=True),
    ],
)
def test_signs_become_marks(head, space, sign, marks):
    game = only_game(f"{head}1. c3-d4{space}{sign} e5xc3! {sign} 2. b2xd4 *")
    assert [node.marks for node in game.end.line()] == [(), (marks,), (1, marks), ()]


@pytest.mark.parametrize(
    ("tag", "end", "note"),
    [("6-4", "*", "6-4"), ("6-4", "6-4", "6-4"), ("0-0", "0-0", "0-0"), ("*", "0-0", "0-0")],
)
def test_other_results_are_kept_as_text(tag, end, note):
    game = pdn.read(pdn.write(only_game(f'[Result "{tag}"] 1. c3-d4 e5xc3 {end}')))
    assert (main_line(game), game.outcome, game.tags) == ("c3-d4 e5xc3", None, {"ResultNote": note})


def test_a_move_after_the_end_is_refused():
    assert (
        "'e3-d4' comes after the result" in only_refusal(f"{HEAD}1. a3-b4 c5xa3 * 2. e3-d4").cause
    )
