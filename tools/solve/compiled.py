"""Compiling the C in `c/`, once for each version of it."""

import os
import subprocess
import zlib
from functools import cache
from pathlib import Path

SOURCES = Path(__file__).with_name("c")
WORK = Path(__file__).parents[2] / "training-data" / "solve"
# Floating-point sums may be reordered, which only training notices: the search counts in integers.
_FLAGS = (
    "-std=gnu11 -O3 -march=native -fno-math-errno -fno-trapping-math -fno-signed-zeros"
    " -fassociative-math"
)


@cache
def compiled(name: str, *flags: str) -> Path:
    """The program or library that `cc` makes of a source file on this machine."""
    version = zlib.crc32(b"".join(path.read_bytes() for path in sorted(SOURCES.iterdir())))
    made = WORK / f"{Path(name).stem}-{version:08x}"
    if not made.exists():
        WORK.mkdir(parents=True, exist_ok=True)
        unfinished = made.with_suffix(f".{os.getpid()}")
        command = ["cc", *_FLAGS.split(), *flags, str(SOURCES / name), "-o", str(unfinished), "-lm"]
        subprocess.run(command, check=True)
        unfinished.replace(made)
    return made
