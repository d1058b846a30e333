import json

import pytest

from lasca.cli import main
from tests.engine.test_prover import CHASE, LONG_WIN


def run(capsys, *arguments):
    status = main(["prove", *map(str, arguments)])
    return status, "".join(capsys.readouterr())


@pytest.fixture
def saved(tmp_path, capsys):
    path = tmp_path / "win.proof"
    status, said = run(capsys, "--fen", LONG_WIN.fen(), "--save", path)
    assert status == 0
    assert said.startswith("White wins by force, beginning with ")
    return path


def test_the_json_has_the_winner_the_move_and_the_nodes(capsys):
    facts = json.loads(run(capsys, "--fen", CHASE.fen(), "--json")[1])
    assert facts.keys() == {"winner", "move", "nodes"}
    assert facts["winner"] == "white"
    assert CHASE.find_move(facts["move"])
    unproved = json.loads(run(capsys, "--nodes", 500, "--json")[1])
    assert unproved == {"winner": None, "move": None, "nodes": 500}


def test_a_saved_proof_is_checked_also_after_an_editor_on_windows(saved, capsys):
    status, said = run(capsys, "--check", saved)
    assert status == 0
    assert said.startswith(f"The proof holds: White wins by force from {LONG_WIN.fen()}")
    saved.write_text(saved.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert run(capsys, "--check", saved) == (0, said)
    assert json.loads(run(capsys, "--check", saved, "--json")[1])["winner"] == "white"


def test_a_proof_that_is_cut_short_or_of_another_position_is_refused(saved, capsys):
    assert run(capsys, "--check", saved, "--fen", CHASE.fen())[0] == 1
    saved.write_text("".join(saved.read_text().splitlines(keepends=True)[:-1]))
    status, said = run(capsys, "--check", saved)
    assert status == 1
    assert "The proof has no move for" in said


def test_no_file_is_written_without_a_proof(tmp_path, capsys):
    assert "No file was written" in run(capsys, "--nodes", 100, "--save", tmp_path / "none")[1]
    assert "no folder" in run(capsys, "--save", tmp_path / "none" / "proof")[1]
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("content", "cause"), [(b"", "begins with"), (b"\xff\xfe", "not UTF-8")])
def test_a_file_that_is_no_proof_is_refused(tmp_path, capsys, content, cause):
    (tmp_path / "file").write_bytes(content)
    status, said = run(capsys, "--check", tmp_path / "file")
    assert status == 1
    assert cause in said
