"""Run the engine on standard input and output, with a protocol like UCI."""

import argparse
import io
import sys


def configure(parser: argparse.ArgumentParser) -> None:
    """There are no arguments: options are set through the protocol."""


def run(args: argparse.Namespace) -> None:
    from lasca.engine.protocol import serve  # Other commands need not load the search.

    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    serve(sys.stdin, lambda line: print(line, flush=True))
