"""Encodings, positions, links and saves, and the limits on them all."""

import json
import pickle
import re
import sys
from itertools import product
from pathlib import Path

import pytest

from lasca import Color, Game, Outcome, Position, Termination, notation
from lasca.notation import link, read_games, write_pdn
from lasca.notation.decoding import ENCODINGS
from lasca.notation.errors import MAX_BYTES
from lasca.rules.board import SQUARES
from tests.notation.trees import main_line, only_game, only_refusal, outline, shuffling_game
from tests.support import LOOP, game_of, random_game, setup

MANUAL = Path(__file__).parents[2] / "docs/notation.md"
TEXT = "Café – “Zoë”\n1. c3–d4 e5×c3\n2. b2×d4\n"
MOVES = "c3-d4 e5xc3 b2xd4"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(encoding, line_end):
    game = only_game(TEXT.replace("\n", line_end).encode(encoding))
    assert (game.tags, main_line(game)) == ({"Event": "Café – “Zoë”"}, MOVES)


def test_all_of_windows_1252():
    name = bytes(range(0x80, 0x100)).decode("cp1252", "ignore")
    (reading,) = read_games(f'[Event "{name}"]'.encode("cp1252"), encoding="cp1252")
    assert reading.game.tags["Event"] == name


@pytest.mark.parametrize("form", ['[Event "{}"]\n1. c3-d4 e5xc3 *', "{}\nc3-d4 e5:c3"])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *product(["Смирнов", "Орлова А.", "Кубок города, финал"], ["cp1251", "koi8_r", "cp866"]),
        *((name, "cp1250") for name in ["Dvořák", "Wałęsa", "Kovács Győző"]),
        *((name, "cp1252") for name in ["Müller", "Zoë", "één", "São João", "Ça là"]),
        *((name, "utf_8") for name in ["Смирнов", "Zoë", "李"]),
        *(("Смирнов", f"utf_{form}") for form in ["16_le", "16_be", "32_le", "32_be"]),
    ],
)
def test_the_encoding_is_found_and_reported(form, name, encoding):
    (reading,) = read_games(form.format(name).encode(encoding))
    assert reading.game.tags["Event"] == name
    assert form.format(name).encode(reading.encoding) == form.format(name).encode(encoding)
    assert reading.encoding in ENCODINGS
    assert reading.is_unicode == encoding.startswith("utf")


@pytest.mark.parametrize("title", ["", "Jürgen Weiß\n"])
def test_western_signs_are_not_taken_for_russian(title):
    game = only_game(f"{title}1. c3–d4 e5×c3 2. b2×d4 ± ½–½".encode("cp1252"))
    assert (main_line(game), game.end.marks, game.outcome.result) == (MOVES, (16,), "1/2-1/2")


def test_an_encoding_may_be_named():
    data = "Ян\nс3-d4".encode("cp1251")
    (reading,) = read_games(data, encoding="windows-1251")
    assert (reading.game.tags, main_line(reading.game)) == ({"Event": "Ян"}, "c3-d4")
    for wrong in ("utf_8", "no such thing", "hex"):
        (reading,) = read_games(data, encoding=wrong)
        assert "cannot be read in the encoding" in str(reading.error)


