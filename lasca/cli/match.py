"""Play a match between two programs: levels, commands or Python functions."""

import argparse
import os
import shlex
import shutil
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import date
from itertools import islice
from pathlib import Path
from typing import TextIO

from lasca import Color, Game, LascaError
from lasca.arena.games import games, openings, points
from lasca.arena.players import Contestant, LevelPlayer, RandomMover
from lasca.arena.program import Function, Program
from lasca.arena.score import Score
from lasca.cli.arguments import whole_number
from lasca.engine.levels import ALL_LEVELS
from lasca.notation import pdn
from lasca.rules.errors import quoted

PLAYERS = f"""\
A player is one of:
  level:3                 one of the app's opponents, from 1 to {len(ALL_LEVELS)}
  bot.py:choose           a function that takes a Game and returns a move
  python:my.bot:choose    the same, from a module that can be imported
  "command:./engine -x"   a program that speaks the protocol of `lasca engine`
  random                  any legal move"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog, parser.formatter_class = PLAYERS, argparse.RawDescriptionHelpFormatter
    parser.add_argument("players", nargs=2, metavar="PLAYER")
    parser.add_argument(
        "--pairs",
        metavar="N",
        type=whole_number(1, 100_000),
        default=10,
        help="how many openings to play, each with both colours (default: 10)",
    )
    parser.add_argument("--pdn", metavar="FILE", type=Path, help="add the games to this file")
    parser.add_argument(
        "--go",
        metavar="LIMITS",
        action="append",
        help="what follows `go` for a command; give it twice for one each (default: movetime 100)",
    )
    parser.add_argument(
        "--timeout",
        metavar="SECONDS",
        type=_seconds,
        default=10,
        help="how long a command or function may take over a move (default: 10)",
    )
    parser.add_argument(
        "--seed",
        metavar="N",
        type=whole_number(0, 2**31 - 1),
        default=0,
        help="decides the openings and the players' luck (default: 0)",
    )


def run(args: argparse.Namespace) -> None:
    limits = args.go or ["movetime 100"]
    if len(limits) > 2:
        raise LascaError("Give --go once for both players, or twice for one each.")
    with _tidy_exit_on_signals(), ExitStack() as stack:
        first, second = (
            read_player(text, go, args.timeout, stack)
            for text, go in zip(args.players, (limits[0], limits[-1]), strict=True)
        )
        file = args.pdn and stack.enter_context(args.pdn.open("a", 1, "utf-8", "replace"))
        played = games(first, second, islice(openings(args.seed), args.pairs), args.seed)
        _report(played, args.players, 2 * args.pairs, file)


@contextmanager
def _tidy_exit_on_signals() -> Iterator[None]:
    """Treat `kill` or a closed terminal like Ctrl-C: stop the players and print the score."""

    def leave(number: int, frame: object) -> None:
        for each in endings:  # A second signal must not cut the tidying short.
            signal.signal(each, signal.SIG_IGN)
        raise SystemExit(128 + number)

    # Windows has no SIGHUP, and `nohup` asks for it to be ignored.
    known = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    endings = [each for each in known if signal.getsignal(each) == signal.SIG_DFL]
    for each in endings:
        signal.signal(each, leave)
    try:
        yield
    finally:
        for each in endings:
            signal.signal(each, signal.SIG_DFL)


def read_player(text: str, go: str, timeout: float, stack: ExitStack) -> Contestant:
    """The player that the text names. The stack ends its process, if it has one."""
    match text.split(":", 1):
        case ["random"]:
            return RandomMover()
        case ["level", number] if number in [str(level.number) for level in ALL_LEVELS]:
            return LevelPlayer(int(number))
        case ["command", command] if command.strip():
            program = Program(_words(command), " ".join(go.split()), timeout)
        case ["python", name] if ":" in name:
            program = Function(name, timeout)
        case _ if ".py:" in text:
            program = Function(text, timeout)
        case _:
            raise LascaError(f"{quoted(text, 200)} is not a player. {PLAYERS}")
    stack.callback(program.close)
    return program


def _report(
    played: Iterator[tuple[Game, Color]], names: list[str], total: int, file: TextIO | None
) -> None:
    score, results = Score(), []
    try:
        for number, (game, side) in enumerate(played, 1):
            players = {side: names[0], side.opponent: names[1]}
            if file:
                game.tags |= {str(color): name for color, name in players.items()}
                game.tags |= {"Event": "lasca match", "Round": str(number)}
                game.tags["Date"] = f"{date.today():%Y.%m.%d}"
                file.write(pdn.write(game) + "\n")
            if reason := game.tags.get("Forfeit"):
                _show_progress("")
                print(
                    f"Game {number}: {players[game.position.turn]} forfeits. {reason}", flush=True
                )
            results.append(points(game, side))
            if side is Color.BLACK:
                score.pairs.append((results[-2], results[-1]))
                _show_progress(f"{number}/{total} games, {score}", lasting=10 * number % total < 20)
    finally:
        # The score is printed even after Ctrl-C, so that a long match is not wasted.
        with suppress(OSError):  # The terminal may have closed while the score goes to a file.
            _show_progress("")
        unpaired = "+{} ={} -{}: no pair was finished".format(*map(results.count, (1, 0.5, 0)))
        print(f"{names[0]} against {names[1]}: {score if score.pairs else unpaired}", flush=True)


def _show_progress(line: str, lasting: bool = False) -> None:
    """Show a line in a terminal, in place of the last. A log gets only the lasting ones."""
    if sys.stderr.isatty():
        line = line[: shutil.get_terminal_size().columns - 1]
        print(f"\r{line}\x1b[K", end="", file=sys.stderr, flush=True)
    elif lasting:
        print(line, file=sys.stderr, flush=True)


def _words(command: str) -> list[str]:
    try:
        # On Windows a backslash belongs to the path.
        return shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise LascaError(f"Cannot read the command {quoted(command, 200)}: {error}.") from None


def _seconds(text: str) -> float:
    try:
        if 0 < (seconds := float(text)) <= 1e6:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")
