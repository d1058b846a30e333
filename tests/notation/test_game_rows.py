"""Tables with a game in each row."""

import pytest

from lasca.notation import read_games, write_link
from tests.notation.trees import games_in, main_line, only_game, outline
from tests.support import LOOP, game_of

FIRST, SECOND = "a3-b4 c5xa3 e3-d4", "c3-b4 a5xc3"
GAMES = [("Ada", "Ben", "1-0", FIRST), ("Cy", "Di", "1/2-1/2", SECOND)]


def summaries(text):
    return [
        (g.tags.get("White"), g.tags.get("Black"), g.outcome and g.outcome.result, main_line(g))
        for g in games_in(text)
    ]


@pytest.mark.parametrize(
    "text",
    [
        f"White,Black,Result,Moves\nAda,Ben,1-0,{FIRST}\nCy,Di,½-½,{SECOND}",
        f"sep=;\nNo;Moves;Result;Black;White;;\n1;{FIRST};2:0;Ben;Ada;;\n;;;;\n2;{SECOND};Draw;Di;Cy",
        f"|White|Black|Game|\n|-|-|-|\n|Ada|Ben|{FIRST} 1-0|\n|**Cy**|Di|{SECOND} 1/2-1/2|\n",
        f"White player\tBlack player\tWinner\tPDN\nAda\tBen\tada\t{FIRST}\nCy\tDi\tdraw\t{SECOND}",
        f"White,Black,Score\nAda,Ben,{FIRST} 1-0\nCy,Di,{SECOND} Draw",
        "White,Black,Result,1,2,3\nAda,Ben,1-0,a3-b4,c5xa3,e3-d4\nCy,Di,1-1,c3-b4,a5xc3,",
        "White,Black,Result,Moves\nAda,Ben,1-0,a3-b4,c5xa3,e3-d4\nCy,Di,1-1,c3-b4, a5xc3",
        'White,Black,Result,Moves\nAda,Ben,1-0,"1. 8-12; 16x8;\n2. 10-13"\nCy,Di,1-1,1. cb4 a:c3',
        f"White,Black,Result,Moves\nAda,Ben,1-0,{FIRST}\n\nBlack,White,Result,Moves\nDi,Cy,½,{SECOND}",
        f"White,Black,Result,Link\nAda,Ben,1-0,#{write_link(game_of(FIRST))}\nCy,Di,½,{SECOND}",
        f"White,Black,Result\nAda,Ben,1-0\n{FIRST}\n\nWhite,Black,Result\nCy,Di,½\n{SECOND}",
    ],
)
def test_every_layout_gives_the_same_games(text):
    assert summaries(text) == GAMES


def test_results_alone_are_games_with_no_moves():
    text = "White,Black,Result,Moves\nAda,Ben,1-0,34\nCy,Di,-:+,forfeit\nEd,Flo,,"
    assert summaries(text) == [
        ("Ada", "Ben", "1-0", ""),
        ("Cy", "Di", "0-1", ""),
        ("Ed", "Flo", None, ""),
    ]
    assert [game.root.comment for game in games_in(text)] == ["Moves: 34", "forfeit", ""]


def test_titles_and_other_columns_are_kept():
    first, second = games_in(
        "Spring cup,,,\n\nWhite,Black,Date,Board,Note,Moves\nRound 1,,,\n"
        f'"Lasker, E.",Ben,9.3.2024,4,"Not c3-d4",{FIRST}\nRound 2\nCy,Di,,,,{SECOND}'
    )
    assert first.tags == {
        "Event": "Spring cup",
        "Round": "1",
        "White": "Lasker, E.",
        "Black": "Ben",
        "Date": "2024.03.09",
    }
    assert first.root.comment == "Board: 4\nNot c3-d4"
    assert second.tags == {"Event": "Spring cup", "Round": "2", "White": "Cy", "Black": "Di"}


@pytest.mark.parametrize(
    "days",
    [("19/03/2024", "02/04/2024"), ("3/19/2024", "4/2/2024"), ("45370", "45384.5")],
)
def test_dates_and_rounds_as_a_spreadsheet_saves_them(days):
    games = games_in("Date;Round;Moves\n" + "\n".join(f"{day};3.0;{FIRST}" for day in days))
    assert [game.tags for game in games] == [
        {"Date": "2024.03.19", "Round": "3"},
        {"Date": "2024.04.02", "Round": "3"},
    ]


def test_a_name_may_look_like_a_mistyped_move():
    assert summaries("White,Black,Result\nc3po,Ben,1-0\nCy,b2b,0-1") == [
        ("c3po", "Ben", "1-0", ""),
        ("Cy", "b2b", "0-1", ""),
    ]


def test_mistyped_first_moves_are_not_names():
    assert outline("No,White,Black\n1,oops,oops\n2,e3-d4,c5xe3") == [1]


def test_pdn_may_follow_a_table():
    text = f'White,Black,Result\nA,B,1-0\nC,D,0-1\n[White "Lasker, E."]\n{FIRST}'
    assert summaries(text)[2:] == [("Lasker, E.", None, None, FIRST)]


def test_a_row_may_give_a_position():
    game = only_game(f"White;Black;FEN;Moves\nAda;Ben;{LOOP};c7xg3")
    assert (game.start.fen(), main_line(game)) == (LOOP, "c7xe5xg3")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Ed,Flo,c3-d4 a5-b4,1-0", "Game 3, move 1, Black: Black must capture"),
        ("Ed,Flo,c3-d4 {open,1-0", "Game 3, move 1, Black: A comment opens"),
        ("Ed,Flo,c3-d4 0-1,1-0", "Game 3: The game has two results"),
        ("Lasker, E.,Flo,c3-d4,1-0", "Game 3: This row of the table has more cells"),
    ],
)
def test_a_bad_row_is_refused_alone_among_other_games(row, cause):
    text = f"{FIRST} *\nWhite,Black,Moves,Result\nA,B,{SECOND},\n{row}\nC,D,{FIRST},\n\n{SECOND}"
    assert outline(text) == [FIRST, SECOND, 3, FIRST, SECOND]
    readings = list(read_games(text))
    assert next(str(reading.error) for reading in readings if reading.error).startswith(cause)
    assert [each.done for each in readings] == sorted(each.done for each in readings)


def test_a_list_of_pairings_is_no_game():
    assert outline(f"White,Black\nAda,Ben\nCy,Di\n\n{FIRST}") == [FIRST]
