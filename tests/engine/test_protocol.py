import queue
import subprocess
import sys
import threading

import pytest

from lasca import Move, Position
from lasca.engine import Engine
from lasca.engine.book import shipped_book
from lasca.engine.clock import seconds_for_move
from lasca.engine.levels import LEVELS
from lasca.engine.opponent import Opponent, finish
from lasca.engine.protocol import serve
from tests.support import game_of, setup

MOVES = "c3-d4 e5xc3 b2xd4"


def talk(*lines):
    replies = []
    serve(lines, replies.append)
    return replies


def test_handshake():
    replies = talk("uci", "", "isready")
    assert [reply.split()[2] for reply in replies if reply.startswith("option")] == [
        "Level",
        "Lines",
        "Seed",
        "Book",
    ]
    assert replies[-2:] == ["uciok", "readyok"]


def test_a_search_agrees_with_the_api_and_repeats_after_a_new_game():
    search = f"position startpos moves {MOVES}", "go nodes 3000"
    replies = talk(*search, "ucinewgame", *search)
    line = Engine().analyse(game_of(MOVES), nodes=3000).lines[0]
    ends = [at for at, reply in enumerate(replies) if reply == f"bestmove {line.moves[0]}"]
    assert len(ends) == 2
    for end in ends:
        assert f"score cp {line.score} nodes 3000 " in replies[end - 1]
        assert replies[end - 1].endswith(" pv " + " ".join(map(str, line.moves)))


def test_several_lines():
    replies = talk("setoption name lines value 3", "go depth 2")
    assert [reply.split()[4] for reply in replies if reply.startswith("info depth 2")] == [
        "1",
        "2",
        "3",
    ]


def test_a_proved_win_and_a_finished_game():
    fen = setup(c3="w", d4="b").fen()
    replies = talk(
        f"position fen {fen}", "go depth 5", f"position fen {fen} moves c3xe5", "go depth 5"
    )
    assert "score mate 1 " in replies[0]
    assert replies[-2:] == ["bestmove c3xe5", "bestmove none"]


def test_the_history_counts():
    position = f"position fen {setup(a1='W', g7='BBBww').fen()} moves a1-b2 g7-f6 b2-a1 f6-g7"
    assert "score cp 0 " in talk(position, "go depth 3")[-2]


def test_a_level_plays_as_it_does_in_the_app():
    for seed in range(4):
        options = "setoption name Level value 2", f"setoption name Seed value {seed}"
        move = finish(Opponent().choose(game_of(MOVES).end, LEVELS[1], seed))
        assert talk(*options, f"position startpos moves {MOVES}", "go") == [f"bestmove {move}"]


def test_the_book():
    move = shipped_book().choose(Position(), LEVELS[-1].book_margin, 0)
    assert talk("setoption name Book value true", "go depth 3") == [
        "info string book",
        f"bestmove {move}",
    ]


@pytest.mark.parametrize(
    "go", ["go movetime 5", "go wtime 100 btime 9999999 winc 10", "go wtime -5"]
)
def test_times(go):
    assert Move.parse(talk(go)[-1].removeprefix("bestmove ")) in Position().legal_moves()


@pytest.mark.parametrize(("left", "increment"), [(0.2, 0), (1, 30), (60, 0), (600, 5)])
def test_a_clock_never_runs_out(left, increment):
    assert 0 < seconds_for_move(left, increment) < 0.7 * left
    assert seconds_for_move(left, increment, moves_to_go=1) < 0.7 * left


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "not a command"),
        ("position", "startpos"),
        ("position fen 1/2 w", "7 ranks"),
        ("position startpos moves c3-d4 a5-b4", "a5-b4"),
        ("position startpos moves e2e4", "not a move"),
        ("go nodes", "nodes is a whole number"),
        ("go depth 0", "depth is a whole number"),
        ("go nodes ²", "nodes is a whole number"),
        ("go quickly", "not a limit"),
        ("go wtime 1000", "needs btime"),
        ("setoption name Level value 11", "from 0 to 10"),
        ("setoption name Book value maybe", "true or false"),
        ("setoption name Hash value 1", "not an option"),
        ("setoption Level 3", "setoption name"),
    ],
)
def test_a_bad_line_is_explained_and_changes_nothing(line, cause):
    error, *replies = talk(f"position startpos moves {MOVES}", line, "go depth 2")
    assert error.startswith("info string error: ")
    assert cause in error
    assert replies[-1] == talk(f"position startpos moves {MOVES}", "go depth 2")[-1]


def test_an_endless_search_answers_isready_and_stop():
    lines, replies = queue.Queue(), queue.Queue()
    engine = threading.Thread(target=serve, args=(iter(lines.get, None), replies.put), daemon=True)
    engine.start()
    for line, awaited in [
        ("go infinite", "info depth 3"),
        ("isready", "readyok"),
        ("stop", "bestmove"),
    ]:
        lines.put(line)
        while not (reply := replies.get(timeout=60)).startswith(awaited):
            assert reply.startswith("info")
    lines.put("quit")
    engine.join(60)
    assert not engine.is_alive()


def test_the_command_survives_bytes_that_are_not_text():
    command = [sys.executable, "-m", "lasca", "engine"]
    replies = subprocess.check_output(command, input=b"\xff\xfe\ngo nodes 50\n").splitlines()
    assert replies[0].startswith(b"info string error")
    assert replies[-1].startswith(b"bestmove")
