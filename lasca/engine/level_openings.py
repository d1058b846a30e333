"""Openings after which the book finds the two sides level, for games that start by lot."""

from functools import cache
from pathlib import Path

from lasca.rules.move import Move

FILE = Path(__file__).with_suffix(".txt")  # Written by tools/level_openings.py.


@cache
def level_openings() -> tuple[tuple[Move, ...], ...]:
    """Lines from the usual start, shortest first. Each ends where no capture is pending."""
    lines = FILE.read_text(encoding="utf-8").splitlines()
    return tuple(tuple(map(Move.parse, line.split())) for line in lines)