def test_a_path_or_an_open_file(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text(TEXT, encoding="utf-8")
    with path.open("rb") as binary, path.open(encoding="utf-8") as text:
        readers = [read_games(path), read_games(binary), read_games(text)]
    assert [main_line(next(reader).game) for reader in readers] == [MOVES] * 3


def test_text_is_read_without_the_detector(monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert outline(TEXT) == [MOVES]


def test_a_refusal_survives_pickling():
    refusal = pickle.loads(pickle.dumps(only_refusal("1. c3-d4 A5–B4")))
    assert (refusal.number, refusal.move, main_line(refusal.game)) == (1, "move 1, Black", "c3-d4")
    assert str(refusal) == f"Game 1, move 1, Black: {refusal.cause}"
    assert refusal.cause == "Black must capture: e5xc3. The move is written as 'A5–B4'."


@pytest.mark.parametrize("text", ["", " \n", "Dear Ada,\nno game today.", "{just this}", "1. *"])
def test_text_with_no_game_is_refused(text):
    assert str(only_refusal(text)) == "There is no game or position in this text."


def test_a_file_that_is_not_text_is_refused():
    assert "not plain text" in str(only_refusal(b"PK\3\4\0\0\0\0" + bytes(range(256))))
    assert "not plain text" in str(only_refusal(TEXT.replace("Z", "\0").encode()))


@pytest.mark.parametrize(
    "text", [LOOP, f'FEN: "{LOOP}"\n', f"Puzzle 3\n{LOOP}", f"[FEN {LOOP}]", f'[FEN "{LOOP}"]']
)
def test_a_fen_is_a_game_with_no_moves(text):
    game = only_game(text)
    assert (game.start.fen(), game.moves) == (LOOP, [])


@pytest.mark.parametrize(
    ("text", "turn"),
    [
        ("a1w g7b d4WbB", "w"),
        ("A1w, G7b, D4WbB b", "b"),
        ("a1:w\ng7:b\nd4:WbB\nBlack to move", "b"),
        ("Black to play and win\na1w g7b d4WbB", "b"),
        ("b a1w g7b d4WbB", "b"),
        ("White: a1w d4WbB\nBlack: g7b", "w"),
        ("a1w g7b d4WbB\nBlack pepper", "w"),
    ],
)
def test_position_lists(text, turn):
    assert only_game(text).start == setup(turn, a1="w", g7="b", d4="WbB")


def test_moves_may_follow_a_position_and_positions_each_other():
    text = f"{LOOP} 23... c7xg3\n{LOOP}\n{LOOP}\na1w g7b\n12 a1-b2 g7-f6"
    assert outline(text) == ["c7xe5xg3", "", "", "a1-b2 g7-f6"]


def test_a_diagram_among_the_moves_does_not_split_the_game():
    assert outline(f"c3-d4\n{game_of('c3-d4').position.fen()}\ne5xc3 b2xd4") == [MOVES]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LOOP[:-2], "side to move"),
        (LOOP.replace("Bb", "Bq") + "\n1. c3-d4", "'Bq' on e7 is not a column"),
        (LOOP.replace("/,,,/", "/"), "7 ranks"),
        ("a1w b1b", "'b1' is not a playing square"),
        ("a1w a1b", "a1 twice"),
        ("a1w d4wbw", "alternate"),
        ("a1w g7b d4Wq", "d4Wq"),
        ("d4Wq a1w g7b", "d4Wq"),
        ("a1w g7b\nd4Wq", "d4Wq"),
    ],
)
def test_a_bad_position_is_refused(text, cause):
    assert cause in str(only_refusal(text))


@pytest.mark.parametrize(
    "form", ["{}", "#{}", "https://example.org/lasca/#{}", "Your move: <http://example.org#{}>."]
)
def test_our_own_links(form):
    envelope = link.Envelope("0123456789ab", Color.WHITE, white="Ada")
    fragment = link.write(game_of(MOVES), envelope)
    game = only_game(form.format(fragment))
    assert (main_line(game), game.tags) == (MOVES, {"White": "Ada"})
    for length in (2, 5, 20):
        assert "cut off" in str(only_refusal(form.format(fragment[:length])))


def test_moves_beside_a_link_are_not_dropped():
    assert only_refusal(f"#{link.write(game_of(MOVES))} c5-b4").number == 1


def playlaska_link(game):
    ends = (square for move in game.moves for square in (move.origin, move.target))
    return "https://playlaska.com/?g=" + "".join(chr(97 + SQUARES.index(end)) for end in ends)


def test_playlaska_links():
    game = random_game(3, 40)
    text = f"https://playlaska.com/?lang=en&g=imqiem#board\n{playlaska_link(game)}"
    assert outline(text) == [MOVES, main_line(game)]


@pytest.mark.parametrize(
    ("letters", "cause"), [("imq", "cut off"), ("imzz", "a to y"), ("imol", "must capture: e5xc3")]
)
def test_a_bad_playlaska_link_is_refused(letters, cause):
    refusal = only_refusal(f"playlaska.com/?g={letters}")
    assert cause in refusal.cause
    assert (refusal.move, main_line(refusal.game)) == ("move 1, Black", "c3-d4")


def state(position):
    def stack(column):
        ranks = {"w": "S", "b": "S", "W": "O", "B": "O"}
        return [{"owner": man.upper(), "rank": ranks[man]} for man in reversed(column)]

    board = [
        [f"r{7 - int(square[1])}c{ord(square[0]) - 97}", stack(column)]
        for square, column in position.columns.items()
    ]
    return {"board": board, "toMove": position.turn.value.upper()}


def save(game, shown=-1):
    states = [state(position) for position in game.positions]
    history = {"states": states, "currentIndex": shown % len(states)}
    history["notation"] = ["", *(str(move).upper().replace("X", " × ") for move in game.moves)]
    return {"saveVersion": 3, "rulesetId": "lasca", "current": states[shown], "history": history}


def test_a_stackworks_save():
    game = random_game(2)
    assert only_game(json.dumps(save(game), indent=2)).moves == game.moves
    assert only_game(f"```json\n{json.dumps(save(game))}\n```\n").moves == game.moves


def test_a_save_of_one_position():
    text = """{"toMove": "B", "board": [["r1c3", [
        {"owner": "W", "rank": "O"}, {"owner": "B", "rank": "S"}]]]}"""
    assert only_game(text).start == setup("b", d6="bW")


