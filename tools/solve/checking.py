"""Running the compiled checker on a proof file."""

import subprocess
from pathlib import Path

from lasca.proof.checker import Extent
from lasca.proof.proof import ProofError
from tools.solve.compiled import compiled


def check(path: Path) -> Extent:
    """Measure the proof in a file, or raise `ProofError` if it does not hold."""
    with path.open("rb") as file:
        ran = subprocess.run([compiled("checker.c")], stdin=file, capture_output=True, text=True)
    if ran.returncode:
        raise ProofError(ran.stderr.strip() or f"The checker ended with status {ran.returncode}.")
    return Extent(*map(int, ran.stdout.split()))
