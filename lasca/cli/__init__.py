"""The `lasca` command. Each module named in COMMANDS has `configure(parser)` and `run(args)`."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from lasca import LascaError, __version__
from lasca.cli import analyse, bench, convert, engine, perft, play, puzzles, review, serve

COMMANDS = [
    convert,
    analyse,
    review,
    serve,
    play,
    puzzles,
    perft,
    engine,
    bench,
]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="lasca", description="Play and study Lasca.")
    parser.add_argument("--version", action="version", version=f"lasca {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for module in COMMANDS:
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    try:
        return args.run(args) or 0
    except LascaError as error:
        print(f"lasca {args.command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as after `| head`. Keep Python from complaining as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
