import io
import json
import sys

import pytest

from lasca.cli import main
from lasca.notation import pdn
from tests.coach.review.cases import KNIFE_EDGES, game_from, losing_move, winning_moves
from tests.support import setup

EDGE = KNIFE_EDGES[0]


@pytest.fixture
def blunder(tmp_path):
    path = tmp_path / "game.pdn"
    path.write_text(pdn.write(game_from(EDGE, losing_move(EDGE))))
    return str(path)


def test_analyse_prints_the_best_lines(capsys):
    assert main(["analyse", "--fen", EDGE.fen(), "--nodes", "9000"]) == 0
    heading, *lines = capsys.readouterr().out.splitlines()
    assert heading.startswith("White's chances")
    assert len(lines) == 3
    assert lines[0].split()[:5] == ["wins", "in", "2", "1.", str(winning_moves(EDGE)[0])]


def test_analyse_says_when_the_game_is_over(capsys):
    assert main(["analyse", "--fen", setup("b", d4="wb").fen()]) == 0
    assert capsys.readouterr().out.startswith("White wins")


def test_review_prints_annotated_pdn_and_no_bar_into_a_pipe(blunder, capsys):
    assert main(["review", blunder]) == 0
    out, err = capsys.readouterr()
    assert pdn.read(out).end.comment.startswith("Blunder. This lets Black")
    assert not err


def test_review_as_json_with_a_bar_on_a_terminal(blunder, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["review", blunder, "--json"]) == 0
    out, err = capsys.readouterr()
    report = json.loads(out)
    (entry,) = report["moves"]
    wanted = str(losing_move(EDGE)), "blunder", str(winning_moves(EDGE)[0])
    assert (entry["move"], entry["grade"], entry["best"]) == wanted
    assert (report["turning_points"], report["accuracy"]["black"]) == ([0], None)
    assert "#] 1/1" in err


def test_review_goes_on_past_a_game_that_it_cannot_read(capsys, monkeypatch):
    text = b"1. c3-c4 *\n\n1. c3-d4 e5xc3 *"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text)))
    assert main(["review", "-", "--json", "--nodes", "500"]) == 1
    out, err = capsys.readouterr()
    assert [entry["move"] for entry in json.loads(out)["moves"]] == ["c3-d4", "e5xc3"]
    assert err.startswith("lasca review: Game 1")
