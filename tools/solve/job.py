"""One job: try to prove a claim in memory, and check the proof before it counts."""

import math
import zlib
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from lasca import Move, Position
from lasca.engine.book import shipped_book
from lasca.proof.proof import Proof
from tools.solve import checking, prover, weights
from tools.solve.compiled import SOURCES
from tools.solve.tree import Claim, Row, State
from tools.solve.tuning import NAT, TUNING

_FIRST_STAGE = 250_000
_NODES_A_SLOT = 6  # About how many nodes a full graph has taken, for each of its slots.
_NEVER = 99.0  # The forecast for a claim that is false.
_NODES_A_POSITION = 2.5  # As a logarithm, for each position that the network expects in a proof.


@cache
def version() -> str:
    """A name for the network, the numbers and the code that decide which proof a job finds."""
    files = [weights.FILE, *(SOURCES / f"{name}.h" for name in ("board", "network", "search"))]
    contents = b"".join(map(Path.read_bytes, files)) + repr(TUNING).encode()
    return f"{zlib.crc32(contents):08x}"


@cache
def _prepare() -> None:
    prover.prepare(weights.read())


def forecast(report: prover.Report) -> float:
    """The logarithm of the nodes that an unfinished search is likely to need in all."""
    if report.cost == prover.LOST:
        return _NEVER
    spent = math.log(report.nodes)
    return round(min(_NEVER, max(spent + 0.5, report.size / NAT + _NODES_A_POSITION)), 2)


def _stages(attempt: prover.Attempt, nodes: int) -> Iterator[prover.Report]:
    """Search in stages that are the same for every budget, so that the proof is the same too."""
    until = _FIRST_STAGE
    while True:
        yield (report := attempt.advance(until))
        if report.cost in (prover.WON, prover.LOST) or report.is_full or until >= nodes:
            return
        until += until // 2


def attempt(
    claim: Claim, nodes: int, hope: float = math.inf, keep: Path | None = None
) -> list[Row]:
    """The claim's row, followed by those of the book's positions within its proof.

    It gives up after about so many nodes, or as soon as its forecast exceeds `hope`. The proof is
    thrown away once it has been checked, unless there is a path to `keep` it at.
    """
    _prepare()
    bits = max(16, math.ceil(math.log2(nodes / _NODES_A_SLOT)))
    search = prover.Attempt(claim.position, claim.winner, bits)
    for report in _stages(search, nodes):
        if report.cost != prover.WON and forecast(report) > hope:
            break
    if report.cost != prover.WON:
        return [Row(claim, State.OPEN, report.nodes, forecast(report))]
    with TemporaryDirectory() as folder:
        search.save(path := keep or Path(folder, "proof.txt"))
        extent = checking.check(path)
        covered = _in_the_book(claim, path) - {claim}
    proved = Row(
        claim, State.PROVED, report.nodes, 0, extent.positions, extent.first_quiet_run, version()
    )
    run = extent.longest_quiet_run
    return [proved, *(Row(each, State.WITHIN, quiet_run=run) for each in covered)]


def _in_the_book(claim: Claim, path: Path) -> set[Claim]:
    """The claims that a checked proof passes through while its lines stay in the book."""
    book = shipped_book()
    inside = _reached(claim.position, lambda position: [move for move, _ in book.moves(position)])
    fens = {position.fen() for position in inside}
    with path.open() as file:
        lines = [next(file), *(line for line in file if line.rpartition(" ")[0] in fens)]
    choices = Proof.read(lines).moves

    def followed(position: Position) -> list[Move]:
        moves = [move for move, _ in book.moves(position)]
        choice = choices.get(position.fen())
        return [move for move in moves if choice in (None, str(move))]

    return {Claim.of(claim.winner, position) for position in _reached(claim.position, followed)}


def _reached(start: Position, moves: Callable[[Position], list[Move]]) -> set[Position]:
    found, pending = {start}, [start]
    for position in pending:
        pending += (new := {position.play(move) for move in moves(position)} - found)
        found |= new
    return found
