"""Reading the file of games that a command is given."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from lasca import LascaError
from lasca.cli.output import tell
from lasca.message import Message
from lasca.notation.errors import MAX_BYTES
from lasca.notation.reader import Reading, read_games
from lasca.rules.errors import quoted


def add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        help="the file's encoding, such as windows-1251, if names come out wrong without it",
    )


def games_in(args: argparse.Namespace) -> Iterator[Reading]:
    """Yield each game or error in `args.file`, and report any guesses on standard error."""
    named, is_first = getattr(args, "encoding", None), True
    for reading in read_games(read_file(args.file), named):
        if is_first and not (named or reading.is_unicode):
            taken = _name_of(reading.encoding)
            tell(args, f"The file was read as {taken}. If names look wrong, give --encoding.")
        is_first = False
        for doubt in reading.doubts:
            tell(args, doubt)
        if reading.game or reading.error:
            yield reading


def read_file(name: str) -> bytes:
    # One byte over the limit is enough to refuse a file, however large.
    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise LascaError(
            Message("Cannot read {name}: {reason}.", name=quoted(name, 200), reason=error.strerror)
        ) from error


def _name_of(codec: str) -> str:
    """The codec's everyday name, in a spelling that --encoding takes."""
    return codec.replace("cp125", "windows-125").replace("_", "-")
