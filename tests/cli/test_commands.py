import io
import socket

import pytest

from lasca.cli import main
from lasca.site import assemble
from tests.support import LOOP, setup


def play(monkeypatch, capsys, typed, *arguments):
    monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
    assert main(["play", *arguments]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "count"), [(["0"], "1"), (["7"], "846"), (["5", "--fen", LOOP], "1786")]
)
def test_perft_prints_the_count_last(capsys, arguments, count):
    assert main(["perft", *arguments]) == 0
    assert capsys.readouterr().out.split()[-1] == count


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required: COMMAND"),
        (["dance"], "invalid choice: 'dance'"),
        (["perft", "-1"], "'-1' is not a whole number"),
        (["perft", "3", "--fen", "w////// w"], "is on top in the last row"),
        (["play", "--level", "12"], "from 1 to 11"),
        (["serve", "--port", "70000"], "from 0 to 65535"),
    ],
)
def test_bad_arguments_get_one_clear_line(capsys, arguments, cause):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_busy_port_is_named(capsys, monkeypatch):
    monkeypatch.setattr(assemble, "site_files", dict)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--no-open", "--port", str(port)]) == 1
    assert f"Cannot listen on port {port}" in capsys.readouterr().err


def test_a_game_in_the_terminal(monkeypatch, capsys):
    typed = ["undo", "c3-c4", "C3 d4", "a3-b4", "undo", "moves", "resign"]
    out = play(monkeypatch, capsys, typed)
    for said in (
        "no move to take back",
        "c4 is not a playing square",
        "e5xc3: Recruit took a prisoner.",
        "White must capture: b2xd4 or d2xb4",
        "a3-b4 c3-b4 c3-d4",
    ):
        assert said in out
    assert out.endswith("Black wins: White resigned.\n")


def test_the_terminal_game_can_be_won_and_survives_the_end_of_input(monkeypatch, capsys):
    fen = setup(c3="w", d4="b").fen()
    assert "White wins" in play(monkeypatch, capsys, ["c3xe5"], "--fen", fen)
    assert "You must capture" in play(monkeypatch, capsys, [], "--color", "black")
