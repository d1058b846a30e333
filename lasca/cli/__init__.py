"""The `lasca` command. Each module named in COMMANDS has `configure(parser)` and `run(args)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn, TextIO

from lasca import LascaError, __version__
from lasca.cli import (
    analyse,
    bench,
    convert,
    engine,
    match,
    perft,
    play,
    prove,
    puzzles,
    relay,
    review,
    serve,
    table,
)

COMMANDS = [
    convert,
    table,
    analyse,
    prove,
    review,
    serve,
    relay,
    play,
    puzzles,
    perft,
    engine,
    match,
    bench,
]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")

    def _print_message(self, message: str, file: Any = None) -> None:
        (file or sys.stderr).write(message)  # argparse's method would ignore a write error.


def main(argv: Sequence[str] | None = None) -> int:
    name = "lasca"
    try:
        _check_streams()
        try:
            args = _parser().parse_args(argv)
            name = f"lasca {args.command}"
            return args.run(args) or 0
        finally:
            sys.stdout.flush()  # A write error can be reported here, but not at exit.
    except LascaError as error:
        return _fail(f"{name}: {error}")
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _discard(sys.stdout)
        return 141  # The reader has all that it wants, as after `| head`.
    except OSError as error:
        _discard(sys.stdout)
        place = f"Cannot use {error.filename!r}" if error.filename else "Input or output failed"
        return _fail(f"{name}: {place}: {error.strerror or error}.")


def _parser() -> _Parser:
    parser = _Parser(prog="lasca", description="Play and study Lasca.")
    parser.add_argument("--version", action="version", version=f"lasca {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for module in COMMANDS:
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser


def _check_streams() -> None:
    """Replace or refuse any stream that was closed before Python started, and so is None."""
    sys.stdin = sys.stdin or Path(os.devnull).open()  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115
    if not sys.stdout:
        raise LascaError("Standard output is closed.")
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _fail(message: str) -> int:
    try:
        print(message, file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)
    return 1


def _discard(stream: TextIO) -> None:
    """Drop what could not be written. Otherwise Python retries at exit and prints an error."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
