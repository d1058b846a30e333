import io
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from lasca.cli import main
from lasca.notation import link, write_pdn
from tests.support import game_of

FIRST, SECOND = "c3-d4 e5xc3 b2xd4", "a3-b4 c5xa3 e3-d4"
TWO_GAMES = "1. 9-13 17-13-9 2. 5x13\n\n1. A3B4 C5A3 2. E3D4\n"


@pytest.fixture
def convert(monkeypatch, capsys):
    def run(text, *options):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return main(["convert", "-", *options]), *capsys.readouterr()

    return run


def test_pdn_is_the_default(convert):
    expected = f"{write_pdn(game_of(FIRST))}\n{write_pdn(game_of(SECOND))}"
    assert convert(TWO_GAMES) == (0, expected, "")


@pytest.mark.parametrize("form", ["pdn", "moves", "link", "html"])
def test_what_is_printed_can_be_read_again(convert, form):
    printed = convert(TWO_GAMES, "--to", form)[1]
    assert convert(printed, "--to", "moves") == (0, f"{FIRST}\n{SECOND}\n", "")


def test_fen_is_the_last_position(convert):
    fen = "b,b,b,b/b,b,b/b,b,b,b/,w,/w,,w,w/w,w,w/w,w,w,w b\n"
    assert convert("c3-d4", "--to", "fen") == (0, fen, "")


def test_links_with_and_without_a_site(convert):
    fragment, site = link.write(game_of(FIRST)), "https://example.org/lasca/"
    assert convert(FIRST, "--to", "link")[1] == f"#{fragment}\n"
    assert convert(FIRST, "--to", "link", "--site", f"{site}#/games")[1] == f"{site}#{fragment}\n"
    assert convert(FIRST, "--site", site) == (1, "", "lasca convert: --site goes with --to link.\n")


def test_names_stay_text_in_a_picture(convert):
    printed = convert(f'[White "<script>&\x9b"][Black "Ben"] {FIRST}', "--to", "svg")[1]
    assert ElementTree.fromstring(printed).find("{*}title").text == "<script>&  – Ben"


def test_one_page_holds_every_game_and_names_stay_text(convert):
    status, page, _ = convert(f'[White "<b>Ada"] {FIRST} * [White "Cy"] {SECOND}', "--to", "html")
    assert (status, page.lower().count("<!doctype html>")) == (0, 1)
    assert ("&lt;b&gt;Ada" in page, "<b>Ada" in page, "Cy" in page) == (True, False, True)
    assert convert("no game", "--to", "html")[:2] == (1, "")


def test_good_games_are_printed_beside_a_bad_one(convert):
    assert convert(f"1. c3-d4 a5-b4\n\n{TWO_GAMES}", "--to", "moves") == (
        1,
        f"{FIRST}\n{SECOND}\n",
        "lasca convert: Game 1, move 1, Black: Black must capture: e5xc3."
        " The move is written as 'a5-b4'.\n",
    )


def test_control_characters_never_reach_the_terminal(convert):
    _, printed, errors = convert('[Event "\x1b[2J"] c3-d4 {\x07\x9b} *\n1. c3-d4 \x1b]0')
    assert "\\u001b[2J" in printed
    assert "\\x1b]0" in errors
    assert (printed + errors).replace("\n", "").isprintable()


@pytest.mark.parametrize("name", ["missing.pdn", "."])
def test_a_file_that_cannot_be_opened(tmp_path, capsys, name):
    assert main(["convert", str(tmp_path / name)]) == 1
    assert capsys.readouterr().err.startswith("lasca convert: Cannot read ")


def test_an_encoding_may_be_named(tmp_path, capsys):
    (tmp_path / "game.txt").write_text(f"Łódź\n{FIRST}", encoding="cp1250")
    assert main(["convert", str(tmp_path / "game.txt"), "--encoding", "windows-1250"]) == 0
    assert capsys.readouterr().out.startswith('[Event "Łódź"]')


@pytest.mark.parametrize("encoding", ["windows-1251", "koi8-r", "cp866"])
def test_an_encoding_that_was_guessed_is_said_once(tmp_path, capsys, encoding):
    (tmp_path / "game.txt").write_text(f"Кубок города\n{TWO_GAMES}", encoding=encoding)
    assert main(["convert", str(tmp_path / "game.txt")]) == 0
    printed, said = capsys.readouterr()
    assert printed.startswith('[Event "Кубок города"]')
    assert said == (
        f"lasca convert: The file was read as {encoding}. If names look wrong, give --encoding.\n"
    )


def test_a_doubt_is_said_beside_the_games(convert):
    status, printed, said = convert("a3-b4 c5xa3\n\ng3-f4 e5xg3", "--to", "moves")
    assert (status, printed) == (0, "a3-b4 c5xa3\ng3-f4 e5xg3\n")
    assert said.startswith("lasca convert: Game 2 could also be the rest of the game above it")


def test_a_game_too_long_for_a_link_does_not_stop_the_others(convert):
    status, printed, said = convert(f"c3-d4 {{{'x' * 1_000_000}}} *\n{SECOND}", "--to", "link")
    assert (status, printed) == (1, f"#{link.write(game_of(SECOND))}\n")
    assert said.startswith("lasca convert: Game 1: This game is too long for a link.")


def test_output_is_utf_8_whatever_the_locale(tmp_path):
    (tmp_path / "game.txt").write_text(f"Köln 李\n{FIRST}", encoding="utf-16")
    command = [sys.executable, "-m", "lasca", "convert", str(tmp_path / "game.txt")]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert printed.decode().startswith('[Event "Köln 李"]')