def test_a_save_keeps_undone_moves_and_a_resignation():
    data = save(game_of(MOVES), shown=1)
    data["history"]["states"][-1]["forcedGameOver"] = {"winner": "W", "reasonCode": "RESIGN"}
    game = only_game(json.dumps(data))
    assert (main_line(game), game.declared) == (
        MOVES,
        Outcome(Termination.RESIGNATION, Color.WHITE),
    )
    assert "saved here" in game.root.children[0].comment


@pytest.mark.parametrize(
    ("code", "termination"), [("RESIGN", Termination.RESIGNATION), ("TIMEOUT", Termination.TIME)]
)
def test_a_save_that_ends_by_repeating_its_last_position(code, termination):
    data = save(game_of(MOVES)) | {"playerNames": {"W": "Ada", "B": "Ben"}}
    data["current"] = data["current"] | {"forcedGameOver": {"winner": "W", "reasonCode": code}}
    data["history"]["states"].append(data["current"])
    data["history"]["notation"].append(code.lower())
    data["history"]["currentIndex"] += 1
    game = only_game(json.dumps(data))
    assert (main_line(game), game.declared) == (MOVES, Outcome(termination, Color.WHITE))
    assert (game.tags, game.end.comment) == ({"White": "Ada", "Black": "Ben"}, "")


def test_a_saved_loop_is_told_by_its_notation():
    game = game_of("c1xe3xc5xa3xc1", setup(c1="W", b2="b", b4="b", d2="b", d4="b"))
    data = save(game)
    assert only_game(json.dumps(data)).moves == game.moves
    del data["history"]["notation"]
    assert "c1xa3xc5xe3xc1 or c1xe3xc5xa3xc1" in only_refusal(json.dumps(data)).cause


def test_bad_saves_are_refused():
    data = save(game_of(MOVES))
    assert "cut off" in only_refusal(json.dumps(data)[:-9]).cause
    assert "not of Lasca" in only_refusal(json.dumps(data | {"boardSize": 8})).cause
    assert "not a saved game from StackWorks" in only_refusal('{"name": "lasca"}').cause
    assert "StackWorks" in only_refusal('{"a":' + "[" * 100_000).cause
    del data["history"]["states"][2]
    refusal = only_refusal(json.dumps(data))
    assert (refusal.move, main_line(refusal.game)) == ("move 1, Black", "c3-d4")


def test_the_limit_on_size(monkeypatch):
    assert "20 MB" in str(only_refusal(MOVES.ljust(20 * 1024 * 1024 + 1).encode()))
    assert MAX_BYTES == 20 * 1024 * 1024
    monkeypatch.setattr("lasca.notation.decoding.MAX_BYTES", 100)  # Quicker to reach.
    assert (outline(MOVES.ljust(100)), outline(MOVES.ljust(101))) == ([MOVES], [0])


def test_a_huge_comment_full_of_moves_is_only_text():
    comment = "c3-d4 e5xc3 " * 170_000 + "end"
    game = only_game(f"1. a3-b4 {{{comment}}} c5xa3")
    assert (main_line(game), game.root.children[0].comment) == ("a3-b4 c5xa3", comment)


def test_the_limit_on_length_and_progress_within_a_game():
    readings = list(read_games(write_pdn(shuffling_game(5000))))
    shares = [reading.done for reading in readings]
    assert len(shares) > 10
    assert shares == sorted(shares)
    assert (shares[-1], len(readings[-1].game.moves)) == (1, 5000)
    assert "2,500 moves for each side" in only_refusal(write_pdn(shuffling_game(5001))).cause


def test_the_limit_on_nesting():
    assert len(only_game("c3-d4 " + "(a3-b4 " * 100 + ")" * 100).root.children) == 101
    assert "100 deep" in only_refusal("c3-d4 " + "(a3-b4 " * 101 + ")" * 101).cause


def test_the_limit_on_variations(monkeypatch):
    monkeypatch.setattr("lasca.notation.builder.MAX_MOVES", 5)
    assert outline("c3-d4 " + "(a3-b4)" * 4) == ["c3-d4"]
    assert "at most 100,000 moves" in only_refusal("c3-d4 " + "(a3-b4)" * 5).cause


def test_games_are_read_only_as_they_are_asked_for():
    first = next(read_games(write_pdn(Game()) * 1000))
    assert first.game.start == Position()
    assert first.done < 0.002


def test_the_public_names_are_those_in_the_manual():
    manual = MANUAL.read_text(encoding="utf-8")
    documented = re.findall(r"^\| `(\w+)", manual.partition("## From Python")[2], re.MULTILINE)
    assert sorted(documented) == sorted(notation.__all__)
    assert all(callable(getattr(notation, name)) for name in documented)


def test_the_game_in_the_manual():
    example = MANUAL.read_text(encoding="utf-8").partition("## PDN")[2].split("```\n")[1]
    assert write_pdn(only_game(example)) == example
