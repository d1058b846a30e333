"""Count the lines of play to a given depth, to check a move generator."""

import argparse

from lasca.cli.arguments import add_position, whole_number
from lasca.rules.position import perft


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("depth", metavar="DEPTH", type=whole_number(0, 100), help="in plies")
    add_position(parser)


def run(args: argparse.Namespace) -> None:
    total = 0 if args.depth else 1
    for move in args.position.legal_moves() if args.depth else []:
        count = perft(args.position.play(move), args.depth - 1)
        print(f"{move}: {count}", flush=True)
        total += count
    print(total)
