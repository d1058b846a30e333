import queue
import subprocess
import sys
import threading

import pytest

from lasca import Move, Position
from lasca.engine import Engine, Opponent
from lasca.engine.book import shipped_book
from lasca.engine.clock import seconds_for_move
from lasca.engine.levels import LEVELS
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
        "MultiPV",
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
    replies = talk("setoption name multipv value 3", "go depth 2")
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
        move = Opponent(2, seed=seed).choose(game_of(MOVES))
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
        ("go searchmoves e2e4", "not a move"),
        ("go searchmoves a3-b4", "Black"),
        ("go wtime 1000", "needs btime"),
        ("setoption name Level value 12", "from 0 to 11"),
        ("setoption name Book value maybe", "true or false"),
        ("setoption name Hash value 1", "not an option"),
        ("setoption name Lines value 3", "try Level, MultiPV, Seed or Book"),
        ("setoption Level 3", "setoption name"),
    ],
)
def test_a_bad_line_is_explained_and_changes_nothing(line, cause):
    error, *replies = talk(f"position startpos moves {MOVES}", line, "go depth 2")
    assert error.startswith("info string error: ")
    assert cause in error
    assert replies[-1] == talk(f"position startpos moves {MOVES}", "go depth 2")[-1]


class Conversation:
    """An engine whose input stays open."""

    def __init__(self, *first):
        self.lines, self.replies = queue.Queue(), queue.Queue()
        arguments = iter(self.lines.get, None), self.replies.put
        self.engine = threading.Thread(target=serve, args=arguments, daemon=True)
        self.engine.start()
        self.send(*first)

    def send(self, *lines):
        for line in lines:
            self.lines.put(line)

    def expect(self, awaited):
        while not (reply := self.replies.get(timeout=60)).startswith(awaited):
            assert reply.startswith("info depth")

    def quit(self, *then):
        self.send("quit", *then)
        self.engine.join(60)
        assert not self.engine.is_alive()


@pytest.mark.parametrize("first", ["go movetime 600000", "go depth 99"])
@pytest.mark.parametrize("second", ["", "ucinewgame", "go movetime 600000", "go infinite"])
def test_it_listens_whatever_is_waiting(first, second):
    engine = Conversation(first, second, "isready")
    engine.expect("readyok")
    engine.send("stop")
    for _ in range(1 + second.startswith("go")):
        engine.expect("bestmove")
    engine.send(first, second)
    engine.quit()
    engine.expect("bestmove")


def test_quit_is_obeyed_when_a_program_then_closes_the_input():
    engine = Conversation("go depth 99", "ucinewgame", "isready")
    engine.expect("readyok")
    engine.quit(None)


@pytest.mark.parametrize(
    ("go", "release"), [("go infinite depth 2", "stop"), ("go ponder depth 2", "ponderhit")]
)
def test_a_move_is_held_back_until_it_is_asked_for(go, release):
    engine = Conversation(go)
    engine.expect("info depth 2")
    engine.send("isready")
    engine.expect("readyok")
    engine.send(release)
    engine.expect("bestmove")
    engine.quit()


def test_the_time_of_a_pondering_search_runs_from_ponderhit():
    engine = Conversation("go ponder movetime 0")
    engine.expect("info depth 4")
    engine.send("ponderhit")
    engine.expect("bestmove")
    engine.quit()


@pytest.mark.parametrize(
    "limits",
    [
        *("", "infinite", "ponder", "movetime 0", "mate 2", "wtime 90 btime 90 movestogo 0"),
        *("searchmoves", "searchmoves a3-b4", "ponder wtime 600000", "depth 0", "quickly"),
    ],
)
@pytest.mark.parametrize("level", [0, 3])
def test_every_go_ends_in_one_legal_move(limits, level):
    *before, last = talk(f"setoption name Level value {level}", f"go {limits}")
    assert Move.parse(last.removeprefix("bestmove ")) in Position().legal_moves()
    assert all(reply.startswith("info") for reply in before)
    assert any("error" in reply for reply in before) == (limits in ("depth 0", "quickly"))


@pytest.mark.parametrize("option", ["Book value true", "Level value 9", "MultiPV value 5"])
def test_searchmoves_allows_no_other(option):
    for move in Position().legal_moves():
        replies = talk(f"setoption name {option}", f"go searchmoves {move} depth 2")
        assert replies[-1] == f"bestmove {move}"


def test_mate_finds_a_win():
    replies = talk("position fen WWWwB,,,/,,wWBb/,,WwbBBBBB,/,,/,BBWWw,,/,,/,,, w", "go mate 2")
    assert " score mate 2 " in replies[-2]


def test_the_searches_of_a_file_reach_their_limits():
    replies = talk("go nodes 50000", "go nodes 900", "ucinewgame")
    lasts = [replies[at - 1] for at, reply in enumerate(replies) if reply.startswith("bestmove")]
    assert [info.split(" nodes ")[1].split()[0] for info in lasts] == ["50000", "900"]


@pytest.mark.parametrize("limit", ["movetime 600000", "depth 99", "nodes 999999999"])
def test_quit_stops_every_search_of_a_file(limit):
    replies = talk(f"go {limit}", f"go {limit}", "ucinewgame", "quit", "go depth 1")
    assert sum(reply.startswith("bestmove") for reply in replies) == 2


def test_the_command_quits_cleanly_while_its_input_is_open():
    command, pipe = [sys.executable, "-m", "lasca", "engine"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0) as engine:
        engine.stdin.write(b"\xef\xbb\xbfgo depth 99\r\nucinewgame\r\nquit\r\n")
        assert engine.wait(60) == 0
        assert engine.stdout.read().splitlines()[-1].startswith(b"bestmove")
        assert engine.stderr.read() == b""


def test_the_command_survives_bytes_that_are_not_text():
    command = [sys.executable, "-m", "lasca", "engine"]
    replies = subprocess.check_output(command, input=b"\xff\xfe\ngo nodes 50\n").splitlines()
    assert replies[0].startswith(b"info string error")
    assert replies[-1].startswith(b"bestmove")
