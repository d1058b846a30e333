"""Search fixed positions, and print the nodes (a signature of the engine) and the speed."""

import argparse

from lasca.cli.arguments import whole_number


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--depth", metavar="D", type=whole_number(1, 30), help="in plies")


def run(args: argparse.Namespace) -> None:
    from lasca.engine.bench import DEPTH, bench  # Other commands need not load the search.

    nodes, seconds = bench(args.depth or DEPTH)
    print(f"{nodes} nodes {nodes / seconds:.0f} nodes/s")
