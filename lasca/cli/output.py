"""Writing to standard output and standard error."""

import argparse
import io
import sys


def tell(args: argparse.Namespace, news: object) -> None:
    """Write a line to standard error, under the command's name."""
    print(f"lasca {args.command}: {news}", file=sys.stderr)


def write_utf_8() -> None:
    """Make standard output UTF-8, whatever the locale."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
