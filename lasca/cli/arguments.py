"""Arguments that several commands share."""

import argparse
from collections.abc import Callable

from lasca import LascaError, Position
from lasca.rules.errors import quoted


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a whole number from {least} to {most}"
            )
        return int(text)

    return convert


def add_position(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--fen",
        dest="position",
        metavar="F",
        type=_position,
        default=Position(),
        help="the position to start from (default: a new game)",
    )


def _position(fen: str) -> Position:
    try:
        return Position.from_fen(fen)
    except LascaError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
