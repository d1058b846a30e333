import json

import pytest

from lasca.cli import main

RESULTS = """Event,Round,White,Black,Result,Moves
Cup,1,René,Ben,1-0,c3-d4 e5xc3
Cup,2,李娜,rene,½-½,
Cup,3,Ben,李娜,+:-,
Open,1,Ann,Ben,0-1,
"""


@pytest.fixture
def table(tmp_path, capsys):
    def run(text, *options):
        (tmp_path / "games").write_text(text, encoding="utf-8")
        return main(["table", str(tmp_path / "games"), *options]), *capsys.readouterr()

    return run


def test_each_event_is_printed_in_columns(table):
    assert table(RESULTS) == (
        0,
        "Cup\n"
        "No.  Player  Points  Tiebreak  Place  1  2  3\n"
        "  1  René       1.5      1.25      1  x  1  ½\n"
        "  2  Ben        1.0      0.50      2  0  x  +\n"
        "  3  李娜       0.5      0.75      3  ½  −  x\n"
        "\n"
        "Open\n"
        "No.  Player  Points  Tiebreak  Place  1  2\n"
        "  1  Ben        1.0      0.00      1  x  1\n"
        "  2  Ann        0.0      0.00      2  0  x\n",
        "",
    )


def test_json_is_a_line_for_each_event_and_a_doubled_game_is_pointed_out(table):
    status, printed, said = table(RESULTS + "CUP,1,RENE,Ben,1-0,c3-d4 e5xc3", "--json")
    cup, other = map(json.loads, printed.splitlines())
    assert (status, cup["event"], cup["doubled"], other["event"]) == (0, "Cup", [5], "Open")
    assert [(each["name"], each["points"], each["tiebreak"]) for each in cup["players"]] == [
        ("René", 1.5, 1.25),
        ("Ben", 1, 0.5),
        ("李娜", 0.5, 0.75),
    ]
    assert (
        said == "lasca table: Games 1 and 5: The game René – Ben is here twice. It counts once.\n"
    )


def test_games_that_do_not_count_are_named(table):
    status, printed, said = table(RESULTS + "Cup,4,A,B,1-0,c3-d5\nCup,5,A,B,,\nCup,6,A,,1-0,")
    assert (status, "René" in printed) == (1, True)
    assert [line.split()[3] for line in said.splitlines()] == ["5,", "6", "7"]


def test_games_with_no_names_give_no_table(table):
    said = "lasca table: No game names both its players, so there is no table.\n"
    assert table("c3-d4 1-0") == (1, "", said)


def test_a_name_cannot_command_the_terminal(table):
    _, printed, said = table('[Event "\\u001b[2J"][White "A\\u0007"][Black "B"] 1-0\n' * 2)
    assert "twice" in said
    assert (printed + said).replace("\n", "").isprintable()
