"""Run the engine on standard input and output, with a protocol like UCI."""

import argparse
import sys


def configure(parser: argparse.ArgumentParser) -> None:
    """Add no arguments, since options are set through the protocol."""


def run(args: argparse.Namespace) -> None:
    from lasca.engine.protocol import serve  # Other commands need not load the search.

    # The input is opened afresh, because Python aborts if a thread is reading `sys.stdin` at exit.
    lines = open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False)  # noqa: SIM115
    serve(lines, lambda line: print(line, flush=True))
