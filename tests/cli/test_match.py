import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import lasca
from lasca import Color, Termination
from lasca.cli import main
from lasca.notation import read_games

PYTHON = shlex.quote(sys.executable)
BOTS = """
import os, pathlib, random, time

def luck(game):
    print("bestmove a1-b2")
    move = random.choice(game.position.legal_moves())
    game.undo()
    return str(move)

def illegal(game): return "a1xc3xe5xg7"
def nonsense(game): return "e2e4"
def silent(game): pass
def crash(game): return 1 / 0
def die(game): os._exit(7)

def stuck(game):
    print(os.getpid(), flush=True)
    while True: time.sleep(1)

def hang_once(game):
    if not (mark := pathlib.Path("pid")).exists():
        mark.write_text(str(os.getpid()))
        while True: pass
    return game.position.legal_moves()[0]
"""
# It repeats its first answer, at once or only when it is asked again, or else gives no other.
ECHO = """
import sys
from lasca import Game

answers = []
for line in sys.stdin:
    match line.split():
        case ["position", _, _, *moves]:
            game = Game()
            for move in moves:
                game.play(move)
        case ["go", when]:
            answers.append(f"bestmove {game.position.legal_moves()[0]}")
            if len(answers) == {"early": 1, "late": 2, "only": 2}[when]:
                print(answers[0], flush=True)
            if when != "only" or len(answers) == 1:
                print(answers[-1], flush=True)
"""


@pytest.fixture
def match(tmp_path, monkeypatch, capfd):
    """Plays in a folder that has bots.py, and gives the output and the games."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(lasca.__file__).parents[1]))
    Path("bots.py").write_text(BOTS)
    Path("echo.py").write_text(ECHO)

    def play(*arguments, status=0):
        file = Path("games.pdn")
        file.unlink(missing_ok=True)
        assert main(["match", "--pairs", "1", "--pdn", str(file), *arguments]) == status
        readings = read_games(file.read_bytes()) if status == 0 else []
        return capfd.readouterr(), [reading.game for reading in readings if reading.game]

    return play


def test_levels_play_each_opening_with_both_colours(match):
    said, games = match("level:1", "level:3", "--pairs", "2")
    assert [game.tags["White"] for game in games] == ["level:1", "level:3"] * 2
    assert games[0].moves[:4] == games[1].moves[:4]
    assert games[0].moves[:12] != games[2].moves[:12]
    winners = [game.tags.get(str(game.outcome.winner)) for game in games]
    counts = map(winners.count, ["level:1", None, "level:3"])
    assert said.out.startswith("level:1 against level:3: +{} ={} -{}: ".format(*counts))
    assert "4/4 games" in said.err


def test_a_function_may_print_and_change_its_game_and_the_seed_repeats_its_luck(match):
    def moves(*arguments):
        said, games = match(*arguments, "random")
        assert "forfeits" not in said.out
        return [game.moves for game in games]

    assert moves("bots.py:luck") == moves("python:bots:luck") != moves("--seed=1", "bots.py:luck")


def test_a_command_plays_with_its_own_limits(match):
    engine = f"command:{PYTHON} -m lasca engine"
    said, _ = match("random", engine, "--go", "unused", "--go", "nodes 100")
    assert ": +0 =0 -2: " in said.out


@pytest.mark.parametrize(
    ("player", "reason"),
    [
        ("bots.py:illegal", "It played a1xc3xe5xg7, which is illegal."),
        ("bots.py:nonsense", "'e2e4' is not a move."),
        ("bots.py:silent", "It returned None, which is not a move."),
        ("bots.py:crash", "It raised ZeroDivisionError: division by zero."),
        ("bots.py:die", "It exited with 7."),
        (f"command:{PYTHON} -c pass", "It exited with 0."),
    ],
)
def test_a_fault_loses_the_game_with_its_reason(match, player, reason):
    said, games = match(player, "random")
    assert [game.outcome.winner for game in games] == [Color.BLACK, Color.WHITE]
    for number, game in enumerate(games, 1):
        assert f"Game {number}: {player} forfeits. {reason}" in said.out
        assert game.tags["Forfeit"].startswith(reason)


def test_a_hang_loses_only_that_game_and_its_process_is_ended(match):
    said, (first, second) = match("bots.py:hang_once", "random", "--timeout", "1.5")
    assert "Game 1: bots.py:hang_once forfeits. It gave no answer in 1.5 s." in said.out
    assert (first.outcome.termination, first.outcome.winner) == (Termination.TIME, Color.BLACK)
    assert "Forfeit" not in second.tags
    with pytest.raises(ProcessLookupError):
        os.kill(int(Path("pid").read_text()), 0)


@pytest.mark.parametrize("when", ["early", "late"])
def test_an_answer_given_twice_costs_no_game(match, when):
    said, games = match(f"command:{PYTHON} echo.py", "random", "--pairs", "2", "--go", when)
    assert len(games) == 4
    assert "forfeits" not in said.out


def test_an_old_answer_with_none_after_it_is_an_illegal_move(match):
    said, _ = match(f"command:{PYTHON} echo.py", "random", "--go", "only", "--timeout", "2")
    assert "which is illegal" in said.out


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_stuck_player_ends_with_the_match(match, name):
    command = [sys.executable, "-m", "lasca", "match", "bots.py:stuck", "random", "--timeout=600"]
    with subprocess.Popen(command, stdout=-1, stderr=-1, text=True) as running:
        assert running.stderr.readline().strip().isdecimal()
        running.send_signal(signal.Signals[name])
        # The player holds standard error open for as long as it lives.
        printed, _ = running.communicate(timeout=60)
    if name != "SIGKILL":
        assert printed == "bots.py:stuck against random: +0 =0 -0: no pair was finished\n"
        assert running.returncode == 128 + signal.Signals[name]


def test_endless_talk_is_a_hang(match):
    said, _ = match(f"command:{PYTHON} -c 'while 1: print(1)'", "random", "--timeout", "0.2")
    assert said.out.count("It gave no answer in 0.2 s.") == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["level:12"], "'level:12' is not a player"),
        (["bots.py"], "bot.py:choose"),
        (["bot.py:choose"], "There is no such file."),
        (["bots.py:choose"], "It has no function called choose."),
        (["command:./absent"], "Cannot run './absent': No such file"),
        (["command:'open"], "No closing quotation"),
        (["random", "--pdn", "absent/games.pdn"], "'absent/games.pdn': No such file"),
    ],
)
def test_a_slip_is_named_before_any_game(match, arguments, cause):
    said, _ = match("random", *arguments, status=1)
    assert cause in said.err
    assert not said.out
